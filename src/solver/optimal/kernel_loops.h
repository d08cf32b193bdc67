// The loops of a Kernel, written once. One byte shuffle permutes all the edges or all the corners,
// and that is all in which processors differ. Vectors are 128 bits wide, since MinGW cannot align
// wider ones on the stack.
#pragma once

#include <bit>
#include <cstring>
#include <utility>

#include "solver/optimal/kernel.h"

namespace rubik::solver {

using ByteVector [[gnu::vector_size(16)]] = std::uint8_t;

/// The axial turns as a node's inverses get them.
struct InverseTurns {
  static const InverseTurns& get();

  std::array<std::array<Cubies, kAxisCount>, kAxialCount> turns;
  /// Which axis the upright one has become in each.
  std::array<std::uint8_t, kAxisCount> last_axes;
};

/// `Shuffle::of(bytes, places)` takes the bytes that the low four bits of `places` name. All is
/// inlined into the caller, which may then be compiled for more instructions.
template <typename Shuffle>
class KernelLoops {
 public:
  [[gnu::always_inline]] static Candidate* propose(const Filter& filter,
                                                   std::span<const SearchNode> parents, int cost,
                                                   std::span<const std::uint8_t> amounts,
                                                   Candidate* out) {
    const KeyTables& keys = KeyTables::get();
    const Cubies* const turns = axial_cubies().data();
    const std::uint64_t* const words = filter.words();
    // In a loop of their own, these reads overlap.
    std::array<Placement, kNodeBatch> placements;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t i = 0; i < parents.size(); ++i) {
      placements[i] = placement_of(keys, parents[i].axis, load(parents[i].position.corners));
      const KeyTables::Links& links = keys.links[placements[i].row];
      __builtin_prefetch(&links.front());
      __builtin_prefetch(&links.back());
    }

    for (std::size_t i = 0; i < parents.size(); ++i) {
      const SearchNode& parent = parents[i];
      if (parent.cost_limit < cost) continue;
      // From the standard form, the children's corners need no work.
      const Placement from = placements[i];
      const ByteVector standard = standard_edges(keys, from.way, load(parent.position.edges));
      const KeyTables::Links& links = keys.links[from.row];
      const std::array<Axial, kAmountCount>& standard_turns = keys.standard_turns[from.way];
      const unsigned exchanged = symmetry_in(from.way) < kAxisKeepingCount ? 0 : 1;
      const std::array axes{static_cast<std::uint8_t>(other_axis(parent.axis, exchanged)),
                            static_cast<std::uint8_t>(other_axis(parent.axis, 1 - exchanged))};
      const unsigned axis = parent.axis;
      const bool is_upright = axis == 0;
      for (const std::uint8_t amount : amounts) {
        const Axial turn = standard_turns[amount];
        const ByteVector edges = edge_product(standard, load(turns[turn].edges));
        const std::array<Placement, 2>& to = links[amounts_in(turn)];
        const auto number = static_cast<std::uint8_t>(i);
        *out++ = {locate(keys, words, to[0], edges, false), number, axial_of(axis, amount), axes[0],
                  0xff};
        *out++ = {locate(keys, words, to[1], edges, !is_upright), number, axial_of(axis, amount),
                  axes[1], 0xff};
      }
    }
    return out;
  }

  [[gnu::always_inline]] static void locate_inverses(const Filter& filter,
                                                     const SearchNode* parents,
                                                     std::span<Candidate> candidates) {
    const KeyTables& keys = KeyTables::get();
    const InverseTurns& inverse = InverseTurns::get();
    const std::uint64_t* const words = filter.words();
    for (Candidate& candidate : candidates) {
      const unsigned axis = candidate.axis;
      const ByteVector corners =
          corner_product(load(inverse.turns[candidate.turn][axis].corners),
                         load(parents[candidate.parent].inverses[axis].corners));
      candidate.slot.hash =
          std::bit_cast<std::uint32_t>(placement_of(keys, inverse.last_axes[axis], corners));
    }
    for (Candidate& candidate : candidates) {
      const unsigned axis = candidate.axis;
      const auto to = std::bit_cast<Placement>(candidate.slot.hash);
      const ByteVector edges = edge_product(load(inverse.turns[candidate.turn][axis].edges),
                                            load(parents[candidate.parent].inverses[axis].edges));
      candidate.slot = locate(keys, words, to, edges, axis == 0);
    }
  }

  [[gnu::always_inline]] static void advance(const SearchNode* parents,
                                             std::span<const Candidate> candidates,
                                             SearchNode* out) {
    const Cubies* const turns = axial_cubies().data();
    const InverseTurns& inverse = InverseTurns::get();
    for (const Candidate candidate : candidates) {
      const SearchNode& parent = parents[candidate.parent];
      SearchNode& child = *out++;
      store_product(parent.position, turns[candidate.turn], child.position);
#pragma GCC unroll 3
      for (unsigned axis = 0; axis < kAxisCount; ++axis) {
        store_product(inverse.turns[candidate.turn][axis], parent.inverses[axis],
                      child.inverses[axis]);
      }
      child.path = parent.path;
      child.path[parent.path_length] = candidate.turn;
      child.path_length = parent.path_length + 1;
      child.axis = candidate.axis;
      child.cost_limit = candidate.cost_limit;
    }
  }

  [[gnu::always_inline]] static void mark(EdgeLists lists, const WayBack& back, unsigned row,
                                          const BitPatterns& patterns, std::uint64_t* words) {
    const KeyTables& keys = KeyTables::get();
    const ByteVector left = load(keys.renamings[back.symmetry]);
    const ByteVector right = load(back.moving);
    const auto row_words = std::bit_cast<RowWords>(words[row]);
    const bool is_upright = keys.rows[row].axis == 0;
    // The words are written some time after they are asked for.
    std::array<Slot, 256> slots;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t count = 0;
    const auto write = [&] {
      for (const Slot slot : std::span{slots}.first(std::exchange(count, 0))) {
        words[slot.word] |= patterns.of(slot.hash);
      }
    };
    for (const std::span<const Edges> list : lists) {
      for (const Edges& edges : list) {
        const ByteVector standard = edge_product(left, edge_product(load(edges), right));
        const Slot slot = slot_of(keys, row_words, standard, is_upright);
        __builtin_prefetch(words + slot.word);
        slots[count++] = slot;
        if (count == slots.size()) write();
      }
    }
    write();
  }

 private:
  static_assert(std::endian::native == std::endian::little);
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;
  static constexpr std::uint8_t kOrientation = cubie_of(0, 3);

  [[gnu::always_inline]] static ByteVector load(const Cubies::Row& row) {
    return std::bit_cast<ByteVector>(row);
  }

  [[gnu::always_inline]] static ByteVector edge_product(ByteVector first, ByteVector second) {
    return Shuffle::of(first, second) ^ (second & kOrientation);
  }

  [[gnu::always_inline]] static ByteVector corner_product(ByteVector first, ByteVector second) {
    const ByteVector sum = Shuffle::of(first, second) + (second & kOrientation);
    // Taking a full twist from less than one wraps round to a large number.
    const ByteVector less = sum - kOrientation;
    return less < sum ? less : sum;
  }

  [[gnu::always_inline]] static void store_product(const Cubies& first, const Cubies& second,
                                                   Cubies& to) {
    const ByteVector edges = edge_product(load(first.edges), load(second.edges));
    const ByteVector corners = corner_product(load(first.corners), load(second.corners));
    std::memcpy(to.edges.data(), &edges, sizeof edges);
    std::memcpy(to.corners.data(), &corners, sizeof corners);
  }

  /// Multiplications gather one bit of each corner, and join the twists as digits.
  [[gnu::always_inline]] static Placement placement_of(const KeyTables& keys, unsigned axis,
                                                       ByteVector corners) {
    const std::uint64_t bytes = std::bit_cast<Halves>(corners)[0];
    const std::uint64_t layers =
        (bytes >> 2U & 0x0101'0101'0101'0101U) * 0x0102'0408'1020'4080U >> 56U;
    const std::uint64_t pairs =
        (bytes >> 4U & 0x0003'0003'0003'0003U) + 3 * (bytes >> 12U & 0x0000'0003'0003'0003U);
    const auto twist = static_cast<unsigned>(pairs * 0x0001'0009'0051'02d9U >> 48U);
    return keys.placement(axis, keys.layers_offsets[layers] + twist);
  }

  [[gnu::always_inline]] static ByteVector standard_edges(const KeyTables& keys, unsigned way,
                                                          ByteVector edges) {
    return edge_product(load(keys.renamings[symmetry_in(way)]),
                        edge_product(edges, load(keys.movings[way])));
  }

  [[gnu::always_inline]] static Slot slot_of(const KeyTables& keys, RowWords row, ByteVector edges,
                                             bool is_upright) {
    auto halves = std::bit_cast<Halves>(edges);
    if (is_upright) {
      const std::uint64_t strays = halves[0] >> 3U & 0x0101'0101'0101'0101U;
      if (strays != 0) {
        const unsigned way = keys.slice_ways[halves[0] >> std::countr_zero(strays) & 3U];
        halves = std::bit_cast<Halves>(standard_edges(keys, way, edges));
      } else {
        // With nothing to choose the rotation, the key forgets what it would change.
        halves[1] = 0;
      }
    }
    const std::uint64_t hash =
        (std::rotl<std::uint64_t>(halves[0] * 0x9e37'79b9'7f4a'7c15U, 32) + halves[1]) *
        0xbf58'476d'1ce4'e5b9U;
    return {row.first + static_cast<std::uint32_t>((hash >> 32U) * row.count >> 32U),
            static_cast<std::uint32_t>(hash)};
  }

  [[gnu::always_inline]] static Slot locate(const KeyTables& keys, const std::uint64_t* words,
                                            Placement to, ByteVector edges, bool is_upright) {
    const Slot slot = slot_of(keys, std::bit_cast<RowWords>(words[to.row]),
                              standard_edges(keys, to.way, edges), is_upright);
    __builtin_prefetch(words + slot.word);
    return slot;
  }
};

}  // namespace rubik::solver

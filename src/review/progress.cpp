#include "review/progress.h"

#include <algorithm>
#include <bitset>

#include "rubik/core/pieces.h"

namespace rubik::review {
namespace {

using StickerSet = std::bitset<kStickerCount>;

/// 2 for an edge, 3 for a corner.
int sides_of(Cell cell) { return dot(cell, cell); }

template <typename Predicate>
StickerSet stickers_where(Predicate holds) {
  StickerSet set;
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) set[sticker] = holds(sticker);
  return set;
}

template <typename Predicate>
std::vector<Cell> cells_where(Predicate holds) {
  std::vector<Cell> cells;
  for (int number = 0; number < 27; ++number) {
    const Cell cell{number / 9 - 1, number / 3 % 3 - 1, number % 3 - 1};
    if (holds(cell)) cells.push_back(cell);
  }
  return cells;
}

/// The stickers that show the colour of their face.
class Matching {
 public:
  explicit Matching(const Permutation& position) {
    const Facelets colours = facelets_of(position);
    set_ = stickers_where([&](std::size_t each) { return colours[each] == sticker_face(each); });
  }

  bool has(const StickerSet& wanted) const { return (set_ & wanted) == wanted; }
  bool has(Cell piece) const {
    static const auto by_cell = [] {
      std::array<StickerSet, 27> sets;
      for (std::size_t each = 0; each < kStickerCount; ++each) {
        sets[number_of(sticker_cell(each))].set(each);
      }
      return sets;
    }();
    return has(by_cell[number_of(piece)]);
  }
  int count(std::span<const Cell> pieces) const {
    return static_cast<int>(std::ranges::count_if(pieces, [&](Cell each) { return has(each); }));
  }
  bool has_face(Face face) const { return has(StickerSet{0x1FF} << (9 * index(face))); }

 private:
  static std::size_t number_of(Cell cell) {
    const int number = 9 * cell.x + 3 * cell.y + cell.z + 13;
    return static_cast<std::size_t>(number);
  }

  StickerSet set_;
};

/// The pieces round one centre.
struct Around {
  std::vector<Cell> edges;
  std::vector<Cell> corners;
  std::vector<Cell> slots;
};

const Around& around(Face base) {
  static const auto all = [] {
    std::array<Around, 6> by_face;
    for (const Face face : kFaces) {
      const auto pieces = [&](int sides, int height) {
        return cells_where([&](Cell cell) {
          return sides_of(cell) == sides && dot(cell, normal(face)) == height;
        });
      };
      by_face[index(face)] = {pieces(2, 1), pieces(3, 1), pieces(2, 0)};
    }
    return by_face;
  }();
  return all[index(base)];
}

bool has_pair(const Matching& matching, Face base, Cell slot) {
  return matching.has(slot) && matching.has(slot + normal(base));
}

bool has_cross(const Matching& matching, Face base, int pairs) {
  return matching.count(around(base).edges) == 4 &&
         std::ranges::count_if(around(base).slots,
                               [&](Cell slot) { return has_pair(matching, base, slot); }) >= pairs;
}

bool has_block(const Matching& matching, Face base, Face side) {
  return matching.has(normal(base) + normal(side)) &&
         std::ranges::all_of(around(base).slots, [&](Cell slot) {
           return dot(slot, normal(side)) != 1 || has_pair(matching, base, slot);
         });
}

Permutation turned(const Permutation& position, Face face, int quarter_turns) {
  return quarter_turns == 0 ? position : position.then(face_turn(face, quarter_turns));
}

/// The slice between Roux's blocks, and the top, may be turned any way.
bool is_roux_stage_done(Stage stage, Footing footing, const Permutation& position) {
  const Face other = opposite(footing.side);
  const Face top = opposite(footing.base);
  for (int slice = 0; slice < 4; ++slice) {
    const Permutation aligned = turned(turned(position, footing.side, slice), other, -slice & 3);
    const Matching matching{aligned};
    if (!has_block(matching, footing.base, footing.side)) continue;
    if (stage == Stage::FirstBlock) return true;
    if (!has_block(matching, footing.base, other)) return false;
    if (stage == Stage::SecondBlock) return true;
    for (int auf = 0; auf < 4; ++auf) {
      if (Matching{turned(aligned, top, auf)}.count(around(top).corners) == 4) return true;
    }
  }
  return false;
}

}  // namespace

bool is_reached(Target target, Footing footing, const Permutation& position) {
  const Face base = footing.base;
  const Matching matching{position};
  switch (target.stage) {
    case Stage::Cross:
    case Stage::Pair: return has_cross(matching, base, target.pairs);
    case Stage::FirstLayer:
      return has_cross(matching, base, 0) && matching.count(around(base).corners) == 4;
    case Stage::SecondLayer:
    case Stage::FirstTwoLayers: return has_cross(matching, base, 4);
    case Stage::Oll: return has_cross(matching, base, 4) && matching.has_face(opposite(base));
    case Stage::EoLine:
      return matching.has(normal(base) + normal(footing.side)) &&
             matching.has(normal(base) + normal(opposite(footing.side))) &&
             are_edges_oriented(footing.side, position);
    case Stage::FirstBlock:
    case Stage::SecondBlock:
    case Stage::Cmll: return is_roux_stage_done(target.stage, footing, position);
    case Stage::Pll:
    case Stage::LastLayer:
    case Stage::LastSixEdges:
    case Stage::Whole: break;
  }
  return position.is_identity();
}

std::optional<int> cross_offset(Face base, const Permutation& position) {
  for (int offset = 0; offset < 4; ++offset) {
    if (has_cross(Matching{turned(position, base, offset)}, base, 0)) return offset;
  }
  return std::nullopt;
}

Permutation with_cross_aligned(Face base, const Permutation& position) {
  return turned(position, base, cross_offset(base, position).value_or(0));
}

std::vector<Cell> slots_of(Face base) { return around(base).slots; }

std::vector<Cell> cross_edges(Face base) { return around(base).edges; }

std::vector<Cell> solved_slots(Face base, const Permutation& position) {
  const Matching matching{position};
  std::vector<Cell> slots = slots_of(base);
  std::erase_if(slots, [&](Cell slot) { return !has_pair(matching, base, slot); });
  return slots;
}

int solved_base_corners(Face base, const Permutation& position) {
  return Matching{position}.count(around(base).corners);
}

SolvedPieces solved_pieces(const Permutation& position) {
  const Matching matching{position};
  const Around& up = around(Face::U);
  const Around& down = around(Face::D);
  return {matching.count(up.corners) + matching.count(down.corners),
          matching.count(up.edges) + matching.count(down.edges) + matching.count(up.slots)};
}

bool are_corners_solved_in_layers(Face face, const Permutation& position) {
  return std::ranges::all_of(std::array{face, opposite(face)}, [&](Face layer) {
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int amount) {
      return solved_base_corners(layer, turned(position, layer, amount)) == 4;
    });
  });
}

bool are_edges_oriented(Face face, const Permutation& position) {
  // Pieces counts flips about the axis of F.
  const Rotation to_front =
      *std::ranges::find(Rotation::all(), Face::F, [&](Rotation each) { return each(face); });
  const std::optional<Pieces> pieces = pieces_of(Cube{position, to_front}.held());
  return pieces && pieces->flips == Pieces{}.flips;
}

}  // namespace rubik::review

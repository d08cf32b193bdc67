#include "review/split.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace rubik::review {
namespace {

constexpr std::size_t kNever = std::numeric_limits<std::size_t>::max();

/// In more turns than this, nobody has planned a cross together with its pairs.
constexpr int kLongestPlannedCross = 14;
/// No algorithm for the last layer is shorter.
constexpr int kShortestAlgorithm = 6;
/// An orientation in two looks, with its turns of the top, is no longer.
constexpr int kLongestOll = 28;

using Plan = std::vector<Target>;
/// For each target of a plan, the number of moves after which it was first reached.
using Ends = std::vector<std::size_t>;

const Plan& cfop_plan() {
  static const Plan plan{{Stage::Cross},   {Stage::Pair, 1}, {Stage::Pair, 2}, {Stage::Pair, 3},
                         {Stage::Pair, 4}, {Stage::Oll},     {Stage::Pll}};
  return plan;
}
constexpr std::size_t kLastPair = 4;

class Splitter {
 public:
  explicit Splitter(const Attempt& attempt) : attempt_(attempt), cubes_(positions_of(attempt)) {}

  Split run() {
    if (std::optional<Split> roux = as_roux()) return *std::move(roux);
    footing_.base = likeliest_base();
    cfop_ = cfop_ends();
    // Whoever solves all corners or all edges first passes crosses and pairs only by chance.
    const bool is_by_layers = !is_one_kind_first(cfop_[0], cfop_[kLastPair]);
    if (is_by_layers && cfop_[0] != kNever) {
      if (std::optional<Split> zz = as_zz()) return *std::move(zz);
      if (std::optional<Split> layers = as_beginner()) return *std::move(layers);
      if (has_own_cross() && has_own_pairs()) return made(Method::Cfop, cfop_plan(), cfop_);
    }
    if (is_by_layers && has_last_layer()) {
      return with_last_layer(Method::TwoLayersFirst, {{Stage::FirstTwoLayers}});
    }
    const Plan whole{{Stage::Whole}};
    return made(Method::Other, whole, ends_of(whole, footing_));
  }

 private:
  std::size_t last() const { return attempt_.moves.size(); }
  const Permutation& at(std::size_t count) const { return cubes_[count].facets(); }
  int turns(std::size_t begin, std::size_t end) const {
    end = std::min(end, last());
    return begin < end ? count_turns(attempt_.between(begin, end)) : 0;
  }

  /// With `any_offset`, the base may be turned away from the centres.
  Ends ends_of(const Plan& plan, Footing footing, bool any_offset = false) const {
    Ends ends;
    std::size_t count = 0;
    for (const Target& target : plan) {
      // A cube that was solved on the way must still be so at the end.
      if (&target == &plan.back()) count = std::max(count, last());
      while (count <= last() &&
             !is_reached(target, footing,
                         any_offset ? with_cross_aligned(footing.base, at(count)) : at(count))) {
        ++count;
      }
      ends.push_back(count <= last() ? count : kNever);
    }
    return ends;
  }

  /// Lower for a plan whose targets were reached sooner.
  std::size_t lateness(const Ends& ends) const {
    std::size_t sum = 0;
    for (const std::size_t end : ends) sum += std::min(end, last() + 1);
    return sum;
  }

  Face likeliest_base() const {
    std::array<std::pair<std::size_t, bool>, 6> rank;
    for (const Face base : kFaces) {
      rank[index(base)] = {lateness(ends_of(cfop_plan(), {base}, true)),
                           cubes_.back().side_of(base) != Face::D};
    }
    return std::ranges::min(kFaces, {}, [&](Face base) { return rank[index(base)]; });
  }

  /// As csTimer finds them, but for steps that were done while the cross was left misaligned, which
  /// it would credit to the turn that aligns it.
  Ends cfop_ends() const {
    const Ends aligned = ends_of(cfop_plan(), footing_);
    const Ends offset = ends_of(cfop_plan(), footing_, true);
    const bool is_planned = aligned[0] != kNever && turns(0, aligned[0]) <= kLongestPlannedCross;
    Ends ends = aligned;
    for (std::size_t step = ends.size() - 1; step-- > 0;) {
      const bool is_hidden = aligned[step] == aligned[step + 1] &&
                             !(is_planned && aligned[step] == aligned[0]) &&
                             turns(offset[step], offset[step + 1]) >= 3;
      ends[step] = std::min(is_hidden ? offset[step] : aligned[step], ends[step + 1]);
    }
    return ends;
  }

  /// Whether most corners were home with few edges before `corners_by`, or most edges with few
  /// corners before `edges_by`.
  bool is_one_kind_first(std::size_t corners_by, std::size_t edges_by) const {
    for (std::size_t count = 1; count <= last(); ++count) {
      const auto [corners, edges] = solved_pieces(at(count));
      if (count < corners_by && corners >= 6 && edges <= 5) return true;
      if (count < edges_by && edges >= 10 && corners <= 2) return true;
    }
    return false;
  }

  /// Otherwise it came with blocks, or with the end of the solve.
  bool has_own_cross() const {
    return cfop_[2] != cfop_[0] || turns(0, cfop_[0]) <= kLongestPlannedCross;
  }

  /// Whether two layers were done, and more than a turn of the top was then left to do.
  bool has_last_layer() const {
    const std::size_t begin = cfop_[kLastPair];
    return turns(begin, last()) >= kShortestAlgorithm &&
           !with_cross_aligned(opposite(footing_.base), at(begin)).is_identity();
  }

  /// The last turns of any solution can look like a cross and a pair or two.
  bool has_own_pairs() const {
    const bool was_solved = std::ranges::any_of(cubes_, &Cube::is_solved);
    if (cfop_[0] == 0 || !was_solved || has_last_layer()) return true;
    int pairs = 0;
    for (std::size_t pair = 1; pair <= kLastPair; ++pair) {
      if (turns(cfop_[pair - 1], cfop_[pair]) >= 3) ++pairs;
    }
    return pairs >= 3;
  }

  /// Whether at least two corners went in without their edges, and the layer was then done first.
  bool is_corners_then_edges() const {
    const Face base = footing_.base;
    int most_corners = solved_base_corners(base, at(cfop_[0]));
    std::size_t most_pairs = solved_slots(base, at(cfop_[0])).size();
    int lone_corners = 0;
    for (std::size_t count = cfop_[0]; count <= last() && most_corners < 4; ++count) {
      if (!is_reached({Stage::Cross}, footing_, at(count))) continue;
      const int corners = solved_base_corners(base, at(count));
      const std::size_t pairs = solved_slots(base, at(count)).size();
      if (corners > most_corners && pairs <= most_pairs) ++lone_corners;
      most_corners = std::max(most_corners, corners);
      most_pairs = std::max(most_pairs, pairs);
    }
    if (most_corners < 4) return lone_corners >= 2 && most_pairs == 0;
    return most_pairs <= 1 || (most_pairs == 2 && lone_corners >= 2);
  }

  std::optional<Split> as_beginner() const {
    if (!has_own_cross() || !is_corners_then_edges()) return std::nullopt;
    Plan plan{{Stage::Cross}, {Stage::FirstLayer}, {Stage::SecondLayer}, {Stage::Whole}};
    const Ends ends = ends_of(plan, footing_);
    if (ends[3] != kNever && turns(ends[1], last()) < 2 * kShortestAlgorithm) return std::nullopt;
    plan.pop_back();
    // Some put the corners in before the edges.
    if (ends[0] == ends[1]) plan.erase(plan.begin());
    return with_last_layer(Method::Beginner, plan);
  }

  /// The edges were oriented before any pair went in, and stayed so for two layers.
  std::optional<Split> as_zz() {
    const std::size_t two_layers = cfop_[kLastPair];
    if (two_layers == kNever || !has_last_layer()) return std::nullopt;
    for (const Face side : {Face::U, Face::R, Face::F}) {
      if (dot(normal(side), normal(footing_.base)) != 0) continue;
      const Footing footing{footing_.base, side};
      const std::size_t line = ends_of({{Stage::EoLine}, {Stage::Whole}}, footing).front();
      if (line == 0 || line > cfop_[0] || solved_slots(footing.base, at(line)).size() > 1) continue;
      if (turns(line, two_layers) < 2 * kShortestAlgorithm) continue;
      const auto built = std::span{cubes_}.subspan(line, two_layers - line);
      const auto is_oriented = [&](auto& cube) { return are_edges_oriented(side, cube.facets()); };
      if (!std::ranges::all_of(built, is_oriented)) continue;
      if (turns(line, cfop_[0]) > 1) {
        footing_ = footing;
        return with_last_layer(Method::Zz, {{Stage::EoLine}, {Stage::FirstTwoLayers}});
      }
      // With a whole cross it may be luck, but not if the line then always pointed the same way.
      const auto is_held_alike = [&](const Cube& cube) {
        return dot(normal(cube.side_of(side)), normal(built.front().side_of(side))) != 0;
      };
      if (std::ranges::all_of(built, is_held_alike)) return made(Method::Zz, cfop_plan(), cfop_);
    }
    return std::nullopt;
  }

  /// Two blocks, one after the other, well before the edges between them.
  std::optional<Split> as_roux() {
    const Plan plan{
        {Stage::FirstBlock}, {Stage::SecondBlock}, {Stage::Cmll}, {Stage::LastSixEdges}};
    std::optional<std::pair<Footing, Ends>> best;
    for (const Rotation way : Rotation::all()) {
      const Footing footing{way(Face::D), way(Face::L)};
      Ends ends = ends_of(plan, footing);
      if (!best || lateness(ends) < lateness(best->second)) best = {footing, std::move(ends)};
    }
    const auto& [footing, ends] = *best;
    if (ends[1] == kNever || is_one_kind_first(ends[0], ends[1])) return std::nullopt;
    // Corners-first methods, such as Waterman's, pass the same blocks.
    for (std::size_t count = ends[0]; count < ends[1]; ++count) {
      if (are_corners_solved_in_layers(footing.side, at(count)) &&
          turns(count, ends[1]) >= kShortestAlgorithm) {
        return std::nullopt;
      }
    }
    if (ends[1] > 0 && turns(ends[0], ends[1]) < kShortestAlgorithm) return std::nullopt;
    const Ends layers = ends_of({{Stage::Cross}, {Stage::FirstTwoLayers}, {}}, footing);
    if (turns(ends[1], layers[1]) < kShortestAlgorithm) {
      // Those edges may be home by luck, and then only the slices that follow tell.
      const auto is_slice = [](Move move) { return reach(move.layer) == Reach::Middle; };
      const auto slices = std::ranges::count_if(attempt_.between(ends[1], last()), is_slice);
      if (slices < kShortestAlgorithm || ends[1] == 0 || layers[0] <= ends[0]) return std::nullopt;
      if (turns(layers[0], ends[1]) >= 2 * kShortestAlgorithm) return std::nullopt;
    }
    footing_ = footing;
    return made(Method::Roux, plan, ends);
  }

  Split with_last_layer(Method method, Plan plan) const {
    plan.insert(plan.end(), {{Stage::Oll}, {Stage::Pll}});
    const Ends ends = ends_of(plan, footing_);
    return made(method, plan, ends);
  }

  Split made(Method method, Plan plan, Ends ends) const {
    // Pieces that were placed first and oriented last had no OLL and no PLL.
    if (const std::size_t oll = plan.size() - 2; plan.back().stage == Stage::Pll) {
      const int longest = method == Method::Beginner ? 0 : kLongestOll;
      if (turns(ends[oll - 1], ends[oll]) > longest &&
          turns(ends[oll], last()) < kShortestAlgorithm) {
        plan.pop_back();
        plan.back() = {Stage::LastLayer};
        ends.erase(ends.end() - 2);
      }
    }
    Split result{method, footing_};
    std::size_t begin = attempt_.next_turn(0);
    for (std::size_t step = 0; step < plan.size(); ++step) {
      const std::size_t end = std::clamp(ends[step], begin, last());
      if (ends[step] == kNever && end == begin) break;
      result.steps.push_back({plan[step], begin, end, ends[step] != kNever});
      begin = end;
    }
    join_single_turns(result.steps);
    return result;
  }

  /// As in csTimer. What is left of a last layer but a turn of the top is a skip.
  void join_single_turns(std::vector<Step>& steps) const {
    for (std::size_t step = steps.size(); step-- > 1;) {
      const auto [target, begin, end, is_finished] = steps[step];
      if (!is_finished || count_turns(simplified(attempt_.between(begin, end))) > 1) continue;
      std::size_t host = step - 1;
      while (host > 0 && steps[host].is_skipped()) --host;
      if (steps[host].is_skipped()) continue;
      steps[host].end = end;
      while (++host <= step) steps[host].begin = steps[host].end = end;
    }
  }

  const Attempt& attempt_;
  std::vector<Cube> cubes_;
  Footing footing_;
  Ends cfop_;
};

}  // namespace

Target Split::achieved_by(std::size_t step) const {
  Target target = steps[step].target;
  for (const Step& next : std::span{steps}.subspan(step + 1)) {
    if (!next.is_skipped() || next.target.stage != Stage::Pair) break;
    target.pairs = next.target.pairs;
  }
  return target;
}

std::size_t Split::step_at(std::size_t move) const {
  std::size_t found = 0;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (steps[step].is_skipped()) continue;
    found = step;
    if (move < steps[step].end) break;
  }
  return found;
}

std::vector<Cube> positions_of(const Attempt& attempt) {
  std::vector<Cube> cubes{attempt.start};
  for (const Move move : attempt.moves) cubes.push_back(cubes.back().after(move));
  return cubes;
}

Split split(const Attempt& attempt) { return Splitter{attempt}.run(); }

}  // namespace rubik::review

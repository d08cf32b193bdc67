#include "solver/finder/inquiry.h"

#include <algorithm>
#include <climits>
#include <stdexcept>

#include "i18n/tr.h"
#include "solver/enumerate.h"
#include "solver/finder/any_solution.h"
#include "solver/finder/audit.h"
#include "solver/shared/workers.h"

namespace rubik::solver::finder {
namespace {

/// Withholds the tables that are over a limit.
class TablesWithin final : public TableSource {
 public:
  TablesWithin(TableSource& source, std::optional<std::uint64_t> bytes)
      : source_(source), bytes_(bytes.value_or(UINT64_MAX)) {}

  std::shared_ptr<const Table> table(TableId id, Effort effort, const TableJob& job) override {
    return info(id).bytes <= bytes_ ? source_.table(id, effort, job) : nullptr;
  }
  bool knows_huge_tables() const override { return source_.knows_huge_tables(); }

 private:
  TableSource& source_;
  std::uint64_t bytes_;
};

Solution solution_of(const Path& path, const Sweep& sweep, Direction direction,
                     const Alphabet& alphabet) {
  Moves premoves;
  Moves moves;
  int spent = 0;
  for (const Letter letter : path.all()) {
    (spent < sweep.premoves ? premoves : moves).push_back(alphabet.move(letter));
    spent += alphabet.cost(letter);
  }
  if (direction == Direction::Backwards) moves = in_usual_form(inverse(moves));
  if (direction == Direction::OnInverse) std::swap(moves, premoves);
  return {std::move(moves), std::move(premoves)};
}

}  // namespace

Inquiry::Inquiry(const Question& question, const Plan& plan, const FindRequest& request,
                 Deadline deadline)
    : question_(question), plan_(plan), request_(request), deadline_(std::move(deadline)) {}

int Inquiry::last_length() const {
  const int limit = std::min(request_.max_length.value_or(kMaxFindLength), kMaxFindLength);
  if (findings_.count == 0) return limit;
  return std::min(limit, findings_.lower_bound + std::clamp(question_.extra, 0, kMaxFindLength));
}

Findings Inquiry::run(Tables& tables, TableSource& optimal) {
  const std::vector<Target*> targets = tables.targets_for(plan_, request_.memory);
  const std::optional<Permutation> plain = as_plain_solve(plan_, tables.alphabet());
  // Between these, the optimal solver's tables repay the time to get them, and it can search.
  const int plain_from = question_.metric == TurnMetric::Quarter ? 13 : 11;
  constexpr int kLongestPlain = 28;
  TablesWithin within{optimal, request_.memory};

  for (; length_ <= last_length(); ++length_) {
    if (findings_.count == 0) findings_.lower_bound = length_;
    const bool is_plain = plain && length_ >= plain_from && length_ <= kLongestPlain;
    bool is_complete = false;
    if (is_plain && !question_.all && question_.extra <= 0) {
      find_shortest(*plain, within);
      if (!has_enough_ && findings_.lower_bound > last_length()) break;
    } else {
      is_complete = is_plain ? enumerate_length(*plain, within) : sweep_length(tables, targets);
    }
    if (has_enough_) return findings_;
    if (!is_complete) {
      findings_.outcome = deadline_.cancelled() ? FindOutcome::Cancelled : FindOutcome::TimeUp;
      findings_.unproved = unproved();
      return findings_;
    }
  }
  if (findings_.count == 0) {
    findings_.lower_bound = std::max(findings_.lower_bound, length_);
    findings_.outcome = FindOutcome::NoneThatShort;
  }
  return findings_;
}

bool Inquiry::sweep_length(Tables& tables, std::span<Target* const> targets) {
  // With NISS, the shorter side is tried in every way, and the longer is searched.
  std::vector<Sweep> sweeps;
  std::vector<const Aim*> aims;
  for (int premoves = 0; 2 * premoves <= (plan_.is_niss ? length_ : 0); ++premoves) {
    for (const Direction side : {Direction::Forwards, Direction::Backwards, Direction::OnInverse}) {
      if (side == Direction::OnInverse && 2 * premoves == length_) continue;
      for (std::size_t i = 0; i < targets.size(); ++i) {
        if (plan_.aims[i].direction != side) continue;
        sweeps.push_back({targets[i], plan_.aims[i].start, length_, premoves});
        aims.push_back(&plan_.aims[i]);
      }
    }
  }

  for (std::size_t i = 0; i < targets.size(); ++i) {
    // The next length is likely to be needed, and would want the filter anyway.
    double times = length_ < last_length() ? 2 : 1;
    if (plan_.aims[i].direction != Direction::Backwards) {
      times += static_cast<double>(request_.more_to_come);
    }
    const auto work_on = [this](std::uint64_t bytes) { return work(bytes, Deadline::now()); };
    if (!tables.prepare(*targets[i], sweeps, times, work_on)) return false;
  }

  const auto cost = [](const Sweep& sweep) { return cost_of(sweep, sweep.target->depth()); };
  double total = 0;
  for (const Sweep& sweep : sweeps) total += cost(sweep);
  const double start = Deadline::now();
  double done = 0;
  for (std::size_t i = 0; i < sweeps.size(); ++i) {
    const auto found = [&](const Path& path) {
      return offer(solution_of(path, sweeps[i], aims[i]->direction, tables.alphabet()), aims[i]);
    };
    const double share = cost(sweeps[i]) / total;
    if (!finder::run(sweeps[i], work(std::nullopt, start, done, share), found)) return false;
    done += share;
  }
  return true;
}

Request Inquiry::optimal_request() {
  const auto pass_on = [this](const Progress& progress) {
    report({std::max(length_, progress.best.lower_bound),
            progress.table ? std::optional{info(*progress.table).bytes} : std::nullopt,
            progress.fraction, progress.seconds_left});
  };
  return {
      .metric = question_.metric == TurnMetric::Quarter ? Metric::QuarterTurn : Metric::HalfTurn,
      .max_length = last_length(),
      .seconds = request_.seconds ? std::optional{deadline_.seconds_left()} : std::nullopt,
      .threads = request_.threads,
      .if_table_missing = IfTableMissing::Build,
      .stop = request_.stop,
      .on_progress = pass_on};
}

void Inquiry::find_shortest(const Permutation& position, TableSource& optimal) {
  const Answer answer = shortest(position, optimal, optimal_request());
  findings_.lower_bound = length_ = std::max(length_, answer.lower_bound);
  if (answer.length() == length_ && length_ <= last_length()) offer({in_usual_form(answer.moves)});
}

bool Inquiry::enumerate_length(const Permutation& position, TableSource& optimal) {
  const auto found = [this](const Moves& moves) { return offer({in_usual_form(moves)}); };
  return for_each_solution(position, length_, optimal, optimal_request(), found) == Outcome::Done;
}

bool Inquiry::offer(Solution solution, const Aim* aim) {
  solution.length =
      cost(solution.moves, question_.metric) + cost(solution.on_inverse, question_.metric);
  const std::optional<std::size_t> pattern = pattern_reached(question_, plan_, solution);
  if (!pattern || solution.length != length_) {
    throw std::logic_error{tr("the solver's answer is wrong")};
  }
  // One that reaches several patterns belongs to the first.
  if (aim != nullptr && !std::ranges::binary_search(aim->members, *pattern)) return true;
  if (length_ > findings_.lower_bound && passes_through_goal(plan_, solution)) {
    return true;
  }
  ++findings_.count;
  has_found_ = true;
  const bool goes_on = !request_.on_solution || request_.on_solution(solution);
  has_enough_ = !goes_on || (!question_.all && question_.extra <= 0);
  return !has_enough_;
}

Work Inquiry::work(std::optional<std::uint64_t> table_bytes, double start, double done,
                   double share) {
  return {worker_count(request_.threads), deadline_, [=, this](double part) {
            FindProgress progress{length_, table_bytes, done + share * part};
            if (progress.fraction > 0) {
              progress.seconds_left =
                  (Deadline::now() - start) * (1 - progress.fraction) / progress.fraction;
            }
            report(progress);
          }};
}

void Inquiry::report(FindProgress progress) {
  if (!request_.on_progress || Deadline::now() < last_report_ + kSecondsBetweenReports) return;
  last_report_ = Deadline::now();
  constexpr double kPatientSeconds = 1;
  if (last_report_ >= start_ + kPatientSeconds) progress.unproved = unproved();
  request_.on_progress(progress);
}

std::optional<Solution> Inquiry::unproved() {
  if (has_found_) return std::nullopt;
  if (!std::exchange(has_sought_unproved_, true)) unproved_ = any_solution(question_, plan_);
  if (unproved_ && unproved_->length > request_.max_length.value_or(INT_MAX)) unproved_.reset();
  return unproved_;
}

}  // namespace rubik::solver::finder

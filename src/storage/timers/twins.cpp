#include "storage/timers/twins.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace rubik::storage {
namespace {

/// A spreadsheet takes a time this long for a time of day, and cuts or rounds it to tenths.
constexpr play::Milliseconds kKeptToTenths = 60'000;
/// In seconds. Every time zone is a whole number of these from UTC.
constexpr std::int64_t kZoneStep = std::int64_t{15} * 60;
/// The zones span 26 hours, and a date may have lost its time of day.
constexpr std::int64_t kFurthestDates = std::int64_t{26 + 24} * 3600;
/// So many equal times in a row are no coincidence.
constexpr std::size_t kTellingRun = 3;
/// Keeps a file of equal solves from taking quadratic time.
constexpr int kMostCandidatesTried = 200;

bool is_same_time(play::Milliseconds a, play::Milliseconds b) {
  const auto is_tenths_of = [](play::Milliseconds rough, play::Milliseconds fine) {
    return fine >= kKeptToTenths && rough % 100 == 0 && fine - rough >= -50 && fine - rough < 100;
  };
  return a == b || is_tenths_of(a, b) || is_tenths_of(b, a);
}

/// In seconds. A date may have lost its seconds, and be of either end of the solve.
std::int64_t date_slack(const SolveMarks& solve) { return 60 + solve.time / 1000; }

/// Whether time zones and a loss of the seconds, or of the time of day, explain the difference.
bool may_be_same_date(const SolveMarks& a, const SolveMarks& b) {
  if (a.date == 0 || b.date == 0) return true;
  const auto is_bare_day = [](const SolveMarks& solve) {
    return solve.date % kZoneStep == 0 || (solve.date - solve.time / 1000) % kZoneStep == 0;
  };
  const std::int64_t apart = std::abs(a.date - b.date);
  const std::int64_t slack = date_slack(a);
  return apart <= kFurthestDates &&
         ((apart + slack) % kZoneStep <= 2 * slack || is_bare_day(a) || is_bare_day(b));
}

/// Whether the solves round the two have the same times too.
bool is_in_same_run(std::span<const play::Solve> solves, std::size_t place, const Twin& twin) {
  const std::vector<KnownSession::Entry>& known = twin.session->solves;
  const auto agree = [&](std::size_t in_file, std::size_t in_known) {
    return in_file < solves.size() && in_known < known.size() &&
           is_same_time(solves[in_file].time / 10 * 10, known[in_known].marks.time);
  };
  std::size_t before = 0;
  while (before < std::min({kTellingRun, place, twin.place}) &&
         agree(place - before - 1, twin.place - before - 1)) {
    ++before;
  }
  std::size_t onward = 1;
  while (onward < kTellingRun && agree(place + onward, twin.place + onward)) ++onward;
  return before + onward >= std::min({kTellingRun, solves.size(), known.size()});
}

class TwinFinder {
 public:
  explicit TwinFinder(std::span<const KnownSession> known) {
    for (const KnownSession& session : known) {
      for (std::size_t place = 0; place < session.solves.size(); ++place) {
        unmatched_.emplace(session.solves[place].marks, Twin{&session, place});
      }
    }
  }

  Twin take_equal(const SolveMarks& solve) {
    // A time alone says too little.
    if (solve.scramble == 0 && solve.date == 0) return {};
    const auto found = unmatched_.lower_bound(solve);
    if (found == unmatched_.end() || found->first != solve) return {};
    return unmatched_.extract(found).mapped();
  }

  Twin take_alike(std::span<const play::Solve> solves, std::size_t place) {
    const SolveMarks solve = marks_of(solves[place]);
    const auto fits = [&](const SolveMarks& known, const Twin& twin) {
      if (!may_be_same_date(solve, known)) return false;
      // Without a scramble, equal times are common.
      return solve.scramble != 0 ||
             (solve.date != 0 && std::abs(solve.date - known.date) <= date_slack(solve)) ||
             is_in_same_run(solves, place, twin);
    };
    for (const play::Milliseconds offset :
         {0, 10, -10, 20, -20, 30, -30, 40, -40, 50, -50, 60, -60, 70, -70, 80, -80, 90, -90}) {
      const play::Milliseconds time = solve.time + offset;
      if (!is_same_time(solve.time, time)) continue;
      // First those of about its date, and then those that have none.
      for (const std::int64_t earliest : {solve.date - kFurthestDates, std::int64_t{0}}) {
        auto each = unmatched_.lower_bound({solve.scramble, time, earliest});
        for (int tried = 0; tried < kMostCandidatesTried && each != unmatched_.end() &&
                            each->first.scramble == solve.scramble && each->first.time == time;
             ++tried, ++each) {
          if (fits(each->first, each->second)) return unmatched_.extract(each).mapped();
        }
      }
    }
    return {};
  }

 private:
  std::multimap<SolveMarks, Twin> unmatched_;
};

}  // namespace

std::vector<std::vector<Twin>> find_twins(std::span<const play::NamedSolves> sessions,
                                          std::span<const KnownSession> known) {
  TwinFinder finder{known};
  std::vector<std::vector<Twin>> twins;
  // The equal ones come first, so that none is taken by a solve that is only like it.
  for (const play::NamedSolves& session : sessions) {
    twins.emplace_back();
    for (const play::Solve& solve : session.solves) {
      twins.back().push_back(finder.take_equal(marks_of(solve)));
    }
  }
  for (std::size_t session = 0; session < sessions.size(); ++session) {
    for (std::size_t place = 0; place < twins[session].size(); ++place) {
      Twin& twin = twins[session][place];
      if (twin.session == nullptr) twin = finder.take_alike(sessions[session].solves, place);
    }
  }
  return twins;
}

}  // namespace rubik::storage

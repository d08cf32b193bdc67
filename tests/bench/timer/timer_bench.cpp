// What a session of 100,000 solves costs the window's thread: the whole interface, without OpenGL.
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>

#include "features/features.h"
#include "shell/shell.h"
#include "support/environment.h"
#include "support/flat_renderer.h"
#include "support/random_moves.h"
#include "support/temporary_folder.h"

namespace rubik {
namespace {

constexpr std::size_t kSolves = 100'000;
constexpr int kRepeats = 100;

template <typename Work>
double milliseconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

struct Window {
  explicit Window(const std::filesystem::path& folder) : controller(test::environment_in(folder)) {
    features.practice.real_cube.show();
  }

  void frame() {
    shell.take_input(controller.workspace().now + 1.0 / 60);
    shell.prepare({1280, 800}, 1);
    shell.lay_out();
  }

  /// Work in the background, and the longest that it holds a frame up.
  template <typename Condition>
  void measure_until(std::string_view name, Condition is_done) {
    double worst = 0;
    const double whole = milliseconds_for([&] {
      while (!is_done()) {
        worst = std::max(worst, milliseconds_for([&] { frame(); }));
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
      }
    });
    fmt::print("{:<28} {:7.0f} ms in all, longest frame {:6.2f} ms\n", name, whole, worst);
  }

  /// A change, and the frame that shows it.
  template <typename Change>
  void measure(std::string_view name, Change change) {
    std::vector<double> times(kRepeats);
    for (double& time : times) {
      time = milliseconds_for([&] {
        change();
        frame();
      });
    }
    std::ranges::sort(times);
    fmt::print("{:<28} median {:6.2f} ms, worst {:6.2f} ms\n", name, times[kRepeats / 2],
               times.back());
  }

  app::Controller controller;
  app::Features features{controller};
  test::FlatRenderer renderer;
  app::Shell shell{controller, {}, renderer};
  app::ResultLog& log = features.practice.practice.results();
  app::RealCube& timer = features.practice.real_cube.timer;
};

play::Solve seeded_solve(Random& random) {
  const std::size_t luck = random.below(40);
  return {.scramble = testing::random_moves(random, 20),
          .time = static_cast<play::Milliseconds>(8000 + random.below(12'000)),
          .penalty = static_cast<play::Penalty>(luck < 3 ? luck : 0)};
}

std::string seeded_export(Random& random) {
  std::vector<play::NamedSolves> sessions{{"Years"}};
  for (std::int64_t date = 1'600'000'000; sessions[0].solves.size() < kSolves; date += 60) {
    sessions[0].solves.emplace_back(seeded_solve(random)).date = date;
  }
  return storage::to_cstimer_json(sessions);
}

void measure_timer() {
  const test::TemporaryFolder folder;
  Random random{1};
  const std::filesystem::path file = folder.write("cstimer.txt", seeded_export(random));
  {
    Window first{folder.path()};
    app::TimerImport& importer = first.features.practice.real_cube.importer;
    // The fonts and the solver's tables come first.
    while (!first.timer.scramble()) first.frame();
    for (const char* name : {"importing", "importing again"}) {
      importer.open(file);
      first.measure_until(name, [&] { return !importer.is_busy(); });
    }
  }
  Window window{folder.path()};
  window.frame();
  window.measure_until("reading at the start", [&] { return window.log.is_loaded(); });
  const app::SessionResults& session = window.log.sessions().back();
  if (session.solves.size() != kSolves) throw std::runtime_error{"solves were lost\n"};
  window.timer.choose_session(session.record.id);

  const auto any_id = [&] { return session.solves[random.below(session.solves.size())].id; };
  window.measure("a frame", [] {});
  window.measure("a new solve", [&] {
    play::Solve solve = seeded_solve(random);
    solve.id = random.next();
    solve.session = session.record.id;
    window.log.add(solve);
  });
  window.measure("a penalty, anywhere", [&] {
    window.log.edit({any_id(), play::Penalty::PlusTwo});
  });
  window.measure("a letter of a comment", [&] { window.log.type_comment(any_id(), "a", 0); });
  window.measure("deleting, anywhere", [&] { window.log.remove(any_id()); });
  window.measure("bringing it back", [&] { window.log.restore(session.record.id); });
  window.measure("starting an export", [&] { window.log.for_export(); });
}

}  // namespace
}  // namespace rubik

int main() try {
  rubik::measure_timer();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("peak memory {} MiB\n", usage.ru_maxrss / 1024);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}

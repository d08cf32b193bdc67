#include "e2e/desktop.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "rubik/notation/algorithm.h"
#include "rubik/notation/state.h"
#include "rubik/storage/paths.h"

namespace rubik::test {
namespace {

Process::Deadline patience() { return std::chrono::steady_clock::now() + std::chrono::seconds{30}; }

void require(const Desktop::Seen& seen) {
  if (!seen) throw std::runtime_error{seen.message()};
}

}  // namespace

std::filesystem::path rubik_program() { return storage::executable_folder() / RUBIK_PROGRAM; }

Cube cube_after(std::string_view algorithm) {
  return Cube{}.after(notation::parse_algorithm(algorithm)->moves);
}

Desktop::Desktop(glm::ivec2 size)
    : size_(size),
      // Without -noreset, the server forgets a keyboard layout as soon as it has been set.
      server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               fmt::format("{}x{}x24", size.x, size.y)},
              {}, path()) {
  while (display_.empty()) {
    const auto line = server_.read_line(patience());
    if (!line) throw std::runtime_error{"Xvfb did not start"};
    if (!line->empty() && line->find_first_not_of("0123456789") == std::string::npos)
      display_ = *line;
  }
}

std::unique_ptr<Process> Desktop::launch(std::vector<std::string> arguments) const {
  const std::string home = path().string();
  return std::make_unique<Process>(
      std::move(arguments),
      std::vector<std::string>{
          "DISPLAY=:" + display_, "WAYLAND_DISPLAY", "LC_ALL=C.UTF-8", "HOME=" + home,
          "XDG_CONFIG_HOME=" + home + "/config", "XDG_DATA_HOME=" + home + "/data",
          "XDG_CACHE_HOME=" + home + "/cache",
          // Compiling the same shaders anew would take most of each test's time.
          "MESA_SHADER_CACHE_DIR=" + storage::executable_folder().string()},
      path());
}

std::vector<std::string> Desktop::run(std::vector<std::string> arguments) const {
  const std::string name = arguments.front();
  const auto process = launch(std::move(arguments));
  std::vector<std::string> lines;
  while (auto line = process->read_line(patience())) lines.push_back(std::move(*line));
  if (process->finish() != 0)
    throw std::runtime_error{fmt::format("{} failed: {}", name, fmt::join(lines, "\n"))};
  return lines;
}

void Desktop::start(const std::vector<std::string>& arguments) {
  std::vector<std::string> command{rubik_program(), "--trace", "--trace-interface", "--size",
                                   fmt::format("{}x{}", size_.x, size_.y)};
  command.insert(command.end(), arguments.begin(), arguments.end());
  states_.clear();
  rests_ = 0;
  program_ = launch(std::move(command));
  require(wait_until([this] { return rests_ > 0; }) << "the window did not open");
}

int Desktop::end(int signal) { return std::exchange(program_, nullptr)->finish(signal); }

void Desktop::press(const std::string& keys) const {
  std::vector<std::string> command{"xdotool", "key"};
  std::istringstream words{keys};
  command.insert(command.end(), std::istream_iterator<std::string>{words}, {});
  run(std::move(command));
}

void Desktop::type(const std::string& text) const {
  run({"xdotool", "type", "--delay", "2", "--", text});
}

void Desktop::click(const std::string& label) {
  const auto is_it = [&](const Shown& each) {
    return each.is_control && each.is_visible && each.label == label;
  };
  while (auto line = program_->read_line(std::chrono::steady_clock::now())) take(std::move(*line));
  require(wait_until([&] { return std::ranges::any_of(shown_, is_it); })
          << "no control \"" << label << '"');
  const Shown& control = *std::ranges::find_if(shown_, is_it);
  const glm::ivec2 middle = control.corner + control.size / 2;
  run({"xdotool", "mousemove", std::to_string(middle.x), std::to_string(middle.y), "click", "1"});
}

void Desktop::drag(glm::ivec2 from, glm::ivec2 to, int button) const {
  constexpr int kSteps = 8;
  std::vector<std::string> command{"xdotool"};
  for (int step = 0; step <= kSteps; ++step) {
    const glm::ivec2 place = from + (to - from) * step / kSteps;
    command.insert(command.end(), {"mousemove", std::to_string(place.x), std::to_string(place.y)});
    if (step % kSteps == 0)
      command.insert(command.end(), {step == 0 ? "mousedown" : "mouseup", std::to_string(button)});
  }
  run(std::move(command));
}

void Desktop::take(std::string line) {
  std::istringstream words{line};
  std::string kind;
  words >> kind;
  if (kind == "widget") {
    Shown& widget = arriving_.emplace_back();
    std::string role;
    std::string visibility;
    words >> role >> visibility >> widget.corner.x >> widget.corner.y >> widget.size.x >>
        widget.size.y;
    std::getline(words.ignore(), widget.label);
    widget.is_control = role == "control";
    widget.is_visible = visibility == "shown";
  } else if (kind == "widgets") {
    shown_ = std::exchange(arriving_, {});
  } else if (kind == "rest") {
    ++rests_;
  } else if (kind != "frame") {
    if (kind == "state") states_.push_back(line.substr(kind.size() + 1));
    lines_.push_back(std::move(line));
  }
}

Desktop::Seen Desktop::wait_until(const std::function<bool()>& condition) {
  const Process::Deadline deadline = patience();
  while (!condition()) {
    auto line =
        std::chrono::steady_clock::now() < deadline ? program_->read_line(deadline) : std::nullopt;
    if (line) {
      take(std::move(*line));
      continue;
    }
    Seen failure = ::testing::AssertionFailure() << "\nThe window showed:";
    for (const Shown& widget : shown_) failure << " [" << widget.label << "]";
    const auto recent = std::span{lines_}.last(std::min<std::size_t>(lines_.size(), 10));
    return failure << fmt::format("\nIts last lines were:\n{}\n", fmt::join(recent, "\n"));
  }
  return ::testing::AssertionSuccess();
}

Desktop::Seen Desktop::wait_for_cube(const Cube& cube) {
  const std::string wanted = notation::format_facelets(cube);
  return wait_until([&] { return !states_.empty() && states_.back() == wanted; })
         << "wanted state " << wanted;
}

Desktop::Seen Desktop::wait_for_line(const std::string& line) {
  return wait_until([&] {
    while (lines_passed_ < lines_.size()) {
      if (lines_[lines_passed_++] == line) return true;
    }
    return false;
  });
}

const Shown* Desktop::find_text(const std::string& part) const {
  const auto found = std::ranges::find_if(shown_, [&](const Shown& each) {
    return each.is_visible && each.label.find(part) != std::string::npos;
  });
  return found != shown_.end() ? &*found : nullptr;
}

Desktop::Seen Desktop::wait_for_text(const std::string& part) {
  return wait_until([&] { return find_text(part) != nullptr; });
}

Desktop::Seen Desktop::wait_for_file(const std::filesystem::path& name, const std::string& part) {
  const Process::Deadline deadline = patience();
  while (contents_of(path() / name).find(part) == std::string::npos) {
    const auto now = std::chrono::steady_clock::now();
    if (now > deadline) return ::testing::AssertionFailure() << name << " never held " << part;
    if (auto line = program_->read_line(now + std::chrono::milliseconds{20}))
      take(std::move(*line));
  }
  return ::testing::AssertionSuccess();
}

Desktop::Seen Desktop::wait_for_rest() {
  while (auto line = program_->read_line(std::chrono::steady_clock::now())) take(std::move(*line));
  const std::size_t before = rests_;
  run({"xdotool", "mousemove", std::to_string(1 + ++nudges_ % 2), "1"});
  return wait_until([&] { return rests_ > before; });
}

}  // namespace rubik::test

#pragma once

#include <glm/vec2.hpp>
#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "e2e/process.h"
#include "rubik/core/cube.h"
#include "support/temporary_folder.h"

namespace rubik::test {

/// A control or a piece of text in the window.
struct Shown {
  bool is_control = false;
  /// Not scrolled out of sight.
  bool is_visible = false;
  glm::ivec2 corner{0};
  glm::ivec2 size{0};
  std::string label;
};

std::filesystem::path rubik_program();
/// The solved cube after `algorithm`.
Cube cube_after(std::string_view algorithm);

/// The real program on a display of its own, worked with xdotool and watched through its trace. The
/// folder is its home and its current folder, and lasts from one start to the next.
///
/// Each wait_ function gives up after half a minute and says what it saw instead.
class Desktop : public TemporaryFolder {
 public:
  using Seen = ::testing::AssertionResult;

  explicit Desktop(glm::ivec2 size = {900, 640});

  /// Returns when the window has come to rest.
  void start(const std::vector<std::string>& arguments = {});
  /// Gives the exit status.
  int end(int signal);
  /// Another program, on this display.
  std::unique_ptr<Process> launch(std::vector<std::string> arguments) const;
  /// Throws if it fails.
  std::vector<std::string> run(std::vector<std::string> arguments) const;

  /// xdotool's names, with spaces between: "F1 ctrl+z Return".
  void press(const std::string& keys) const;
  void type(const std::string& text) const;
  /// Waits for an enabled control with this label.
  void click(const std::string& label);
  void drag(glm::ivec2 from, glm::ivec2 to, int button = 1) const;

  Seen wait_until(const std::function<bool()>& condition);
  Seen wait_for_cube(const Cube& cube);
  /// A whole line of its output, later than the last one waited for.
  Seen wait_for_line(const std::string& line);
  /// A visible control or text that contains `part`.
  Seen wait_for_text(const std::string& part);
  /// A file in the folder that contains `part`.
  Seen wait_for_file(const std::filesystem::path& name, const std::string& part);
  /// Until it has drawn a frame later than this call, and then stopped drawing.
  Seen wait_for_rest();

  /// What has been read of the trace so far.
  const std::vector<std::string>& states() const { return states_; }
  const std::vector<Shown>& shown() const { return shown_; }
  const Shown* find_text(const std::string& part) const;

 private:
  void take(std::string line);

  glm::ivec2 size_;
  Process server_;
  std::string display_;
  std::unique_ptr<Process> program_;
  std::vector<std::string> lines_;
  std::size_t lines_passed_ = 0;
  std::vector<std::string> states_;
  std::vector<Shown> shown_;
  std::vector<Shown> arriving_;
  std::size_t rests_ = 0;
  int nudges_ = 0;
};

}  // namespace rubik::test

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
/// X11's code for the key of a small letter on a US keyboard, which press() takes as a name.
std::string code_of_place(char letter);

/// The real program on a display of its own, worked with xdotool and watched through its trace. The
/// folder is its home and its current folder, and lasts from one start to the next.
///
/// Each wait_ function gives up after half a minute and says what it waited for and what it saw.
class Desktop : public TemporaryFolder {
 public:
  using Seen = ::testing::AssertionResult;

  /// The screen has `scale` pixels to each unit of `size` and of a drag.
  explicit Desktop(glm::ivec2 size = {900, 640}, int scale = 1);
  ~Desktop();

  glm::ivec2 size() const { return size_; }
  int scale() const { return scale_; }
  /// "NAME=value", or a bare name to remove, for the programs that start from now on.
  void set_variable(std::string variable) { variables_.push_back(std::move(variable)); }
  /// From now on the program has only this compositor to open its window on.
  void use_wayland(const std::string& socket);
  /// Starts a program that lasts as long as the desktop, and waits until it is ready.
  void serve(std::vector<std::string> arguments, const std::function<bool()>& is_ready);
  void end_last_service() { services_.pop_back(); }

  /// Returns when the window has come to rest.
  void start(const std::vector<std::string>& arguments = {});
  /// The same, without telling it to fill the screen.
  void start_at_its_own_size(const std::vector<std::string>& arguments = {});
  /// As a window manager would. An input method serves only the window that has it.
  void give_focus() const;
  void send(int signal) const { program_->send(signal); }
  /// Gives the exit status.
  int end(int signal);
  /// Another program, on this display.
  std::unique_ptr<Process> launch(std::vector<std::string> arguments) const;
  /// Throws if it fails.
  std::vector<std::string> run(std::vector<std::string> arguments) const;

  /// xdotool's names, with spaces between: "F1 ctrl+z Return".
  void press(const std::string& keys) const;
  /// The keys that type these letters on a US keyboard, whatever the layout.
  void press_places(std::string_view letters) const;
  void type(const std::string& text) const;
  /// Waits for an enabled control with this label.
  void click(const std::string& label);
  void drag(glm::ivec2 from, glm::ivec2 to, int button = 1) const;

  Seen wait_until(std::string_view what, const std::function<bool()>& condition);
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
  /// Takes in what the program has written so far.
  void catch_up();

  glm::ivec2 size_;
  int scale_;
  bool is_wayland_ = false;
  Process server_;
  std::vector<std::string> variables_;
  std::vector<std::unique_ptr<Process>> services_;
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

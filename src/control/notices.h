#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rubik::control {

enum class Tone : std::uint8_t { Plain, Good, Warning, Error };

/// Short messages over the picture, for what has no better place beside its cause.
class Notices {
 public:
  struct Notice {
    std::string text;
    Tone tone = Tone::Plain;
    double seconds_left = 0;
  };

  /// An error stays until it is dismissed; the rest go after the time needed to read them.
  void show(std::string text, Tone tone = Tone::Plain);
  void dismiss(std::size_t position);
  /// For a notice that has stopped being true.
  void withdraw(const std::string& text);
  void dismiss_all() { shown_.clear(); }
  /// Whether one went away.
  bool advance(double seconds);

  const std::vector<Notice>& shown() const { return shown_; }

 private:
  std::vector<Notice> shown_;
};

}  // namespace rubik::control

#pragma once

#include <bitset>
#include <deque>
#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "session/controller.h"

namespace rubik::app {

using DroppedFiles = std::vector<std::filesystem::path>;
using InputEvent = std::variant<KeyPress, PointerEvent, DroppedFiles, KeyEdge>;

/// Hands input on in the order in which it came, so that none is lost however slow a frame is.
///
/// The cube takes any amount in one frame. ImGui sees one state of its keys and buttons a frame, so
/// what follows an event for ImGui waits for the next one.
class InputQueue {
 public:
  /// What the interface made of a key.
  enum class Use : std::uint8_t {
    Done,
    /// What follows must wait until the interface has been drawn again.
    Reshaped,
    ForTextField,
  };
  using KeyHandler = std::function<Use(const KeyPress&)>;

  explicit InputQueue(Controller& controller) : controller_(controller) {}

  void push(InputEvent event) { events_.push_back(std::move(event)); }
  /// Whether characters are on their way to a text field, which has not seen them yet.
  bool has_typed() const { return typed_; }
  /// Whether frames are needed in order to finish.
  bool is_busy() const { return !events_.empty() || !held_key_.empty(); }
  /// Keeps input waiting for a few frames, while a dialog or a text field appears.
  void pause() { frames_to_wait_ = kFramesToSettle; }

  /// Before each frame. Returns whether there was any input.
  bool deliver(const KeyHandler& on_key);

 private:
  static constexpr int kFramesToSettle = 3;

  // Each returns whether more can be delivered in this frame.
  bool deliver_pointer(const PointerEvent& event);
  bool deliver_to_text_field(const KeyPress& press);

  Controller& controller_;
  std::deque<InputEvent> events_;
  /// A key that ImGui was given in the last frame, and must see released in this one.
  std::string held_key_;
  std::bitset<3> held_buttons_;
  bool typed_ = false;
  int frames_to_wait_ = 0;
};

}  // namespace rubik::app

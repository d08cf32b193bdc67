// The usual keys.
#include <fmt/format.h>

#include <cctype>

#include "control/key_map.h"

namespace rubik::control {
namespace {

std::vector<Binding> action_bindings() {
  std::vector<Binding> list{
      {"undo", "Undo", Action::Undo, {"F1", "Ctrl+Z"}},
      {"redo", "Redo", Action::Redo, {"F2", "Ctrl+Y", "Ctrl+Shift+Z"}},
      {"reset", "Reset to solved", Action::Reset, {"Ctrl+R"}},
      {"scramble", "Scramble", Action::Scramble, {"F8"}},
      {"stop", "Stop what is playing", Action::Stop, {"Esc"}},
      {"start-macro", "Start the macro", Action::StartMacro, {"t", "T", "F5"}},
      {"step-macro", "Next macro line", Action::StepMacro, {"s", "S", "F6"}},
      {"mechanism", "Open or close the cube", Action::ToggleMechanism, {"e", "F3"}},
      {"mirror", "Mirror blocks", Action::ToggleMirror, {"F4"}},
      {"reset-view", "Reset the view", Action::ResetView, {"Home"}},
      {"open", "Open a file", Action::Open, {"Ctrl+O"}},
      {"save", "Save", Action::Save, {"Ctrl+S"}},
      {"screenshot", "Save a screenshot", Action::Screenshot, {"F12"}},
      {"copy", "Copy the turns", Action::Copy, {"Ctrl+C"}},
      {"paste", "Paste", Action::Paste, {"Ctrl+V"}},
      {"help", "Keys and mouse", Action::Help, {"?", "F10"}},
      {"settings", "Settings", Action::Settings, {"F9"}},
      {"next", "Next step", Action::Next, {"Right"}},
      {"back", "Previous step", Action::Back, {"Left"}},
      {"play", "Play or pause", Action::PlayPause, {"Space"}},
      {"replay", "Start again", Action::Replay, {"Backspace"}},
      {"hint", "Hint", Action::Hint, {"h", "F7"}},
  };
  for (std::size_t tab = 0; tab < kTabNames.size(); ++tab) {
    list.push_back({fmt::format("tab-{}", kTabNames[tab]),
                    fmt::format("{} tab", kTabNames[tab]),
                    action_showing(static_cast<TabId>(tab)),
                    {fmt::format("Ctrl+{}", tab + 1)}});
  }
  return list;
}

void add_colour_bindings(std::vector<Binding>& list) {
  using enum Colour;
  for (const Colour colour : {Orange, Red, White, Blue, Yellow, Green}) {
    const char lower = initial(colour);
    const auto capital = static_cast<char>(std::toupper(lower));
    const std::string title = capital + std::string{name(colour).substr(1)};
    list.push_back({fmt::format("colour-{}", name(colour)),
                    title + " clockwise",
                    ColourTurn{colour, 1},
                    {{lower}},
                    KeyMode::Colour});
    list.push_back({fmt::format("colour-{}'", name(colour)),
                    title + " anticlockwise",
                    ColourTurn{colour, -1},
                    {{capital}},
                    KeyMode::Colour});
  }
}

void add_face_bindings(std::vector<Binding>& list) {
  for (const Face face : {Face::F, Face::B, Face::U, Face::D, Face::L, Face::R}) {
    for (const Move move : {turn(face), turn(face, -1)}) {
      const char key = move.quarter_turns > 0 ? letter(face) : name(face).front();
      list.push_back({"face-" + to_string(move), to_string(move), move, {{key}}, KeyMode::Face});
    }
  }
}

void add_speedcuber_bindings(std::vector<Binding>& list) {
  struct LayerKeys {
    Layer layer;
    std::string_view clockwise;
    std::string_view anticlockwise;
  };
  using enum Layer;
  constexpr std::array<LayerKeys, 16> kKeys{{
      {U, "J", "F"},
      {R, "I", "K"},
      {F, "H", "G"},
      {D, "S", "L"},
      {L, "D", "E"},
      {B, "W", "O"},
      {Uw, ",", "C"},
      {Rw, "U", "M"},
      {Dw, "Z", "/"},
      {Lw, "V", "R"},
      {M, "56", "X."},
      {E, "2", "9"},
      {S, "0", "1"},
      {X, "TY", "BN"},
      {Y, ";", "A"},
      {Z, "P", "Q"},
  }};
  for (const LayerKeys& keys : kKeys) {
    for (const Move move : {Move{keys.layer, 1}, Move{keys.layer, -1}}) {
      Binding binding{
          "speedcuber-" + to_string(move), to_string(move), move, {}, KeyMode::Speedcuber};
      for (const char place : move.quarter_turns > 0 ? keys.clockwise : keys.anticlockwise) {
        binding.usual_keys.emplace_back(1, place);
      }
      list.push_back(std::move(binding));
    }
  }
}

}  // namespace

std::span<const Binding> KeyMap::bindings() {
  static const std::vector<Binding> all = [] {
    std::vector<Binding> list = action_bindings();
    add_colour_bindings(list);
    add_face_bindings(list);
    add_speedcuber_bindings(list);
    return list;
  }();
  return all;
}

const Binding& KeyMap::binding_of(Action action) {
  return bindings()[static_cast<std::size_t>(action)];
}

}  // namespace rubik::control

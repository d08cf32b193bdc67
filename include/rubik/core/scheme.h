// Colour schemes: which colour each centre has.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rubik/core/face.h"

namespace rubik {

enum class Colour : std::uint8_t { White, Yellow, Red, Orange, Green, Blue };

inline constexpr std::array kColours{Colour::White,  Colour::Yellow, Colour::Red,
                                     Colour::Orange, Colour::Green,  Colour::Blue};

constexpr std::size_t index(Colour colour) { return static_cast<std::size_t>(colour); }

/// In lower case.
constexpr std::string_view name(Colour colour) {
  constexpr std::array<std::string_view, 6> kNames{"white",  "yellow", "red",
                                                   "orange", "green",  "blue"};
  return kNames[index(colour)];
}

constexpr char initial(Colour colour) { return name(colour).front(); }

/// Reads either case.
constexpr std::optional<Colour> colour_of_initial(char character) {
  for (const Colour colour : kColours) {
    if (character == initial(colour) || character == initial(colour) - 'a' + 'A') return colour;
  }
  return std::nullopt;
}

struct Scheme {
  /// In the order U R F D L B; all six differ.
  std::array<Colour, 6> colours;

  constexpr Colour colour_of(Face centre) const { return colours[index(centre)]; }
  constexpr Face centre_of(Colour colour) const {
    std::size_t face = 0;
    while (colours[face] != colour) ++face;
    return kFaces[face];
  }

  friend constexpr bool operator==(const Scheme&, const Scheme&) = default;
};

/// The original program's, and the default.
inline constexpr Scheme kClassicScheme{
    {Colour::White, Colour::Green, Colour::Orange, Colour::Blue, Colour::Yellow, Colour::Red}};
/// That of most shop cubes.
inline constexpr Scheme kWesternScheme{
    {Colour::White, Colour::Red, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Blue}};

/// Reads "classic" or "western".
constexpr std::optional<Scheme> scheme_named(std::string_view scheme_name) {
  if (scheme_name == "classic") return kClassicScheme;
  if (scheme_name == "western") return kWesternScheme;
  return std::nullopt;
}

}  // namespace rubik

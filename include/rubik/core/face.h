// The six sides, and the integer grid on which the cube sits: x points to R, y to U and z to F.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rubik {

enum class Face : std::uint8_t { U, R, F, D, L, B };

inline constexpr std::array kFaces{Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};

/// A direction, or the cell of a piece: each coordinate is -1, 0 or 1.
struct Cell {
  int x = 0;
  int y = 0;
  int z = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Cell operator*(int k, Cell a) { return {k * a.x, k * a.y, k * a.z}; }
};

constexpr int dot(Cell a, Cell b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

constexpr Cell cross(Cell a, Cell b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr std::size_t index(Face face) { return static_cast<std::size_t>(face); }

constexpr Face opposite(Face face) { return kFaces[(index(face) + 3) % 6]; }

constexpr char letter(Face face) { return "URFDLB"[index(face)]; }

/// "up", "right", "front", "down", "left" or "back".
constexpr std::string_view name(Face face) {
  constexpr std::array<std::string_view, 6> kNames{"up", "right", "front", "down", "left", "back"};
  return kNames[index(face)];
}

/// The outward direction, which is also the cell of the face's centre.
constexpr Cell normal(Face face) {
  constexpr std::array<Cell, 6> kNormals{
      {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}};
  return kNormals[index(face)];
}

constexpr std::optional<Face> face_towards(Cell direction) {
  for (const Face face : kFaces) {
    if (normal(face) == direction) return face;
  }
  return std::nullopt;
}

/// Reads a capital letter.
constexpr std::optional<Face> face_of_letter(char character) {
  for (const Face face : kFaces) {
    if (letter(face) == character) return face;
  }
  return std::nullopt;
}

}  // namespace rubik

#include "rubik/core/rotation.h"

#include <cassert>

#include "rubik/core/sticker.h"

namespace rubik {
namespace {

constexpr std::size_t kRotationCount = 24;

/// A rotation as a matrix: the images of the three axes.
struct Axes {
  Cell x;
  Cell y;
  Cell z;

  constexpr Cell operator()(Cell cell) const { return cell.x * x + cell.y * y + cell.z * z; }
};

/// Every choice of where U and then R go, which puts the identity first.
constexpr auto kRotationAxes = [] {
  std::array<Axes, kRotationCount> all{};
  std::size_t count = 0;
  for (const Face up : kFaces) {
    for (const Face right : kFaces) {
      if (dot(normal(up), normal(right)) != 0) continue;
      all[count++] = {normal(right), normal(up), cross(normal(right), normal(up))};
    }
  }
  return all;
}();

constexpr auto kFaceImages = [] {
  std::array<std::array<Face, 6>, kRotationCount> images{};
  for (std::size_t rotation = 0; rotation < kRotationCount; ++rotation) {
    for (const Face face : kFaces) {
      images[rotation][index(face)] = *face_towards(kRotationAxes[rotation](normal(face)));
    }
  }
  return images;
}();

/// Indexed by the images of U and of R.
constexpr auto kRotationNumbers = [] {
  std::array<std::array<std::uint8_t, 6>, 6> numbers{};
  for (std::uint8_t rotation = 0; rotation < kRotationCount; ++rotation) {
    const auto& images = kFaceImages[rotation];
    numbers[index(images[index(Face::U)])][index(images[index(Face::R)])] = rotation;
  }
  return numbers;
}();

std::size_t rotation_number(Face image_of_up, Face image_of_right) {
  return kRotationNumbers[index(image_of_up)][index(image_of_right)];
}

}  // namespace

Rotation Rotation::about(Face face, int quarter_turns) {
  const Cell axis = normal(face);
  const auto image = [&](Face side) {
    Cell cell = normal(side);
    for (int i = 0; i < (quarter_turns & 3); ++i) cell = dot(cell, axis) * axis + cross(cell, axis);
    return *face_towards(cell);
  };
  return Rotation{rotation_number(image(Face::U), image(Face::R))};
}

Rotation Rotation::taking(Face a, Face image_of_a, Face b, Face image_of_b) {
  assert(dot(normal(a), normal(b)) == 0 && dot(normal(image_of_a), normal(image_of_b)) == 0);
  return Rotation{rotation_number(a, b)}.inverse().then(
      Rotation{rotation_number(image_of_a, image_of_b)});
}

std::span<const Rotation> Rotation::all() {
  static const auto rotations = [] {
    std::array<Rotation, kRotationCount> list;
    for (std::size_t number = 0; number < kRotationCount; ++number) list[number] = Rotation{number};
    return list;
  }();
  return rotations;
}

Cell Rotation::operator()(Cell cell) const { return kRotationAxes[index_](cell); }

Face Rotation::operator()(Face face) const { return kFaceImages[index_][rubik::index(face)]; }

Rotation Rotation::then(Rotation next) const {
  return Rotation{rotation_number(next((*this)(Face::U)), next((*this)(Face::R)))};
}

Rotation Rotation::inverse() const {
  std::array<Face, 6> sources{};
  for (const Face face : kFaces) sources[rubik::index((*this)(face))] = face;
  return Rotation{rotation_number(sources[rubik::index(Face::U)], sources[rubik::index(Face::R)])};
}

const Permutation& Rotation::facets() const {
  static const auto permutations = [] {
    std::array<Permutation, kRotationCount> list;
    for (const Rotation rotation : all()) {
      Permutation::Images images{};
      for (Facet facet = 0; facet < kFacetCount; ++facet) {
        const std::size_t sticker = sticker_of_facet(facet);
        images[facet] = *facet_of_sticker(
            sticker_at(rotation(sticker_cell(sticker)), rotation(sticker_face(sticker))));
      }
      list[rotation.index()] = Permutation::from_images(images).value();
    }
    return list;
  }();
  return permutations[index_];
}

}  // namespace rubik

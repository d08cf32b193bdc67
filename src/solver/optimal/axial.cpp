#include "solver/optimal/axial.h"

#include <vector>

namespace rubik::solver {

std::span<const std::uint8_t> amounts_costing(int cost, Metric metric) {
  static const auto all = [] {
    std::array<std::array<std::vector<std::uint8_t>, 5>, 2> lists;
    for (const Metric counted : {Metric::HalfTurn, Metric::QuarterTurn}) {
      for (std::uint8_t amounts = 0; amounts < kAmountCount; ++amounts) {
        Turns turns;
        append_turns(amounts, counted, turns);
        lists[static_cast<std::size_t>(counted)][turns.size()].push_back(amounts);
      }
    }
    return lists;
  }();
  return all[static_cast<std::size_t>(metric)][cost];
}

void append_turns(Axial axial, Metric metric, Turns& turns) {
  for (unsigned side = 0; side < 2; ++side) {
    const unsigned amount = amounts_in(axial) >> (2 * side) & 3U;
    const auto clockwise = static_cast<Turn>(3 * (axis_in(axial) + side * kAxisCount));
    if (amount == 2 && metric == Metric::QuarterTurn) {
      turns.insert(turns.end(), 2, clockwise);
    } else if (amount != 0) {
      turns.push_back(static_cast<Turn>(clockwise + amount - 1));
    }
  }
}

const std::array<Cubies, kAxialCount>& axial_cubies() {
  static const auto all = [] {
    std::array<Cubies, kAxialCount> cubes;
    for (Axial axial = 0; axial < kAxialCount; ++axial) {
      Turns turns;
      append_turns(axial, Metric::HalfTurn, turns);
      for (const Turn turn : turns) cubes[axial] = cubes[axial] * turn_cubies()[turn];
    }
    return cubes;
  }();
  return all;
}

const std::array<std::array<Axial, kAxialCount>, kSymmetryCount>& axial_images() {
  static const auto all = [] {
    std::array<std::array<Axial, kAxialCount>, kSymmetryCount> images{};
    for (unsigned number = 0; number < kSymmetryCount; ++number) {
      const Symmetry& symmetry = symmetries()[number];
      for (Axial axial = 0; axial < kAxialCount; ++axial) {
        Turns turns;
        append_turns(axial, Metric::HalfTurn, turns);
        unsigned amounts = 0;
        for (const Turn turn : turns) {
          const Turn image = symmetry(turn);
          amounts += (image % 3 + 1U) << (2 * (face_of(image) / kAxisCount));
        }
        const unsigned axis = index(symmetry(kFaces[axis_in(axial)])) % kAxisCount;
        images[number][axial] = axial_of(axis, amounts);
      }
    }
    return images;
  }();
  return all;
}

}  // namespace rubik::solver

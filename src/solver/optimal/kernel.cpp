#include "solver/optimal/kernel.h"

#include "solver/optimal/kernel_loops.h"

namespace rubik::solver {
namespace {

struct PlainShuffle {
  static ByteVector of(ByteVector bytes, ByteVector places) {
    ByteVector taken{};
    for (unsigned i = 0; i < sizeof taken; ++i) taken[i] = bytes[piece_in(places[i])];
    return taken;
  }
};

}  // namespace

const InverseTurns& InverseTurns::get() {
  static const auto all = [] {
    InverseTurns inverse{};
    for (unsigned axis = 0; axis < kAxisCount; ++axis) {
      const unsigned raising = symmetry_raising(axis);
      inverse.last_axes[axis] = static_cast<std::uint8_t>(axis_image(raising, 0));
      for (Axial axial = 0; axial < kAxialCount; ++axial) {
        inverse.turns[axial][axis] = axial_cubies()[axial_images()[raising][undoing(axial)]];
      }
    }
    return inverse;
  }();
  return all;
}

const Kernel& portable_kernel() {
  using Loops = KernelLoops<PlainShuffle>;
  static constexpr Kernel kKernel{Loops::propose, Loops::locate_inverses, Loops::advance,
                                  Loops::mark};
  return kKernel;
}

}  // namespace rubik::solver

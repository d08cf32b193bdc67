// The kernel for x86-64 processors with SSE4.1, which shuffle bytes in one instruction.

#include "solver/optimal/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#include "solver/optimal/kernel_loops.h"

namespace rubik::solver {
namespace {

struct VectorShuffle {
  [[gnu::target("sse4.1")]] static ByteVector of(ByteVector bytes, ByteVector places) {
    return std::bit_cast<ByteVector>(
        _mm_shuffle_epi8(std::bit_cast<__m128i>(bytes), std::bit_cast<__m128i>(places)));
  }
};

/// One of the loops, compiled for those instructions.
template <auto Loop, typename... Arguments>
[[gnu::target("sse4.1"), gnu::flatten]] auto with_vectors(Arguments... arguments)
    -> decltype(Loop(arguments...)) {
  return Loop(arguments...);
}

}  // namespace

const Kernel* vector_kernel() {
  using Loops = KernelLoops<VectorShuffle>;
  static constexpr Kernel kKernel{with_vectors<Loops::propose>,
                                  with_vectors<Loops::locate_inverses>,
                                  with_vectors<Loops::advance>, with_vectors<Loops::mark>};
  return __builtin_cpu_supports("sse4.1") ? &kKernel : nullptr;
}

}  // namespace rubik::solver

#else

const rubik::solver::Kernel* rubik::solver::vector_kernel() { return nullptr; }

#endif

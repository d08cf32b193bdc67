// In a folder, and so a unit, of its own, to keep the system's macros from the other sources.

#include "solver/system/pages.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#include <new>

namespace rubik::solver {

#ifdef _WIN32

std::byte* allocate_pages(std::size_t size) {
  void* const memory = VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (memory == nullptr) throw std::bad_alloc{};
  return static_cast<std::byte*>(memory);
}

void release_pages(std::byte* memory, std::size_t /*size*/) { VirtualFree(memory, 0, MEM_RELEASE); }

#else

std::byte* allocate_pages(std::size_t size) {
  void* const memory =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc{};
#ifdef MADV_HUGEPAGE
  madvise(memory, size, MADV_HUGEPAGE);
#endif
  return static_cast<std::byte*>(memory);
}

void release_pages(std::byte* memory, std::size_t size) { munmap(memory, size); }

#endif

}  // namespace rubik::solver

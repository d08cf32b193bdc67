// Large blocks straight from the system.
#pragma once

#include <cstddef>

namespace rubik::solver {

/// All zero, and in huge pages where they are offered, since a search reads all over a table.
/// Throws std::bad_alloc.
std::byte* allocate_pages(std::size_t size);
void release_pages(std::byte* memory, std::size_t size);

}  // namespace rubik::solver

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rubik/core/permutation.h"

namespace rubik::group {

/// A 48 by 48 matrix of whole numbers, indexed by row and then column.
using FacetMatrix = std::array<std::array<std::int64_t, kFacetCount>, kFacetCount>;

/// The row form: row i has its 1 in the column where facet i goes.
FacetMatrix matrix_of(const Permutation& permutation);
/// The reverse of matrix_of; empty for any other matrix.
std::optional<Permutation> as_permutation(const FacetMatrix& matrix);
FacetMatrix transposed(const FacetMatrix& matrix);

}  // namespace rubik::group

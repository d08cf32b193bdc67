// Text for other programs. Each line ends with "\n".
#pragma once

#include <span>
#include <string>

#include "rubik/group/element.h"
#include "rubik/group/matrix.h"

namespace rubik::group {

/// 48 lines of 48 numbers, with no header.
std::string to_csv(const FacetMatrix& matrix);

/// GAP input that names the generated group G. GAP counts from 1, so facet i is its point i + 1.
/// The centres are its points 49 to 54.
std::string to_gap(std::span<const Element> generators);

}  // namespace rubik::group

// Reads a solve that someone has written down.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "review/attempt.h"
#include "rubik/notation/diagnostic.h"

namespace rubik::review {

inline constexpr std::size_t kMostTextBytes = std::size_t{256} * 1024;

struct Reconstruction {
  Attempt attempt;
  std::vector<notation::Diagnostic> warnings;
};

/// Turns in standard notation, perhaps with csTimer's times, or a link. Without `scrambled`, the
/// text must have its own scramble.
notation::Parsed<Reconstruction> read_reconstruction(std::string_view text,
                                                     const std::optional<Cube>& scrambled = {});

}  // namespace rubik::review

// What the readers say about bad or doubtful text, and where.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "rubik/core/result.h"

namespace rubik::notation {

/// Byte offsets into UTF-8 text; `end` is one past the last.
struct SourceRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  friend bool operator==(SourceRange, SourceRange) = default;
};

struct Diagnostic {
  SourceRange range;
  /// Counted from 1, columns in characters. Line 0 means the input as a whole.
  std::size_t line = 0;
  std::size_t column = 0;
  std::string cause;
  /// A likely fix, or empty.
  std::string fix;
  /// The input was refused for its size, not for a mistake.
  bool is_limit = false;
  /// An unknown character of a macro, which MacroOptions::skip_unknown would pass over.
  bool can_skip = false;
};

template <typename Value>
using Parsed = Result<Value, Diagnostic>;

/// Fills in the line and column of `range` in `text`.
Diagnostic diagnostic_at(std::string_view text, SourceRange range, std::string cause,
                         std::string fix = {});

/// "SOURCE:LINE:COLUMN: cause: fix", less the parts that are missing.
std::string describe(const Diagnostic& diagnostic, std::string_view source);

}  // namespace rubik::notation

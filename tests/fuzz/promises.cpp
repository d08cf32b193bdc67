#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "fuzz/readers.h"
#include "rubik/notation/text.h"

namespace rubik::fuzz {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

void require_showable(const notation::Diagnostic& diagnostic, std::string_view text) {
  const auto [begin, end] = diagnostic.range;
  require(begin <= end && end <= text.size(), "a diagnostic lies within the text");
  require(!diagnostic.cause.empty(), "a diagnostic has a cause");
  const std::size_t line = std::ranges::count(text.substr(0, begin), '\n') + 1;
  require(diagnostic.line == 0 || diagnostic.line == line, "a diagnostic names its range's line");

  const std::string message = notation::describe(diagnostic, "input");
  require(notation::decode_text(message) == message, "a message is valid UTF-8");
  require(std::ranges::none_of(message, [](unsigned char byte) { return byte < ' '; }),
          "a message is one line, with no control characters");
}

}  // namespace rubik::fuzz

#include "cli/solving/batch_lines.h"

#include <algorithm>

namespace rubik::cli {
namespace {

bool is_blank_or_comment(std::string_view line) {
  constexpr std::array<std::string_view, 4> kSpaces{" ", "\t", "\u00a0", "\u3000"};
  for (std::size_t before = 0; before != line.size();) {
    before = line.size();
    for (const std::string_view space : kSpaces) {
      if (line.starts_with(space)) line.remove_prefix(space.size());
    }
  }
  return line.empty() || line.starts_with('#') || line.starts_with("//");
}

}  // namespace

std::vector<BatchLine> cube_lines_in(Console& console, const Input& input) {
  std::vector<BatchLine> lines;
  std::string_view text = input.text;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!is_blank_or_comment(line)) lines.push_back({number, line});
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (lines.empty()) console.warn(tr("{file}: there are no cubes in it", "file"_a = input.source));
  return lines;
}

Result<notation::State, Failure> read_cube_line(const BatchLine& line, const Input& input,
                                                const notation::StateOptions& options) {
  auto state = notation::parse_state_or_scramble(line.text, options);
  if (state) return *std::move(state);
  notation::Diagnostic diagnostic = state.error();
  diagnostic.line = line.number;
  diagnostic.column = std::max<std::size_t>(diagnostic.column, 1);
  return failure_of(diagnostic, input.source);
}

Failure batch_interrupted(std::size_t done, std::size_t total) {
  return {Status::LimitReached, tr_n("interrupted after {done} of {total} cube",
                                     "interrupted after {done} of {total} cubes", total,
                                     "done"_a = done, "total"_a = total)};
}

}  // namespace rubik::cli

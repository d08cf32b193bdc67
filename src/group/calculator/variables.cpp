#include "group/calculator/variables.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "group/calculator/functions.h"
#include "rubik/notation/algorithm.h"

namespace rubik::group {
namespace {

constexpr std::size_t kMaxVariableBytes = std::size_t{256} << 20U;
constexpr std::size_t kMaxNameBytes = 100;

/// Roughly, and never much too little.
std::size_t footprint(const Value& value) {
  constexpr std::size_t kSmall = 512;
  constexpr std::size_t kLargestChain = std::size_t{256} << 10U;
  if (const auto* group = std::get_if<GroupValue>(&value)) {
    return kLargestChain + kSmall * (*group)->generators.size();
  }
  if (const auto* text = std::get_if<TextValue>(&value)) {
    return kSmall * (1 + (*text)->members.size()) + 4 * (*text)->text.size();
  }
  if (const auto* number = std::get_if<Integer>(&value)) return kSmall + number->digit_count();
  return std::holds_alternative<MatrixValue>(value) ? sizeof(FacetMatrix) : kSmall;
}

/// Edits that turn one word into the other, whatever their case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + ((letter | 0x20) == (b[j] | 0x20) ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

/// "R U^2" for RU2; empty unless the name is nothing but turns.
std::string spaced_turns(std::string_view name) {
  std::string text;
  for (const char character : name) {
    if (face_of_letter(character)) {
      text += fmt::format("{}{}", text.empty() ? "" : " ", character);
    } else if ((character == '2' || character == '3') && !text.empty()) {
      text += fmt::format("^{}", character);
    } else {
      return {};
    }
  }
  return text;
}

}  // namespace

bool is_command(std::string_view name) {
  return name == "help" || name == "names" || name == "forget";
}

std::optional<Value> predefined_value(std::string_view name) {
  if (name == "E") return Element{.turns = Moves{}};
  if (name == "true" || name == "false") return name == "true";
  const std::optional<Face> face = name.size() == 1 ? face_of_letter(name[0]) : std::nullopt;
  if (face) return Element{face_turn(*face), {}, Moves{turn(*face)}};
  return std::nullopt;
}

const Value* Variables::find(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? nullptr : &found->second;
}

void Variables::check_name(std::string_view name, SourceRange range) {
  if (name.size() > kMaxNameBytes) {
    refuse(range, tr_n("a name may be at most {count} byte long",
                       "a name may be at most {count} bytes long", kMaxNameBytes));
  }
  const Function* function = find_function(name);
  if (predefined_value(name) || (function != nullptr && !function->shares_name) || name == "cube" ||
      is_command(name)) {
    fail(range, tr("{name} is predefined", "name"_a = name), tr("choose another name"));
  }
}

void Variables::assign(const std::string& name, Value value, SourceRange range) {
  const Value* old = find(name);
  const std::size_t bytes = bytes_ - (old != nullptr ? footprint(*old) : 0) + footprint(value);
  if (bytes > kMaxVariableBytes) {
    refuse(range,
           tr("named values may take at most {size} MiB", "size"_a = kMaxVariableBytes >> 20U),
           tr("forget some of them"));
  }
  values_.insert_or_assign(name, std::move(value));
  bytes_ = bytes;
}

void Variables::forget(const std::string& name) {
  if (const Value* old = find(name)) bytes_ -= footprint(*old);
  values_.erase(name);
}

void Variables::reject_unknown(std::string_view name, SourceRange range) const {
  if (name.size() > kMaxNameBytes) fail(range, tr("this name has no value"));
  if (const Function* function = find_function(name)) {
    fail(range, tr("{name} is a function", "name"_a = name),
         tr("write {usage}", "usage"_a = tr(function->usage)));
  }
  const std::string cause = tr("{name} has no value", "name"_a = name);
  if (const std::string turns = spaced_turns(name); !turns.empty()) {
    fail(range, cause, tr("write {turns}, which acts from right to left", "turns"_a = turns));
  }
  std::vector<std::string_view> known{"cube", "help", "names", "forget", "F", "B",
                                      "U",    "D",    "L",     "R",      "E"};
  for (const Function& function : all_functions()) known.push_back(function.name);
  // Bounded, so that a file of many names and many mistakes still takes linear time.
  for (auto entry = values_.begin(); entry != values_.end() && known.size() < 200; ++entry) {
    known.emplace_back(entry->first);
  }
  const std::size_t allowed =
      std::min<std::size_t>(name.size() / 2 - (name.size() == 2 ? 1 : 0), 2);
  for (std::size_t edits = 0; edits <= allowed; ++edits) {
    for (const std::string_view candidate : known) {
      if (candidate != name && edit_distance(name, candidate) == edits) {
        fail(range, cause, tr("did you mean {name}?", "name"_a = candidate));
      }
    }
  }
  const bool is_turn =
      name[0] == 'M' || name[0] == 'S' || name.ends_with('w') || name.ends_with('2');
  if (is_turn && notation::parse_algorithm(name)) {
    fail(range, cause, tr("give it one with :=, or write alg(\"{name}\")", "name"_a = name));
  }
  fail(range, cause, tr("give it one with {name} := ...", "name"_a = name));
}

}  // namespace rubik::group

// Named values as text, and back.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "group/calculator/arithmetic.h"
#include "group/calculator/lexer.h"
#include "group/calculator/variables.h"
#include "rubik/core/cube.h"
#include "rubik/notation/algorithm.h"

namespace rubik::group {
namespace {

/// Stands for a line end inside text, which cannot contain one of these itself.
constexpr char kLineBreak = '\r';
constexpr std::string_view kUnknownTurns = "?";

std::string in_quotes(std::string text) {
  std::replace(text.begin(), text.end(), '\n', kLineBreak);
  std::ostringstream out;
  out << std::quoted(text);
  return out.str();
}

/// An element that moves centres starts with where they go, as in "FRDBLU". A release that knows
/// nothing of centres takes that for damage, rather than reading another element.
std::string element_fields(const Element& element) {
  std::string centres;
  if (moves_centres(element)) {
    for (const Face side : element.centres) centres += letter(side);
    centres += ' ';
  }
  return fmt::format(
      "{}{} {} {}", centres, fmt::join(element.permutation.images(), " "), in_quotes(element.label),
      in_quotes(element.turns ? to_string(*element.turns) : std::string{kUnknownTurns}));
}

// Not translated: a file format.
struct ValueWriter {
  std::string operator()(const Integer& number) const { return "integer " + number.to_string(); }
  std::string operator()(const SquareRoot& root) const { return "root " + root.square.to_string(); }
  std::string operator()(bool truth) const { return truth ? "true" : "false"; }
  std::string operator()(const Element& element) const {
    return "element " + element_fields(element);
  }
  std::string operator()(const TextValue& text) const { return "text " + in_quotes(text->text); }
  std::string operator()(const MatrixValue& matrix) const {
    std::string fields = matrix.is_sum ? "sum" : "matrix";
    for (const auto& row : *matrix.entries) fields += fmt::format(" {}", fmt::join(row, " "));
    return fields;
  }
  std::string operator()(const GroupValue& group) const {
    std::string fields = fmt::format("group {}", group->generators.size());
    for (const Element& generator : group->generators) fields += ' ' + element_fields(generator);
    return fields;
  }
};

/// Reads one line. Whatever is wrong with it is a Failure.
class ValueReader {
 public:
  explicit ValueReader(const std::string& line) : in_(line) {}

  std::string name() {
    std::string name = word();
    std::size_t position = 0;
    const Token token = read_statement(name, position).front();
    require(token.type == Token::Type::Name && token.text == name);
    Variables::check_name(name, {});
    return name;
  }

  Value value() {
    const std::string kind = word();
    if (kind == "true" || kind == "false") return kind == "true";
    if (kind == "integer") return read_integer(word(), {});
    if (kind == "element") return element();
    if (kind == "text") return make_text(word());
    if (kind == "matrix" || kind == "sum") return make_matrix(matrix(), kind == "sum");
    if (kind == "root") {
      const Integer square = read_integer(word(), {});
      require(!square.is_negative() && square.digit_count() < 100);
      return SquareRoot{square};
    }
    require(kind == "group");
    std::vector<Element> generators;
    for (auto left = number(0, INT32_MAX); left > 0; --left) generators.push_back(element());
    return make_group(std::move(generators));
  }

 private:
  static void require(bool condition) {
    if (!condition) throw Failure{};
  }

  std::string word() {
    std::string text;
    require(static_cast<bool>(in_ >> std::quoted(text)));
    std::replace(text.begin(), text.end(), kLineBreak, '\n');
    return text;
  }

  std::int64_t number(std::int64_t least, std::int64_t most) {
    std::int64_t value = 0;
    require(in_ >> value && value >= least && value <= most);
    return value;
  }

  FacetMatrix matrix() {
    FacetMatrix entries{};
    for (auto& row : entries) {
      for (std::int64_t& entry : row) entry = number(-kMaxMatrixEntry, kMaxMatrixEntry);
    }
    return entries;
  }

  Centres centres() {
    Centres sides = kFaces;
    if (!face_of_letter(static_cast<char>((in_ >> std::ws).peek()))) return sides;
    const std::string letters = word();
    require(std::ranges::is_permutation(letters, kFaces, {}, {}, letter));
    for (std::size_t i = 0; i < sides.size(); ++i) sides[i] = face_of_letter(letters[i]).value();
    return sides;
  }

  Element element() {
    const Centres sides = centres();
    Permutation::Images images{};
    for (Facet& image : images) image = static_cast<Facet>(number(0, kFacetCount - 1));
    const std::optional<Permutation> permutation = Permutation::from_images(images);
    require(permutation.has_value());
    Element element{.permutation = permutation.value(), .label = word(), .centres = sides};
    const std::string turns = word();
    if (turns == kUnknownTurns) return element;
    const auto parsed = notation::parse_algorithm(turns);
    require(parsed && parsed->moves.size() <= kMaxKnownTurns);
    require(points_of(element_of(Cube{}.after(parsed->moves))) == points_of(element));
    element.turns = parsed->moves;
    return element;
  }

  std::istringstream in_;
};

}  // namespace

std::string write_variables(const Variables& variables) {
  std::string saved;
  for (const auto& [name, value] : variables.all()) {
    saved += fmt::format("{} {}\n", name, std::visit(ValueWriter{}, value));
  }
  return saved;
}

std::size_t read_variables(std::string_view saved, Variables& variables) {
  std::size_t damaged = 0;
  std::istringstream lines{std::string{saved}};
  for (std::string line; std::getline(lines, line);) {
    try {
      ValueReader reader{line};
      const std::string name = reader.name();
      variables.assign(name, reader.value(), {});
    } catch (const Failure&) {
      ++damaged;
    }
  }
  return damaged;
}

}  // namespace rubik::group

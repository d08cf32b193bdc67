#include "group/calculator/arithmetic.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace rubik::group {
namespace {

SourceRange spanning(const Operand& a, const Operand& b) { return {a.range.begin, b.range.end}; }

/// Adds a * b to `entry`.
void accumulate_entry(std::int64_t& entry, std::int64_t a, std::int64_t b, SourceRange range) {
  std::int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product) || __builtin_add_overflow(entry, product, &entry) ||
      entry > kMaxMatrixEntry || entry < -kMaxMatrixEntry) {
    refuse(range, tr("a matrix entry may be at most {limit}", "limit"_a = kMaxMatrixEntry));
  }
}

FacetMatrix plus_multiple(FacetMatrix sum, std::int64_t factor, const FacetMatrix& term,
                          SourceRange range) {
  for (std::size_t row = 0; row < kFacetCount; ++row) {
    for (std::size_t column = 0; column < kFacetCount; ++column) {
      accumulate_entry(sum[row][column], factor, term[row][column], range);
    }
  }
  return sum;
}

FacetMatrix matrix_product(const FacetMatrix& a, const FacetMatrix& b, SourceRange range) {
  FacetMatrix product{};
  for (std::size_t row = 0; row < kFacetCount; ++row) {
    for (std::size_t inner = 0; inner < kFacetCount; ++inner) {
      if (a[row][inner] == 0) continue;
      for (std::size_t column = 0; column < kFacetCount; ++column) {
        accumulate_entry(product[row][column], a[row][inner], b[inner][column], range);
      }
    }
  }
  return product;
}

bool is_plain_matrix(const Operand& operand) {
  return operand.get<MatrixValue>() != nullptr && !operand.get<MatrixValue>()->is_sum;
}

Value scaled(const Operand& operand, const Integer& factor, SourceRange range) {
  return make_matrix(
      plus_multiple({}, factor.to_int64().value_or(INT64_MAX), *operand.matrix(), range),
      !is_plain_matrix(operand));
}

/// Squares and multiplies. `times` refuses a result that grows too large, which ends the loop.
template <typename Type, typename Times>
Type repeated_product(Type one, Type base, std::int64_t exponent, Times times) {
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 != 0) one = times(one, base);
    if (exponent > 1) base = times(base, base);
  }
  return one;
}

void limit_digits(std::size_t digits, SourceRange range) {
  if (digits > kMaxDigits) {
    refuse(range,
           tr_n("a number may have at most {limit} digit",
                "a number may have at most {limit} digits", kMaxDigits, "limit"_a = kMaxDigits));
  }
}

}  // namespace

Integer within_limit(Integer number, SourceRange range) {
  limit_digits(number.digit_count(), range);
  return number;
}

Integer read_integer(std::string_view text, SourceRange range) {
  limit_digits(text.size() - std::min(text.find_first_not_of("-0"), text.size()), range);
  if (std::optional<Integer> number = Integer::parse(text)) return std::move(*number);
  throw Failure{range};
}

Element compose(const Element& second, const Element& first) {
  Element product{first.permutation.then(second.permutation)};
  for (Face& side : product.centres) side = second.centres[index(first.centres[index(side)])];
  if (first.turns && second.turns && first.turns->size() + second.turns->size() <= kMaxKnownTurns) {
    product.turns = first.turns;
    product.turns->insert(product.turns->end(), second.turns->begin(), second.turns->end());
  }
  return product;
}

Element inverse_of(const Element& element) {
  Element result = element_of(inverted(points_of(element)));
  if (element.turns) result.turns = inverse(*element.turns);
  return result;
}

Element power_of(const Element& element, std::uint32_t exponent) {
  const std::uint32_t order = order_of(points_of(element));
  const bool backwards = exponent > order / 2;
  Element result =
      repeated_product(Element{.turns = Moves{}}, backwards ? inverse_of(element) : element,
                       backwards ? order - exponent : exponent, compose);
  if (result.turns) result.turns = simplified(*result.turns);
  return result;
}

Value add(const Operand& a, const Operand& b) {
  if (a.get<Integer>() && b.get<Integer>()) {
    return within_limit(a.integer() + b.integer(), spanning(a, b));
  }
  if (a.get<SquareRoot>() || b.get<SquareRoot>()) {
    fail(spanning(a, b), tr("a norm that is not whole can only be squared or compared"));
  }
  const auto left = a.matrix();
  return make_matrix(plus_multiple(*left, 1, *b.matrix(), spanning(a, b)),
                     !is_plain_matrix(a) && !is_plain_matrix(b));
}

Value negate(const Operand& operand) {
  if (const auto* number = operand.get<Integer>()) return -*number;
  return scaled(operand, Integer{-1}, operand.range);
}

Value multiply(const Operand& a, const Operand& b) {
  const SourceRange range = spanning(a, b);
  if (a.get<Element>() && b.get<Element>()) return compose(*a.get<Element>(), *b.get<Element>());
  if (a.get<Integer>() && b.get<Integer>()) return within_limit(a.integer() * b.integer(), range);
  if (a.get<Integer>()) return scaled(b, a.integer(), range);
  if (b.get<Integer>()) {
    if (a.get<Element>()) {
      fail(b.range, tr("a number after an element is ambiguous"),
           tr("a power is R^2, a multiple 2 R"));
    }
    return scaled(a, b.integer(), range);
  }
  const auto left = a.matrix();
  const auto right = b.matrix();
  if (is_plain_matrix(a) != is_plain_matrix(b)) {
    fail((is_plain_matrix(a) ? b : a).range,
         tr("elements and row matrices multiply in opposite orders, so they cannot be mixed"),
         tr("put this inside matrix() or colmatrix()"));
  }
  if (is_plain_matrix(a)) return make_matrix(matrix_product(*left, *right, range), false);
  return make_matrix(matrix_product(*right, *left, range), true);
}

Value divide(const Operand& a, const Operand& b) {
  if (b.get<Element>() || b.get<GroupValue>()) {
    fail(b.range, tr("only numbers are divided"),
         b.get<Element>() ? tr("multiply by the inverse, U^-1") : tr("write order(G) / order(H)"));
  }
  if (b.integer().is_zero()) fail(b.range, tr("division by zero"));
  Integer::Division division = a.integer().divided_by(b.integer());
  if (!division.remainder.is_zero()) {
    fail(spanning(a, b), tr("this division leaves a remainder of {number}",
                            "number"_a = division.remainder.to_string()));
  }
  return std::move(division.quotient);
}

Value invert(const Operand& operand) {
  Element inverse = inverse_of(operand.element());
  if (operand.get<Element>()) return inverse;
  return make_matrix(matrix_of(inverse.permutation), !is_plain_matrix(operand));
}

Value raise(const Operand& base, const Operand& exponent) {
  const SourceRange range = spanning(base, exponent);
  if (exponent.integer().is_negative()) {
    fail(exponent.range, tr("only an element or a permutation matrix has negative powers"));
  }
  std::optional<std::int64_t> count = exponent.integer().to_int64();
  if (!count) refuse(exponent.range, tr("this exponent may have at most 18 digits"));
  if (base.get<Integer>() || base.get<SquareRoot>()) {
    const auto* root = base.get<SquareRoot>();
    if (root && *count % 2 != 0) fail(exponent.range, tr("a square root needs an even exponent"));
    return repeated_product(
        Integer{1}, root ? root->square : base.integer(), root ? *count / 2 : *count,
        [&](const Integer& a, const Integer& b) { return within_limit(a * b, range); });
  }
  const auto times = [&](const auto& a, const auto& b) { return matrix_product(a, b, range); };
  return make_matrix(repeated_product(matrix_of({}), *base.matrix(), *count, times),
                     !is_plain_matrix(base));
}

Value factorial(const Operand& operand) {
  const Integer& number = operand.integer();
  if (number.is_negative()) fail(operand.range, tr("a negative number has no factorial"));
  const std::int64_t last = number.to_int64().value_or(INT64_MAX);
  Integer product{1};
  for (std::int64_t factor = 2; factor <= last; ++factor) {
    product = within_limit(Integer{factor} * product, operand.range);
  }
  return product;
}

Value norm(const FacetMatrix& matrix) {
  Integer square;
  for (const auto& row : matrix) {
    for (const std::int64_t entry : row) {
      if (entry != 0) square = square + Integer{entry} * Integer{entry};
    }
  }
  Integer nearest{std::llround(std::sqrt(std::stod(square.to_string())))};
  if (nearest * nearest == square) return nearest;
  return SquareRoot{square};
}

bool are_equal(const Operand& a, const Operand& b) {
  const auto is_number = [](const Operand& x) { return x.get<Integer>() || x.get<SquareRoot>(); };
  const auto is_square = [](const Operand& x) { return x.get<Element>() || x.get<MatrixValue>(); };
  const auto is_zero = [](const Operand& x) { return x.get<Integer>() && x.integer().is_zero(); };
  if (a.get<Element>() && b.get<Element>()) {
    return points_of(*a.get<Element>()) == points_of(*b.get<Element>());
  }
  if (a.get<SquareRoot>() && b.get<SquareRoot>()) {
    return a.get<SquareRoot>()->square == b.get<SquareRoot>()->square;
  }
  if (is_number(a) && is_number(b)) {
    return a.get<Integer>() && b.get<Integer>() && a.integer() == b.integer();
  }
  if (is_square(a) && is_square(b)) return *a.matrix() == *b.matrix();
  if (is_square(a) && is_zero(b)) return *a.matrix() == FacetMatrix{};
  if (is_zero(a) && is_square(b)) return *b.matrix() == FacetMatrix{};
  if (a.value.index() != b.value.index()) {
    fail(b.range,
         // Translators: such as "a number" and "a matrix".
         tr("{type} cannot be compared with {other_type}", "type"_a = a.type_name(),
            "other_type"_a = b.type_name()),
         is_square(a) && is_number(b) ? tr("the identity is E") : "");
  }
  if (a.get<bool>()) return *a.get<bool>() == *b.get<bool>();
  if (a.get<TextValue>()) return (*a.get<TextValue>())->text == (*b.get<TextValue>())->text;
  return a.group()->group.contains(b.group()->group) && b.group()->group.contains(a.group()->group);
}

}  // namespace rubik::group

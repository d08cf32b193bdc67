// What an expression can stand for. Large values are shared, and never changed once made.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "group/calculator/failure.h"
#include "group/point_group.h"
#include "rubik/group/element.h"
#include "rubik/group/integer.h"
#include "rubik/group/matrix.h"

namespace rubik::group {

inline constexpr Message kPointNumbers =
    tr_later("facets are numbered from 0 to 47, and centres from 48 to 53");

/// A norm that is not whole.
struct SquareRoot {
  Integer square;
};

struct MatrixValue {
  std::shared_ptr<const FacetMatrix> entries;
  /// A sum of elements, such as F - E. It multiplies as elements do, so that (F - E) R is F R - R,
  /// which is the reverse of the order in which its row matrix would.
  bool is_sum = false;
};

struct Subgroup {
  /// As they were written, with none left out.
  std::vector<Element> generators;
  PointGroup group;
};
using GroupValue = std::shared_ptr<const Subgroup>;

/// Text, and for a list, a table or a count of elements what it shows.
struct Listing {
  std::string text;
  std::vector<Element> members;
  std::vector<std::vector<std::size_t>> table;
  std::vector<std::uint64_t> distances;
};
using TextValue = std::shared_ptr<const Listing>;

using Value = std::variant<Integer, SquareRoot, bool, Element, MatrixValue, GroupValue, TextValue>;

Value make_matrix(const FacetMatrix& entries, bool is_sum);
Value make_text(std::string text);
GroupValue make_group(std::vector<Element> generators);
GroupValue make_group(PointGroup group);

/// A value and the place where it was written. Each conversion fails with an error at that place.
struct Operand {
  Value value;
  SourceRange range;

  template <typename Type>
  const Type* get() const {
    return std::get_if<Type>(&value);
  }

  const Integer& integer() const;
  Facet facet() const;
  /// A facet or a centre.
  Point point() const;
  /// Also of a permutation matrix, read in row form.
  Element element() const;
  /// Also of an element, in row form.
  std::shared_ptr<const FacetMatrix> matrix() const;
  /// Also of an element: the group of its powers.
  GroupValue group() const;

  /// "a number", "an element" and so on.
  const char* type_name() const;
  [[noreturn]] void type_error(std::string_view wanted, std::string fix = {}) const;
};

}  // namespace rubik::group

#include "group/calculator/value.h"

namespace rubik::group {

Value make_matrix(const FacetMatrix& entries, bool is_sum) {
  return MatrixValue{std::make_shared<const FacetMatrix>(entries), is_sum};
}

Value make_text(std::string text) {
  return std::make_shared<const Listing>(Listing{std::move(text)});
}

GroupValue make_group(std::vector<Element> generators) {
  PointGroup group;
  for (const Element& generator : generators) group.add(points_of(generator));
  return std::make_shared<const Subgroup>(Subgroup{std::move(generators), std::move(group)});
}

GroupValue make_group(PointGroup group) {
  std::vector<Element> generators;
  for (const Points& generator : group.generators()) generators.push_back(element_of(generator));
  return std::make_shared<const Subgroup>(Subgroup{std::move(generators), std::move(group)});
}

const Integer& Operand::integer() const {
  if (get<Integer>() == nullptr) type_error(tr_in("type", "a whole number"));
  return *get<Integer>();
}

Facet Operand::facet() const {
  const std::int64_t number = integer().to_int64().value_or(-1);
  if (number < 0 || number >= std::int64_t{kFacetCount}) {
    fail(range, tr("there is no such facet"), tr("facets are numbered from 0 to 47"));
  }
  return static_cast<Facet>(number);
}

Point Operand::point() const {
  const std::int64_t number = integer().to_int64().value_or(-1);
  if (number < 0 || number >= std::int64_t{kPointCount}) {
    fail(range, tr("there is no such facet"), tr(kPointNumbers));
  }
  return static_cast<Point>(number);
}

Element Operand::element() const {
  if (const auto* element = get<Element>()) return *element;
  if (const auto* matrix = get<MatrixValue>()) {
    if (const auto permutation = as_permutation(*matrix->entries)) return {*permutation};
    fail(range, tr("an element is needed here, and this is not a permutation matrix"));
  }
  type_error(tr_in("type", "an element"),
             get<TextValue>() ? tr("standard notation is read by alg(\"R U\")") : "");
}

std::shared_ptr<const FacetMatrix> Operand::matrix() const {
  if (const auto* matrix = get<MatrixValue>()) return matrix->entries;
  if (get<Element>() == nullptr) {
    type_error(tr_in("type", "an element or a matrix"),
               get<Integer>() ? tr("the identity is E") : "");
  }
  return std::make_shared<const FacetMatrix>(matrix_of(get<Element>()->permutation));
}

GroupValue Operand::group() const {
  if (const auto* group = get<GroupValue>()) return *group;
  if (!get<Element>()) type_error(tr_in("type", "a group"), tr("a group is written <R, U>"));
  return make_group(std::vector{*get<Element>()});
}

const char* Operand::type_name() const {
  constexpr std::array<Message, std::variant_size_v<Value>> kNames{
      tr_later("type", "a number"),      tr_later("type", "a square root"),
      tr_later("type", "true or false"), tr_later("type", "an element"),
      tr_later("type", "a matrix"),      tr_later("type", "a group"),
      tr_later("type", "text")};
  return tr(kNames[value.index()]);
}

void Operand::type_error(std::string_view wanted, std::string fix) const {
  fail(range,
       // Translators: such as "a number" and "a matrix".
       tr("{wanted} is needed here, but this is {found}", "wanted"_a = wanted,
          "found"_a = type_name()),
       std::move(fix));
}

}  // namespace rubik::group

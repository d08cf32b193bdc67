#include "group/calculator/functions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "group/calculator/arithmetic.h"
#include "group/calculator/evaluator.h"
#include "group/calculator/listing.h"
#include "rubik/group/exports.h"

namespace rubik::group {
namespace {

constexpr std::int64_t kMaxListedElements = 10'000;
constexpr std::int64_t kMaxTableElements = 128;
constexpr std::uint32_t kLargestTrialFactor = 100'000;

Value without_last_line_end(std::string text) {
  text.pop_back();
  return make_text(std::move(text));
}

/// The generators of a group or of an element's powers, labelled as far as possible.
std::vector<Element> generators_of(const Operand& operand, const Evaluator& evaluator) {
  if (operand.get<Element>()) return {evaluator.labelled(operand)};
  return evaluator.current_generators(*operand.group());
}

Value call_order(const Call& call) {
  if (call[0].get<GroupValue>()) return call[0].group()->group.order();
  return Integer{order_of(points_of(call[0].element()))};
}

Value call_cycles(const Call& call) {
  Element element = call[0].element();
  element.label.clear();
  return element;
}

Value call_parity(const Call& call) {
  // Not translated: statements compare this value, and it can be saved.
  return make_text(is_odd(points_of(call[0].element())) ? "odd" : "even");
}

Value call_sign(const Call& call) { return Integer{is_odd(points_of(call[0].element())) ? -1 : 1}; }

std::shared_ptr<const FacetMatrix> matrix_with_note(const Call& call) {
  if (call[0].get<Element>() && moves_centres(*call[0].get<Element>())) {
    call.evaluator.note(
        tr("this element moves centres too, which a matrix of the 48 facets leaves out"));
  }
  return call[0].matrix();
}

Value call_matrix(const Call& call) { return MatrixValue{matrix_with_note(call)}; }

Value call_transpose(const Call& call) {
  return make_matrix(transposed(*matrix_with_note(call)), false);
}

Value call_norm(const Call& call) { return norm(*call[0].matrix()); }

Value call_trace(const Call& call) {
  const auto matrix = call[0].matrix();
  std::int64_t trace = 0;
  for (std::size_t i = 0; i < kFacetCount; ++i) trace += (*matrix)[i][i];
  return Integer{trace};
}

Value call_abelian(const Call& call) { return call[0].group()->group.is_abelian(); }

Value call_orbits(const Call& call) {
  std::vector<std::string> orbits;
  for (const std::vector<Facet>& orbit : call[0].group()->group.orbits()) {
    orbits.push_back(fmt::format("{{{}}}", fmt::join(orbit, " ")));
  }
  return make_text(orbits.empty() ? "{}" : fmt::format("{}", fmt::join(orbits, " ")));
}

Value call_stabiliser(const Call& call) {
  const GroupValue whole = call[0].group();
  std::vector<Point> points;
  for (const Operand& argument : call.arguments.subspan(1)) points.push_back(argument.point());
  return make_group(whole->group.stabiliser(points));
}

Value call_derived(const Call& call) {
  return make_group(call[0].group()->group.derived_subgroup());
}

Value call_elements(const Call& call) {
  limit_order(call[0], kMaxListedElements,
              tr_later("this group has {order} elements, and at most {limit} are listed"));
  return std::make_shared<const Listing>(list_elements(generators_of(call[0], call.evaluator)));
}

Value call_table(const Call& call) {
  limit_order(call[0], kMaxTableElements,
              tr_later("this group has {order} elements, and at most {limit} are put in a table"));
  Listing listing = multiplication_table(generators_of(call[0], call.evaluator));
  if (!has_short_labels(listing)) {
    call.evaluator.note(
        tr("elements are numbered from 1, in the order in which elements() lists them"));
  }
  return std::make_shared<const Listing>(std::move(listing));
}

Value call_factors(const Call& call) {
  Integer rest = call[0].integer();
  if (rest.is_negative() || rest.is_zero()) fail(call[0].range, tr("this is not positive"));
  std::vector<std::string> factors;
  for (std::uint32_t prime = 2; prime <= kLargestTrialFactor && rest != Integer{1}; ++prime) {
    int exponent = 0;
    for (; rest.modulo(prime) == 0; ++exponent) {
      call.evaluator.stop_if_asked(call[0].range);
      rest = rest.divided_by(Integer{prime}).quotient;
    }
    if (exponent == 1) factors.push_back(std::to_string(prime));
    if (exponent > 1) factors.push_back(fmt::format("{}^{}", prime, exponent));
  }
  if (rest.digit_count() > 10) {
    call.evaluator.note(tr("the last factor has no divisor up to {limit}, but may not be prime",
                           "limit"_a = kLargestTrialFactor));
  }
  if (rest != Integer{1} || factors.empty()) factors.push_back(rest.to_string());
  return make_text(fmt::format("{}", fmt::join(factors, " * ")));
}

Value call_csv(const Call& call) { return without_last_line_end(to_csv(*call[0].matrix())); }

Value call_gap(const Call& call) {
  return without_last_line_end(to_gap(generators_of(call[0], call.evaluator)));
}

/// A usage with no word to translate.
constexpr Message code(const char* text) { return {nullptr, text}; }

constexpr std::array<Function, 23> kFunctions{{
    {"order", call_order, tr_later("order(g) or order(<g, h>)"),
     tr_later("How often g must be done to come back, or how many elements a group has."),
     "order(R U)"},
    {"cycles", call_cycles, code("cycles(g)"),
     tr_later("The cycles in which the facets move, and the centres, 48 to 53, if they do."),
     "cycles(F)"},
    {"pieces", call_pieces, code("pieces(g)"),
     tr_later("Which corners, edges and centres cycle, twist and flip."), "pieces([R, U])"},
    {"parity", call_parity, code("parity(g)"),
     tr_later("Whether g is an even or an odd number of swaps of facets and centres."),
     "parity(F)"},
    {"sign", call_sign, code("sign(g)"), tr_later("1 if g is even, -1 if it is odd."), "sign(R U)"},
    {"alg", call_alg, code("alg(\"R U R'\")"),
     tr_later("Reads standard notation, which runs from left to right, with slices, wide turns and "
              "rotations."),
     "alg(\"R U R' U R U2 R'\")"},
    {"solve", call_solve, tr_later("solve(g) or solve(g, G)"),
     tr_later("Writes g as a product of turns, or of the generators of G; or says why it is none."),
     "solve((1 33)(6 17))", 1, 2},
    {"shortest", call_shortest, tr_later("shortest(g) or shortest(g, G)"),
     tr_later("Writes g with the fewest quarter turns, or generators of G and their inverses. With "
              "htm as a last argument, any power counts as one."),
     "shortest([R, U]^5)", 1, 3},
    {"distances", call_distances, code("distances(G)"),
     tr_later("How many elements of a small group need 0, 1, 2 and more generators or their "
              "inverses. With htm as a last argument, any power counts as one."),
     "distances(<R^2, U^2, F^2>)", 1, 2, true},
    {"matrix", call_matrix, code("matrix(g)"),
     tr_later("Row i has its 1 in the column where facet i goes."), "matrix(F)"},
    {"colmatrix", call_transpose, code("colmatrix(g)"),
     tr_later("Column i has its 1 in the row where facet i goes. These multiply as elements do."),
     "colmatrix(R) colmatrix(U) == colmatrix(R U)"},
    {"transpose", call_transpose, code("transpose(M)"), tr_later("Exchanges rows and columns."),
     "transpose(F) == F^-1"},
    {"norm", call_norm, code("norm(M)"),
     tr_later("The Frobenius norm: the root of the sum of the squared entries."), "norm(F^4 - E)"},
    {"trace", call_trace, code("trace(M)"),
     tr_later("The sum of the diagonal: how many facets an element fixes."), "trace(F)"},
    {"abelian", call_abelian, code("abelian(<g, h>)"),
     tr_later("Whether all the elements of a group commute."), "abelian(<R, L>)"},
    {"orbits", call_orbits, code("orbits(<g, h>)"),
     tr_later("The sets of facets that a group mixes, without fixed ones."), "orbits(<R, U>)"},
    {"elements", call_elements, code("elements(<g, h>)"), tr_later("Lists a small group."),
     "elements(<R^2, U^2>)"},
    {"table", call_table, code("table(<g, h>)"),
     tr_later("A small group's multiplication table: row times column."), "table(<R^2, L>)"},
    {"stabiliser", call_stabiliser, code("stabiliser(G, 0, 1)"),
     tr_later("The subgroup that leaves these facets in place."), "order(stabiliser(<R, U>, 0, 1))",
     2, 1 + kPointCount},
    {"derived", call_derived, code("derived(G)"),
     tr_later("The subgroup that all commutators generate."), "order(derived(<R, U>))"},
    {"factors", call_factors, code("factors(n)"), tr_later("A number as a product of primes."),
     "factors(order(<R, U>))"},
    {"csv", call_csv, code("csv(M)"), tr_later("A matrix as comma-separated values."), "csv(F)"},
    {"gap", call_gap, code("gap(<g, h>)"), tr_later("A group's generators as input for GAP."),
     "gap(<R, U>)"},
}};

}  // namespace

void limit_order(const Operand& operand, std::int64_t limit, Message refusal) {
  const Integer order = operand.group()->group.order();
  if (order.to_int64().value_or(INT64_MAX) > limit) {
    refuse(operand.range, tr(refusal, "order"_a = order.to_string(), "limit"_a = limit));
  }
}

bool counts_any_power(const Call& call, std::size_t place) {
  if (place >= call.arguments.size()) return false;
  const auto* text = call[place].get<TextValue>();
  const std::string metric = text != nullptr ? (*text)->text : "";
  if (metric != "qtm" && metric != "htm") fail(call[place].range, tr("the metric is qtm or htm"));
  return metric == "htm";
}

std::span<const Function> all_functions() { return kFunctions; }

const Function* find_function(std::string_view name) {
  if (name == "stabilizer") name = "stabiliser";
  const auto* found = std::ranges::find(kFunctions, name, &Function::name);
  return found != kFunctions.end() ? found : nullptr;
}

}  // namespace rubik::group

#pragma once

#include <functional>

#include "rubik/solver/solve.h"

namespace rubik::solver {

/// Reports every sequence of exactly `length` turns, 0 to 28, that solves the position and in which
/// no turns cancel or merge. Turns of opposite faces commute, so U, R and F come before D, L and B;
/// in quarter turns, a half turn is two clockwise ones. Those that pass through the solved cube are
/// among them.
///
/// `found` is called on any thread, one call at a time, in an order that depends on the table but
/// not on the threads. The outcome is Done once all are reported, even none, or `found` returns
/// false. Tables, limits and progress are as for shortest(), but Progress::best has no moves.
Outcome for_each_solution(const Permutation& position, int length, TableSource& tables,
                          const Request& request, const std::function<bool(const Moves&)>& found);

}  // namespace rubik::solver

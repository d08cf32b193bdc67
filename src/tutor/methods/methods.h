#pragma once

#include <memory>
#include <vector>

#include "tutor/methods/cfop/cases.h"
#include "tutor/methods/method.h"

namespace rubik::tutor {

/// Every method, in the order in which they are learnt. CFOP takes a copy of `algorithms`.
std::vector<std::shared_ptr<const Method>> methods(const cfop::Algorithms& algorithms = {});
/// Null if there is none.
std::shared_ptr<const Method> method_with_id(std::string_view id,
                                             const cfop::Algorithms& algorithms = {});

}  // namespace rubik::tutor

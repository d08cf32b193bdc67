// CFOP: the cross, the first two layers a pair at a time, then OLL and PLL.
#pragma once

#include <memory>

#include "tutor/methods/cfop/cases.h"
#include "tutor/methods/method.h"

namespace rubik::tutor::cfop {

/// How many algorithms OLL and PLL may each take.
enum class Looks : std::uint8_t { One, Two };

std::shared_ptr<const Method> make_method(Looks looks, Algorithms algorithms);

}  // namespace rubik::tutor::cfop

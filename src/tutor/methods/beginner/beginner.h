// The layer-by-layer method. The public headers of this library are its own view of itself.
#pragma once

#include <memory>

#include "tutor/methods/method.h"

namespace rubik::tutor {

/// The detail of each of its steps is a tutor::Step.
const std::shared_ptr<const Method>& beginner_method();

}  // namespace rubik::tutor

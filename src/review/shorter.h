// Ways that a solve could have been shorter.
#pragma once

#include "review/review.h"

namespace rubik::review {

/// For a review that has its steps and their details. Each finding lacks its time.
std::vector<Finding> shorter_ways(const Review& review, const tutor::cfop::Algorithms& algorithms,
                                  const std::stop_token& stop);

}  // namespace rubik::review

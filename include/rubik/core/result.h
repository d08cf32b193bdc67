#pragma once

#include <utility>
#include <variant>

namespace rubik {

/// A value or the reason why there is none. It follows std::expected, which needs C++23.
template <typename Value, typename Error>
class [[nodiscard]] Result {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a function returns either one as it is
  Result(Value value) : outcome_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : outcome_(std::in_place_index<1>, std::move(error)) {}
  // NOLINTEND(google-explicit-constructor)

  bool has_value() const { return outcome_.index() == 0; }
  explicit operator bool() const { return has_value(); }

  Value& operator*() & { return std::get<0>(outcome_); }
  const Value& operator*() const& { return std::get<0>(outcome_); }
  Value operator*() && { return std::get<0>(std::move(outcome_)); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }

  const Error& error() const { return std::get<1>(outcome_); }

 private:
  std::variant<Value, Error> outcome_;
};

}  // namespace rubik

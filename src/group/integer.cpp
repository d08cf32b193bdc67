#include "rubik/group/integer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace rubik::group {
namespace {

using LimbVector = std::vector<std::uint32_t>;

constexpr std::uint32_t kLimbBase = 1'000'000'000;
constexpr std::size_t kLimbDigits = 9;

LimbVector trimmed(LimbVector limbs) {
  while (!limbs.empty() && limbs.back() == 0) limbs.pop_back();
  return limbs;
}

bool is_smaller(const LimbVector& a, const LimbVector& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

/// `larger` plus or minus `smaller`, as `sign` is 1 or -1.
LimbVector limb_sum(LimbVector larger, const LimbVector& smaller, std::int64_t sign) {
  larger.push_back(0);
  std::int64_t carry = 0;
  for (std::size_t i = 0; i < larger.size(); ++i) {
    const std::int64_t sum = larger[i] + carry + (i < smaller.size() ? sign * smaller[i] : 0);
    carry = sum < 0 ? -1 : sum / kLimbBase;
    larger[i] = static_cast<std::uint32_t>(sum - carry * kLimbBase);
  }
  return trimmed(std::move(larger));
}

LimbVector limb_product(const LimbVector& a, const LimbVector& b) {
  LimbVector product(a.size() + b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j < b.size(); ++j) {
      carry += product[i + j] + std::uint64_t{a[i]} * b[j];
      product[i + j] = static_cast<std::uint32_t>(carry % kLimbBase);
      carry /= kLimbBase;
    }
    product[i + b.size()] = static_cast<std::uint32_t>(carry);
  }
  return trimmed(std::move(product));
}

/// How often `divisor` goes into `dividend`, which is less than kLimbBase times.
std::uint32_t quotient_limb(const LimbVector& dividend, const LimbVector& divisor) {
  std::uint32_t quotient = 0;
  for (std::uint32_t bit = 1U << 29U; bit != 0; bit >>= 1U) {
    if (!is_smaller(dividend, limb_product({quotient | bit}, divisor))) quotient |= bit;
  }
  return quotient;
}

}  // namespace

Integer::Integer(Limbs limbs, bool negative)
    : limbs_(trimmed(std::move(limbs))), negative_(negative && !limbs_.empty()) {}

Integer::Integer(std::int64_t value) : negative_(value < 0) {
  const auto bits = static_cast<std::uint64_t>(value);
  for (std::uint64_t rest = negative_ ? 0 - bits : bits; rest != 0; rest /= kLimbBase) {
    limbs_.push_back(static_cast<std::uint32_t>(rest % kLimbBase));
  }
}

std::optional<Integer> Integer::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  Limbs limbs((text.size() + kLimbDigits - 1) / kLimbDigits);
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::uint32_t& limb = limbs[(text.size() - 1 - i) / kLimbDigits];
    limb = 10 * limb + static_cast<std::uint32_t>(text[i] - '0');
  }
  return Integer{std::move(limbs), negative};
}

std::size_t Integer::digit_count() const {
  return is_zero() ? 1 : kLimbDigits * (limbs_.size() - 1) + std::to_string(limbs_.back()).size();
}

std::optional<std::int64_t> Integer::to_int64() const {
  if (limbs_.size() > 2) return std::nullopt;
  std::int64_t value = 0;
  for (std::size_t i = limbs_.size(); i-- > 0;) value = value * kLimbBase + limbs_[i];
  return negative_ ? -value : value;
}

std::string Integer::to_string() const {
  if (is_zero()) return "0";
  std::string text = fmt::format("{}{}", negative_ ? "-" : "", limbs_.back());
  for (std::size_t i = limbs_.size() - 1; i-- > 0;) text += fmt::format("{:09}", limbs_[i]);
  return text;
}

std::uint32_t Integer::modulo(std::uint32_t modulus) const {
  std::uint64_t rest = 0;
  for (std::size_t i = limbs_.size(); i-- > 0;) rest = (rest * kLimbBase + limbs_[i]) % modulus;
  return static_cast<std::uint32_t>(negative_ ? (modulus - rest) % modulus : rest);
}

Integer::Division Integer::divided_by(const Integer& divisor) const {
  assert(!divisor.is_zero());
  Limbs quotient(limbs_.size());
  Limbs rest;
  if (divisor.limbs_.size() == 1) {
    // factors() divides by a prime thousands of times.
    std::uint64_t carried = 0;
    for (std::size_t i = limbs_.size(); i-- > 0;) {
      carried = carried * kLimbBase + limbs_[i];
      quotient[i] = static_cast<std::uint32_t>(carried / divisor.limbs_[0]);
      carried %= divisor.limbs_[0];
    }
    rest.push_back(static_cast<std::uint32_t>(carried));
  } else {
    for (std::size_t i = limbs_.size(); i-- > 0;) {
      rest.insert(rest.begin(), limbs_[i]);
      rest = trimmed(std::move(rest));
      quotient[i] = quotient_limb(rest, divisor.limbs_);
      rest = limb_sum(std::move(rest), limb_product({quotient[i]}, divisor.limbs_), -1);
    }
  }
  return {{std::move(quotient), negative_ != divisor.negative_}, {std::move(rest), negative_}};
}

Integer Integer::operator-() const { return {limbs_, !negative_}; }

Integer operator+(const Integer& a, const Integer& b) {
  const bool swapped = is_smaller(a.limbs_, b.limbs_);
  const Integer& larger = swapped ? b : a;
  const Integer& smaller = swapped ? a : b;
  return {limb_sum(larger.limbs_, smaller.limbs_, a.negative_ == b.negative_ ? 1 : -1),
          larger.negative_};
}

Integer operator*(const Integer& a, const Integer& b) {
  return {limb_product(a.limbs_, b.limbs_), a.negative_ != b.negative_};
}

}  // namespace rubik::group

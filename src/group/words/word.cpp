#include "group/words/word.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace rubik::group {

int length_of(const Word& word, WordMetric metric) {
  std::int64_t length = 0;
  for (const Factor factor : word) {
    length += metric == WordMetric::AnyPower ? 1 : std::abs(factor.power);
  }
  return static_cast<int>(std::min<std::int64_t>(length, INT32_MAX));
}

Alphabet::Alphabet(std::vector<Points> generators) : generators_(std::move(generators)) {
  for (const Points& generator : generators_) {
    orders_.push_back(static_cast<std::int32_t>(order_of(generator)));
  }
}

Points Alphabet::value_of(Factor factor) const {
  Points square = generators_[factor.generator];
  if (factor.power < 0) square = inverted(square);
  Points value = kFixedPoints;
  for (int left = std::abs(factor.power); left > 0; left /= 2) {
    if (left % 2 != 0) value = composed(value, square);
    if (left > 1) square = composed(square, square);
  }
  return value;
}

Points Alphabet::value_of(const Word& word) const {
  Points value = kFixedPoints;
  for (const Factor factor : word) value = composed(value, value_of(factor));
  return value;
}

void Alphabet::append(Word& word, Factor factor) const {
  if (!word.empty() && word.back().generator == factor.generator) {
    factor.power += word.back().power;
    word.pop_back();
  }
  const std::int32_t order = orders_[factor.generator];
  while (2 * factor.power > order) factor.power -= order;
  while (2 * factor.power <= -order) factor.power += order;
  if (factor.power != 0) word.push_back(factor);
}

void Alphabet::append(Word& word, const Word& next) const {
  for (const Factor factor : next) append(word, factor);
}

void Alphabet::append_inverse(Word& word, const Word& next) const {
  for (std::size_t i = next.size(); i-- > 0;) append(word, {next[i].generator, -next[i].power});
}

std::vector<Step> Alphabet::steps(WordMetric metric, std::size_t enough) const {
  std::vector<Step> steps;
  std::set<Points> seen{kFixedPoints};
  std::vector<Points> powers = generators_;
  const auto add = [&](std::uint32_t generator, std::int32_t power, const Points& points) {
    if (seen.insert(points).second) steps.push_back({{generator, power}, points, inverted(points)});
  };
  // A generator is written by its own name, even if it is the inverse of another.
  for (std::uint32_t g = 0; g < powers.size(); ++g) add(g, 1, powers[g]);
  // Of generators that are equal, one will do.
  std::vector<std::uint32_t> in_use;
  in_use.reserve(steps.size());
  for (const Step& step : steps) in_use.push_back(step.factor.generator);
  for (std::int32_t power = 1; !in_use.empty(); ++power) {
    for (const std::uint32_t g : in_use) {
      add(g, power, powers[g]);
      add(g, -power, inverted(powers[g]));
      powers[g] = composed(powers[g], generators_[g]);
    }
    if (metric != WordMetric::AnyPower || steps.size() > enough) break;
    std::erase_if(in_use, [&](std::uint32_t g) { return 2 * (power + 1) > orders_[g]; });
  }
  return steps;
}

}  // namespace rubik::group

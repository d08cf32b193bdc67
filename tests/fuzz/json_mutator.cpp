#include <nlohmann/json.hpp>

#include <array>
#include <random>
#include <string>
#include <vector>

#include "fuzz/readers.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own mutator
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace rubik::fuzz {
namespace {

using nlohmann::json;

constexpr std::size_t kDeepestMutated = 8;
constexpr std::array kAwkwardValues{"null",
                                    "true",
                                    "false",
                                    "0",
                                    "1",
                                    "-1",
                                    "2",
                                    "47",
                                    "48",
                                    "255",
                                    "256",
                                    "0.5",
                                    "1e-320",
                                    "1e39",
                                    "-1e308",
                                    "2147483648",
                                    "[]",
                                    "[[]]",
                                    "{}",
                                    "\"\"",
                                    "\"%n\"",
                                    "\"\\u0000\"",
                                    "9223372036854775807",
                                    "18446744073709551615"};

void collect_values(json& value, std::vector<json*>& values, std::size_t depth = 0) {
  values.push_back(&value);
  if (!value.is_structured() || depth == kDeepestMutated) return;
  // A long list of numbers would otherwise draw most of the mutations.
  std::size_t taken = 0;
  for (json& child : value) {
    if (!child.is_number() || !value.is_array() || ++taken <= 3) {
      collect_values(child, values, depth + 1);
    }
  }
}

std::string mutated_bytes(std::string bytes, std::size_t max_size) {
  const std::size_t size = bytes.size();
  bytes.resize(std::max(size, max_size));
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
  return bytes;
}

void mutate_value(json& value, const json& other, std::minstd_rand& random) {
  if (random() % 4 == 0) {
    value = json::parse(kAwkwardValues[random() % kAwkwardValues.size()]);
  } else if (value.is_string()) {
    const auto text = value.get<std::string>();
    value = mutated_bytes(text, text.size() + 16);
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_number()) {
    value = random() % (2U << (random() % 20));
  } else if (value.is_structured() && !value.empty() && random() % 2 == 0) {
    value.erase(std::next(value.begin(), random() % value.size()));
  } else if (value.is_array() && !value.empty()) {
    value.push_back(json(value[random() % value.size()]));
  } else {
    value = json(other);
  }
}

}  // namespace

std::size_t mutate_bytes(std::uint8_t* data, std::size_t size, std::size_t max_size,
                         unsigned /*seed*/) {
  return LLVMFuzzerMutate(data, size, max_size);
}

std::size_t mutate_json(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed) {
  std::minstd_rand random{seed};
  json root = json::parse(data, data + size, nullptr, false);
  if (root.is_discarded() || random() % 8 == 0) return mutate_bytes(data, size, max_size, seed);

  std::vector<json*> values;
  collect_values(root, values);
  json& chosen = *values[random() % values.size()];
  mutate_value(chosen, *values[random() % values.size()], random);
  const std::string text = root.dump(-1, ' ', false, json::error_handler_t::replace);
  return text.size() > max_size ? size : text.copy(reinterpret_cast<char*>(data), max_size);
}

}  // namespace rubik::fuzz

// rubik-fuzz --reader=NAME [libFuzzer arguments]. libFuzzer passes over arguments that start "--".
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>
#include <utility>

#include "fuzz/readers.h"

namespace {

using Reader = void (*)(std::string_view);

constexpr std::array<std::pair<std::string_view, Reader>, 5> kReaders{{
    {"--reader=algorithm", rubik::fuzz::read_algorithm},
    {"--reader=macro", rubik::fuzz::read_macro},
    {"--reader=state", rubik::fuzz::read_state},
    {"--reader=statements", rubik::fuzz::read_statements},
    {"--reader=values", rubik::fuzz::read_values},
}};

Reader& chosen_reader() {
  static Reader reader = nullptr;
  return reader;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const std::string_view argument : std::span{*argv, *argv + *argc}) {
    for (const auto& [option, reader] : kReaders) {
      if (argument == option) chosen_reader() = reader;
    }
  }
  if (chosen_reader() != nullptr) return 0;
  std::fputs("Choose one of:\n", stderr);
  for (const auto& known : kReaders) std::fprintf(stderr, "  %s\n", known.first.data());
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_reader()({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)

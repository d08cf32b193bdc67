// rubik-fuzz --reader=NAME [libFuzzer arguments]. libFuzzer passes over arguments that start "--".
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>

#include "fuzz/readers.h"

namespace {

struct Target {
  const char* option;
  void (*read)(std::string_view);
  decltype(&rubik::fuzz::mutate_bytes) mutate = rubik::fuzz::mutate_bytes;
};

constexpr std::array kTargets{
    Target{"--reader=algorithm", rubik::fuzz::read_algorithm},
    Target{"--reader=cstimer", rubik::fuzz::read_timer_export, rubik::fuzz::mutate_json},
    Target{"--reader=macro", rubik::fuzz::read_macro},
    Target{"--reader=photo", rubik::fuzz::read_photo},
    Target{"--reader=reconstruction", rubik::fuzz::read_reconstruction},
    Target{"--reader=saved", rubik::fuzz::read_saved_file, rubik::fuzz::mutate_json},
    Target{"--reader=state", rubik::fuzz::read_state},
    Target{"--reader=statements", rubik::fuzz::read_statements},
    Target{"--reader=timers", rubik::fuzz::read_timer_export},
    Target{"--reader=values", rubik::fuzz::read_values},
};

const Target*& chosen_target() {
  static const Target* target = nullptr;
  return target;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const std::string_view argument : std::span{*argv, *argv + *argc}) {
    for (const Target& target : kTargets) {
      if (argument == target.option) chosen_target() = &target;
    }
  }
  if (chosen_target() != nullptr) return 0;
  std::fputs("Choose one of:\n", stderr);
  for (const Target& target : kTargets) std::fprintf(stderr, "  %s\n", target.option);
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target()->read({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  return chosen_target()->mutate(data, size, max_size, seed);
}
// NOLINTEND(readability-identifier-naming)

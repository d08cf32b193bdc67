#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/temporary_folder.h"

namespace rubik::test {

struct Outcome {
  /// The exit status, or 128 plus the signal that ended the program.
  int status = 0;
  std::string out;
  std::string err;
};

std::vector<std::string> lines_of(const std::string& text);

/// Runs the real rubik-cli in a temporary folder, whose subfolders config, data and cache are its
/// XDG folders. They last from one run to the next.
class Program : public TemporaryFolder {
 public:
  /// Standard input comes from here instead, if this is set.
  std::filesystem::path input_file;

  /// Standard output goes to `output` instead, if that is given.
  Outcome run(std::vector<std::string> arguments, std::string_view input = {},
              const std::filesystem::path& output = {}) const;
};

/// One run in a folder of its own.
Outcome run_cli(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace rubik::test

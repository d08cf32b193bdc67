// How `apply` and `macro` read a macro file.
#pragma once

#include <string>

#include "cli/command.h"
#include "rubik/notation/macro.h"

namespace rubik::cli {

/// The flags -F, --swap-case, --skip-unknown and --scheme.
class MacroFlags {
 public:
  void declare(Options& options);

  /// The macro in `file`, or on standard input for "-". Its warnings are shown.
  Result<notation::Macro, Failure> read(Console& console, const std::string& file) const;

 private:
  notation::MacroOptions options_;
  std::string scheme_ = "classic";
};

}  // namespace rubik::cli

#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace rubik::test {

/// A program running beside the test, which is killed with all that it started if it outlives this
/// or the test.
class Process {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// `variables` are "NAME=value", or a bare name to remove.
  Process(std::vector<std::string> arguments, std::vector<std::string> variables,
          const std::filesystem::path& folder);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// The next line of its standard output or error; empty at their end or at the deadline.
  std::optional<std::string> read_line(Deadline deadline);
  /// All the lines up to their end or the deadline.
  std::vector<std::string> read_lines(Deadline deadline);
  void send(int signal) const;
  /// Sends `signal`, unless that is 0, and gives the exit status or 128 plus the fatal signal.
  /// If it does not end in time, it is killed and this throws.
  int finish(int signal = 0);

 private:
  /// Kills all that is left of it and of what it started, and gives its wait status.
  int reap();

  std::string command_;
  pid_t id_ = 0;
  int output_ = -1;
  std::string unread_;
};

/// When to give up a wait that begins now.
Process::Deadline patience();

}  // namespace rubik::test

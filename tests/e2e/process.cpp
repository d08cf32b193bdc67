#include "e2e/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "support/wait.h"

namespace rubik::test {

constexpr int kPatienceSeconds = 30;

Process::Deadline patience() {
  return std::chrono::steady_clock::now() + std::chrono::seconds{kPatienceSeconds};
}

Process::Process(std::vector<std::string> arguments, std::vector<std::string> variables,
                 const std::filesystem::path& folder)
    : command_(fmt::format("`{}`", fmt::join(arguments, " "))) {
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error{"cannot make a pipe"};
  // Room enough that the program does not wait while the test is busy sending it input.
  fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
  // So that what the program starts can be waited for too.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  id_ = fork();
  if (id_ < 0) throw std::runtime_error{"cannot start " + arguments.front()};
  if (id_ == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (std::string& variable : variables) putenv(variable.data());
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    if (chdir(folder.c_str()) == 0) execvp(words.front(), words.data());
    std::perror(words.front());
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
}

Process::~Process() {
  close(output_);
  try {
    if (id_ > 0) finish(SIGTERM);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
}

std::optional<std::string> Process::read_line(Deadline deadline) {
  while (unread_.find('\n') == std::string::npos) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd watched{output_, POLLIN, 0};
    if (poll(&watched, 1, std::max(static_cast<int>(left.count()), 0)) <= 0) return std::nullopt;
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    unread_.append(bytes.data(), count);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

std::vector<std::string> Process::read_lines(Deadline deadline) {
  // read_line() gives what has come even after its deadline, so a flood would never end.
  const Deadline limit = std::max(deadline, patience());
  std::vector<std::string> lines;
  while (auto line = read_line(deadline)) {
    if (Deadline::clock::now() > limit) {
      throw std::runtime_error{"timed out waiting for " + command_ + " to stop writing"};
    }
    lines.push_back(std::move(*line));
  }
  return lines;
}

void Process::send(int signal) const { kill(id_, signal); }

int Process::finish(int signal) {
  if (signal != 0) kill(id_, signal);
  const auto has_ended = [this] {
    siginfo_t end{};
    return waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid != 0;
  };
  try {
    wait_until(command_ + " to end", has_ended, kPatienceSeconds);
  } catch (const std::runtime_error&) {
    reap();
    throw;
  }
  const int status = reap();
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int Process::reap() {
  const pid_t group = std::exchange(id_, 0);
  kill(-group, SIGKILL);
  int status = 0;
  wait_until(command_ + " to die", [&] { return waitpid(group, &status, WNOHANG) != 0; });
  wait_until("what " + command_ + " started to die",
             [&] { return waitpid(-group, nullptr, WNOHANG) < 0; });
  return status;
}

}  // namespace rubik::test

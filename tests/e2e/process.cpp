#include "e2e/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <utility>

namespace rubik::test {

Process::Deadline patience() { return std::chrono::steady_clock::now() + std::chrono::seconds{30}; }

Process::Process(std::vector<std::string> arguments, std::vector<std::string> variables,
                 const std::filesystem::path& folder) {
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
  if (id_ > 0) finish(SIGTERM);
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

int Process::finish(int signal) {
  if (signal != 0) kill(id_, signal);
  const Deadline deadline = patience();
  for (siginfo_t end{}; std::chrono::steady_clock::now() < deadline;) {
    if (waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid != 0) break;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  const pid_t group = std::exchange(id_, 0);
  kill(-group, SIGKILL);
  int status = 0;
  waitpid(group, &status, 0);
  while (waitpid(-group, nullptr, 0) > 0) continue;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace rubik::test

#include "storage/system.h"

#ifdef _WIN32
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <sys/stat.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <string>

namespace rubik::storage::system {
namespace {

int flags_of(Access access) {
  switch (access) {
    case Access::Read: return O_RDONLY;
    case Access::WriteExisting: return O_WRONLY;
    case Access::WriteNew: return O_WRONLY | O_CREAT | O_EXCL;
    case Access::Append: return O_WRONLY | O_APPEND;
    case Access::Lock: break;
  }
  return O_RDWR | O_CREAT;
}

}  // namespace

#ifdef _WIN32

namespace {

unsigned block_size(std::size_t size) { return std::min<std::size_t>(size, 1U << 30U); }

}  // namespace

int open_file(const std::filesystem::path& path, Access access) {
  return _wopen(path.c_str(), flags_of(access) | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

bool wait_for_bytes(int /*file*/, int /*milliseconds*/) { return true; }

std::ptrdiff_t read_some(int file, std::span<char> buffer) {
  return _read(file, buffer.data(), block_size(buffer.size()));
}

std::ptrdiff_t write_some(int file, std::string_view bytes) {
  return _write(file, bytes.data(), block_size(bytes.size()));
}

bool flush_to_disk(int file) { return _commit(file) == 0; }

bool close_file(int file) { return _close(file) == 0; }

bool try_lock(int file) {
  OVERLAPPED from_start{};
  return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(file)),
                    LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &from_start) ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  // An open file cannot be replaced, and virus scanners open new files for a moment.
  for (int attempt = 0; attempt < 20; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return {};
    }
    const DWORD error = GetLastError();
    if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) {
      return {static_cast<int>(error), std::system_category()};
    }
    Sleep(25);
  }
  return std::make_error_code(std::errc::device_or_resource_busy);
}

std::filesystem::path environment_path(std::string_view name) {
  const wchar_t* value = _wgetenv(std::wstring{name.begin(), name.end()}.c_str());
  return value != nullptr ? value : L"";
}

std::filesystem::path executable_path() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

std::vector<std::string> command_line(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 0; index < count; ++index) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, nullptr, 0, nullptr, nullptr);
    std::string& argument = arguments.emplace_back(size, '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, argument.data(), size, nullptr, nullptr);
    argument.pop_back();
  }
  LocalFree(wide);
  return arguments;
}

#else

int open_file(const std::filesystem::path& path, Access access) {
  const int waiting = access == Access::Read ? O_NONBLOCK : 0;
  return open(path.c_str(), flags_of(access) | waiting | O_CLOEXEC, 0666);
}

bool wait_for_bytes(int file, int milliseconds) {
  pollfd wanted{.fd = file, .events = POLLIN};
  return poll(&wanted, 1, milliseconds) > 0;
}

std::ptrdiff_t read_some(int file, std::span<char> buffer) {
  return read(file, buffer.data(), buffer.size());
}

std::ptrdiff_t write_some(int file, std::string_view bytes) {
  return write(file, bytes.data(), bytes.size());
}

bool flush_to_disk(int file) { return fsync(file) == 0 || errno == EINVAL; }

bool close_file(int file) { return close(file) == 0; }

bool try_lock(int file) { return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  if (const int folder = open_file(to.parent_path(), Access::Read); folder >= 0) {
    flush_to_disk(folder);
    close_file(folder);
  }
  return error;
}

std::filesystem::path environment_path(std::string_view name) {
  const char* value = std::getenv(std::string{name}.c_str());
  return value != nullptr ? value : "";
}

std::filesystem::path executable_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

std::vector<std::string> command_line(int argc, char** argv) { return {argv, argv + argc}; }

#endif

}  // namespace rubik::storage::system

// Reading and writing that loses nothing when the program is killed or the disk is full.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "rubik/core/result.h"

namespace rubik::storage {

struct FileError {
  /// For the user: "cannot write /home/a/b.json: the disk is full".
  std::string message;
  /// Comparable with std::errc.
  std::error_code code;
};

/// "cannot `action` `path`: ", then the cause in plain words.
FileError file_error(std::string_view action, const std::filesystem::path& path,
                     std::error_code code);

/// A file of more than `max_bytes` gives std::errc::file_too_large.
Result<std::string, FileError> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Whatever happens, `path` holds either all that it held or all of `bytes`. Missing folders are
/// made, a link is followed, permissions are kept, and a read-only file is refused. It waits for
/// the disk, so keep it off a thread that draws.
[[nodiscard]] std::optional<FileError> write_atomically(const std::filesystem::path& path,
                                                        std::string_view bytes);
/// The same, from `parts` in their order.
[[nodiscard]] std::optional<FileError> write_atomically(const std::filesystem::path& path,
                                                        std::span<const std::string_view> parts);

/// Has one holder at a time, among threads and processes, and ends with a process that is killed.
class FileLock {
 public:
  /// `path` is a file that serves only as the lock; it is made, and stays. If another holder keeps
  /// it for `wait_ms`, the error is std::errc::device_or_resource_busy.
  static Result<FileLock, FileError> acquire(const std::filesystem::path& path, int wait_ms = 0);

  FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileLock& operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace rubik::storage

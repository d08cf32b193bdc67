// What the program needs of files beyond rubik/storage/files.h.
#pragma once

#include <stop_token>

#include "rubik/storage/files.h"

namespace rubik::storage {

/// An error if `path` is a pipe or a device, which can keep whoever opens it waiting for ever.
std::optional<FileError> refuse_stream(std::string_view action, const std::filesystem::path& path);

/// As read_file, but a stop ends the wait for a pipe, with std::errc::operation_canceled.
Result<std::string, FileError> read_until_stopped(const std::filesystem::path& path,
                                                  std::size_t max_bytes,
                                                  const std::stop_token& stop);

/// Makes the file if need be, and waits for the disk. After a failure it is as it was.
[[nodiscard]] std::optional<FileError> append_to_file(const std::filesystem::path& path,
                                                      std::string_view bytes);

/// NAME.damaged-N, with the least N that is free.
std::filesystem::path unused_damaged_name(const std::filesystem::path& path);

}  // namespace rubik::storage

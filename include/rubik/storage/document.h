// Versioned JSON files: {"format": "rubik-settings", "version": 1, "data": ...}.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace rubik::storage {

using Json = nlohmann::json;

inline constexpr std::size_t kMaxDocumentBytes = std::size_t{256} << 20U;

struct Format {
  std::string_view name;
  /// The version written, and the newest that can be read.
  int version = 1;
};

/// Takes in a document's data. Returning false or throwing, as Json::at does, means that the data
/// are damaged, so a reader should publish nothing until it has read everything.
using Reader = std::function<bool(const Json& data, int version)>;

enum class Found : std::uint8_t { Missing, Loaded, Damaged, Newer, Unreadable };

struct LoadReport {
  Found found = Found::Missing;
  /// What to tell the user. Empty when all is well.
  std::string message;
};

struct SaveReport {
  bool saved = false;
  /// What to tell the user: why it was not saved, or that a damaged file was set aside first.
  std::string message;
};

// The program's own files. A damaged one is renamed NAME.damaged-N, and a newer or unreadable one
// is never written.

/// A missing file gives no message.
LoadReport load_document(const std::filesystem::path& path, Format format, const Reader& read);
SaveReport save_document(const std::filesystem::path& path, Format format, const Json& data);
/// Reads the file if there is one, then writes what `merged` gives, all under one lock, so that two
/// windows keep each other's data.
SaveReport update_document(const std::filesystem::path& path, Format format, const Reader& read,
                           const std::function<Json()>& merged);

// Files that the user names. Nothing is renamed, and nothing is made beside them.

LoadReport open_document(const std::filesystem::path& path, Format format, const Reader& read);
/// Replaces whatever is there, unless that is a newer version of `format`.
SaveReport export_document(const std::filesystem::path& path, Format format, const Json& data);

// The same without files. Messages call the text `source`.

LoadReport parse_document(std::string_view bytes, std::string_view source, Format format,
                          const Reader& read);
std::string print_document(Format format, const Json& data);

}  // namespace rubik::storage

#include "rubik/notation/text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <optional>
#include <system_error>

#include "notation/characters.h"
#include "notation/report.h"
#include "notation/shift_jis.h"

namespace rubik::notation {
namespace {

struct WideEncoding {
  std::size_t unit_bytes = 2;
  bool big_endian = false;
};

std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (bytes.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (bytes.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  // Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::array<std::size_t, 2> zeros{};
  const std::string_view start = bytes.substr(0, 256);
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
  const auto [few, many] = std::minmax(zeros[0], zeros[1]);
  if (many <= start.size() / 4 || few > many / 4) return std::nullopt;
  return WideEncoding{2, zeros[0] > zeros[1]};
}

std::string from_wide(std::string_view bytes, WideEncoding encoding) {
  const std::size_t size = encoding.unit_bytes;
  const auto unit_at = [&](std::size_t offset) {
    if (offset + size > bytes.size()) return kReplacementCharacter;
    char32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const char byte = bytes[offset + (encoding.big_endian ? i : size - 1 - i)];
      unit = unit << 8U | static_cast<unsigned char>(byte);
    }
    return unit;
  };
  std::string text;
  for (std::size_t offset = 0; offset < bytes.size(); offset += size) {
    char32_t code = unit_at(offset);
    if (code >> 10U == 0x36 && unit_at(offset + size) >> 10U == 0x37) {
      offset += size;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit_at(offset) & 0x3FFU));
    }
    append_utf8(text, code >> 11U == 0x1B || code >= kEndOfText ? kReplacementCharacter : code);
  }
  return text;
}

/// Latin-1 as Windows extends it (code page 1252).
std::string from_latin1(std::string_view bytes) {
  constexpr std::u32string_view kFrom80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(kFrom80.size() == 0x20);
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_utf8(text, code >= 0x80 && code < 0xA0 ? kFrom80[code - 0x80] : code);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    if (!character.is_valid()) return false;
    bytes.remove_prefix(character.bytes);
  }
  return true;
}

/// Western text such as R’U’R is often valid Shift-JIS too, so this looks for a pair of bytes that
/// it would not have: Japanese punctuation, kana and full-width letters, or a common kanji that
/// does not start with a curly quote or a dash.
bool looks_japanese(std::string_view bytes) {
  for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
    const auto lead = static_cast<unsigned char>(bytes[i]);
    const auto trail = static_cast<unsigned char>(bytes[i + 1]);
    if (lead < 0x81 || lead > 0x9F || trail < 0x40) continue;
    const bool is_western_punctuation =
        lead == 0x84 || lead == 0x85 || (lead >= 0x91 && lead < 0x98);
    if (!is_western_punctuation || trail >= 0x80) return true;
  }
  return false;
}

/// Cuts before each line end and comment; neither byte can be part of another character.
template <typename Visit>
void for_each_passage(std::string_view bytes, const Visit& visit) {
  while (!bytes.empty()) {
    const std::string_view passage = bytes.substr(0, bytes.find_first_of("\r\n#", 1));
    visit(passage);
    bytes.remove_prefix(passage.size());
  }
}

/// A file that has been through several editors can have UTF-8 turns and older comments.
std::string from_mixed(std::string_view bytes) {
  bool japanese = false;
  for_each_passage(bytes, [&](std::string_view passage) {
    japanese =
        japanese || (!is_utf8(passage) && looks_japanese(passage) && from_shift_jis(passage));
  });
  std::string text;
  for_each_passage(bytes, [&](std::string_view passage) {
    if (is_utf8(passage)) {
      text += passage;
      return;
    }
    const std::optional<std::string> converted = japanese ? from_shift_jis(passage) : std::nullopt;
    text += converted ? *converted : from_latin1(passage);
  });
  return text;
}

std::string with_plain_line_ends(std::string_view text) {
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // DOS's end of file
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const Character character = first_character(text);
    const std::size_t bytes = text.starts_with("\r\n") ? 2 : character.bytes;
    if (plain_form(character.code) == '\n') {
      plain += '\n';
    } else if (character.code != 0xFEFF) {
      plain += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return plain;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  if (const auto wide = wide_encoding_of(bytes))
    return with_plain_line_ends(from_wide(bytes, *wide));
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return is_utf8(bytes) ? with_plain_line_ends(bytes) : with_plain_line_ends(from_mixed(bytes));
}

Parsed<std::string> read_text(std::istream& input) {
  std::string bytes;
  std::string block(std::size_t{1} << 16U, '\0');
  while (input) {
    input.read(block.data(), static_cast<std::streamsize>(block.size()));
    bytes.append(block, 0, static_cast<std::size_t>(input.gcount()));
    if (bytes.size() > kMaxTextBytes) return size_refusal();
  }
  if (input.bad()) return Diagnostic{.cause = "it cannot be read to its end"};
  return decode_text(bytes);
}

Parsed<std::string> read_text_file(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    return Diagnostic{.cause = "there is no such file"};
  }
  if (is_directory(status)) return Diagnostic{.cause = "this is a folder, not a file"};
  std::ifstream file{path, std::ios::binary};
  if (!file) {
    return Diagnostic{.cause =
                          "it cannot be opened (" + std::generic_category().message(errno) + ")"};
  }
  return read_text(file);
}

}  // namespace rubik::notation

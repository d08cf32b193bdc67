#include "notation/converter.h"

#include <algorithm>

#include "notation/characters.h"

#ifdef _WIN32

// Declared here because windows.h would put its macros into the rest of this folder's unit.
extern "C" {
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned code_page, unsigned long flags,
                                                        const char* bytes, int size, wchar_t* wide,
                                                        int capacity);
__declspec(dllimport) int __stdcall WideCharToMultiByte(unsigned code_page, unsigned long flags,
                                                        const wchar_t* wide, int size, char* bytes,
                                                        int capacity, const char* substitute,
                                                        int* substituted);
}

namespace rubik::notation {
namespace {

std::wstring widened(std::string_view bytes, unsigned code_page) {
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(MultiByteToWideChar(code_page, 0, bytes.data(), size, wide.data(), size));
  // What is not Japanese comes out as a katakana dot, which is also a sign among turns.
  constexpr unsigned long kFailOnInvalidBytes = 8;
  if (MultiByteToWideChar(code_page, kFailOnInvalidBytes, bytes.data(), size, nullptr, 0) == 0) {
    std::ranges::replace(wide, L'\u30FB', L'\uFFFD');
  }
  return wide;
}

std::string narrowed(std::wstring_view wide, unsigned code_page) {
  const int size = static_cast<int>(wide.size());
  std::string bytes(4 * wide.size(), '\0');
  bytes.resize(WideCharToMultiByte(code_page, 0, wide.data(), size, bytes.data(), 4 * size, nullptr,
                                   nullptr));
  return bytes;
}

// Windows offers the code pages of UTF-16 and UTF-32 to .NET alone, so their units are moved here.

std::string in_native_order(std::string bytes, Encoding encoding) {
  if (encoding != kUtf16Big && encoding != kUtf32Big) return bytes;
  for (std::size_t end = encoding.unit_bytes; end <= bytes.size(); end += encoding.unit_bytes) {
    std::reverse(bytes.begin() + end - encoding.unit_bytes, bytes.begin() + end);
  }
  return bytes;
}

template <typename Unit>
std::basic_string<Unit> units_of(std::string_view bytes) {
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  bytes.copy(reinterpret_cast<char*>(units.data()), units.size() * sizeof(Unit));
  if (bytes.size() % sizeof(Unit) != 0) units += static_cast<Unit>(kReplacementCharacter);
  return units;
}

template <typename Unit>
std::string bytes_of(const std::basic_string<Unit>& units) {
  return {reinterpret_cast<const char*>(units.data()), units.size() * sizeof(Unit)};
}

}  // namespace

Converter::Converter(Encoding encoding) : encoding_(encoding) {}

std::string Converter::decode(std::string_view bytes) const {
  if (!encoding_.is_wide()) return narrowed(widened(bytes, encoding_.code_page), kUtf8.code_page);
  const std::string native = in_native_order(std::string{bytes}, encoding_);
  if (encoding_.unit_bytes == 2) return narrowed(units_of<wchar_t>(native), kUtf8.code_page);
  std::string text;
  for (const char32_t code : units_of<char32_t>(native)) {
    append_utf8(text, code >> 11U == 0x1B || code >= kEndOfText ? kReplacementCharacter : code);
  }
  return text;
}

std::optional<std::string> Converter::encode(std::string_view text) const {
  if (encoding_.unit_bytes == 4) {
    std::u32string codes;
    for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
      codes += first_character(text).code;
    }
    return in_native_order(bytes_of(codes), encoding_);
  }
  const std::wstring wide = widened(text, kUtf8.code_page);
  if (encoding_.is_wide()) return in_native_order(bytes_of(wide), encoding_);
  // Windows writes a look-alike for a character that it lacks.
  std::string bytes = narrowed(wide, encoding_.code_page);
  return decode(bytes) == text ? std::optional{std::move(bytes)} : std::nullopt;
}

}  // namespace rubik::notation

#else

#include <iconv.h>

#include <array>
#include <cstdint>

namespace rubik::notation {
namespace {

/// Null if the system lacks the encoding.
std::shared_ptr<void> open_descriptor(Encoding from, Encoding to) {
  iconv_t descriptor = iconv_open(to.name, from.name);
  if (reinterpret_cast<std::intptr_t>(descriptor) == -1) return nullptr;
  return {descriptor, iconv_close};
}

/// Moves characters from `input` to `output`, up to the first that cannot be converted.
void convert(const std::shared_ptr<void>& descriptor, std::string_view& input,
             std::string& output) {
  if (!descriptor) return;
  // A piece at a time, or a text of bad bytes would need room for all the rest at each of them.
  for (std::size_t used = 1; used > 0 && !input.empty(); input.remove_prefix(used)) {
    std::array<char, 1024> block{};
    const std::string_view piece = input.substr(0, block.size() / 4 - 1);
    char* in = const_cast<char*>(piece.data());
    char* out = block.data();
    std::size_t in_left = piece.size();
    std::size_t out_left = block.size();
    iconv(static_cast<iconv_t>(descriptor.get()), &in, &in_left, &out, &out_left);
    // Hebrew's converter holds a letter back, in case a vowel mark follows.
    iconv(static_cast<iconv_t>(descriptor.get()), nullptr, nullptr, &out, &out_left);
    output.append(block.data(), out);
    used = piece.size() - in_left;
  }
}

}  // namespace

Converter::Converter(Encoding encoding)
    : encoding_(encoding),
      decoder_(open_descriptor(encoding, kUtf8)),
      encoder_(open_descriptor(kUtf8, encoding)) {}

std::string Converter::decode(std::string_view bytes) const {
  std::string text;
  for (convert(decoder_, bytes, text); !bytes.empty(); convert(decoder_, bytes, text)) {
    const bool is_ascii = !encoding_.is_wide() && static_cast<unsigned char>(bytes[0]) < 0x80;
    append_utf8(text, is_ascii ? bytes[0] : kReplacementCharacter);
    bytes.remove_prefix(std::min(encoding_.unit_bytes, bytes.size()));
  }
  return text;
}

std::optional<std::string> Converter::encode(std::string_view text) const {
  std::string bytes;
  convert(encoder_, text, bytes);
  return text.empty() ? std::optional{std::move(bytes)} : std::nullopt;
}

}  // namespace rubik::notation

#endif

#include "notation/shift_jis.h"

#ifdef _WIN32

// Declared here because windows.h would put its macros into the rest of this folder's unit.
extern "C" __declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned code_page,
                                                                   unsigned long flags,
                                                                   const char* bytes, int size,
                                                                   wchar_t* wide, int capacity);

#include "notation/characters.h"

namespace rubik::notation {

std::optional<std::string> from_shift_jis(std::string_view bytes) {
  constexpr unsigned kCodePage = 932;
  constexpr unsigned long kFailOnInvalidCharacters = 8;
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(static_cast<std::size_t>(MultiByteToWideChar(kCodePage, kFailOnInvalidCharacters,
                                                           bytes.data(), size, wide.data(), size)));
  if (wide.empty()) return std::nullopt;
  std::string text;
  for (const wchar_t unit : wide) append_utf8(text, unit);  // the code page needs no surrogates
  return text;
}

}  // namespace rubik::notation

#else

#include <iconv.h>

#include <cstdint>

namespace rubik::notation {

std::optional<std::string> from_shift_jis(std::string_view bytes) {
  iconv_t converter = iconv_open("UTF-8", "CP932");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;

  std::string source{bytes};
  std::string text(3 * bytes.size(), '\0');
  char* in = source.data();
  char* out = text.data();
  std::size_t in_left = source.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace rubik::notation

#endif

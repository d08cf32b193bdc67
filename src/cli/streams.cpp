#include "cli/streams.h"

#ifdef _WIN32
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include <string>

namespace rubik::cli {
namespace {

bool write_bytes(std::FILE* stream, std::string_view bytes) {
  return bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
}

}  // namespace

#ifdef _WIN32

namespace {

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

}  // namespace

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void use_binary_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (!is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
}

bool write_text(std::FILE* stream, std::string_view text) {
  if (!is_terminal(stream)) return write_bytes(stream, text);
  // A console would read bytes in its own code page.
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  DWORD written = 0;
  WriteConsoleW(handle_of(stream), wide.data(), length, &written, nullptr);
  return true;
}

#else

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void use_binary_streams() {}

bool write_text(std::FILE* stream, std::string_view text) { return write_bytes(stream, text); }

#endif

}  // namespace rubik::cli

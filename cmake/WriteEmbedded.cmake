# Run with -P by rubik_embed: writes OUTPUT, which defines FUNCTION over the contents of FILES.

set(code "#include <cstdlib>\n#include <string_view>\n\n#include \"${HEADER}\"\n\n")
string(APPEND code "std::string_view ${FUNCTION}(std::string_view name) {\n")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND code "  if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
endforeach()
file(WRITE ${OUTPUT} "${code}  std::abort();\n}\n")

// What differs between Windows and the rest in a program's arguments and standard streams.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace rubik::cli {

/// The arguments after the program's name, as UTF-8.
std::vector<std::string> utf8_arguments(int argc, char** argv);

bool is_terminal(std::FILE* stream);

/// Stops Windows from changing line ends, and from taking byte 26 for the end, in pipes and files.
void use_binary_streams();

/// False, with errno set, if some of it was lost.
bool write_text(std::FILE* stream, std::string_view text);

}  // namespace rubik::cli

// Where the program's files are. No function here makes a folder.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rubik::storage {

/// Text is UTF-8 everywhere, but a path is UTF-16 on Windows: always convert with these.
std::filesystem::path path_from_utf8(std::string_view text);
std::string utf8_of(const std::filesystem::path& path);
/// The arguments after the program's name. Those that Windows passes to main() have lost every
/// character outside its code page.
std::vector<std::string> utf8_arguments(int argc, char** argv);

/// `rubik` under XDG_CONFIG_HOME, XDG_DATA_HOME and XDG_CACHE_HOME, or under the platform's own
/// folders where those are not set.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path cache_folder();

std::filesystem::path home_folder();
/// Empty if the system will not say.
std::filesystem::path executable_folder();
/// The example macros, found from the executable: installed, unpacked or in a build folder. Empty
/// if they are not there.
std::filesystem::path installed_macros_folder();

}  // namespace rubik::storage

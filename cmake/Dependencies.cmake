# Libraries that the logic and rubik-cli need: the system's copy, else a pinned download.

include(FetchContent)

# rubik_dependency(package owner/repository tag [find_package arguments...])
macro(rubik_dependency package repository tag)
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
    SYSTEM FIND_PACKAGE_ARGS ${ARGN})
  FetchContent_MakeAvailable(${package})
endmacro()

# Downloads sources without running a CMake build of theirs; sets <name>_SOURCE_DIR.
macro(rubik_download name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag}
    SOURCE_SUBDIR no-cmake-build)
  FetchContent_MakeAvailable(${name})
endmacro()

# The installed libraries need these three, so a downloaded copy is installed with them.
option(FMT_INSTALL "" ON)
option(GLM_BUILD_INSTALL "" ON)
option(JSON_Install "" ON)
option(GLM_BUILD_LIBRARY "" OFF)
option(INSTALL_GTEST "" OFF)

find_package(Threads REQUIRED)
rubik_dependency(fmt fmtlib/fmt 9.1.0 9)
rubik_dependency(glm g-truc/glm 1.0.1)
rubik_dependency(nlohmann_json nlohmann/json v3.11.3 3.11)
rubik_dependency(CLI11 CLIUtils/CLI11 v2.4.2 2.1)

if(RUBIK_TESTS)
  rubik_dependency(GTest google/googletest v1.15.2 1.12)
endif()

# Libraries that the logic and rubik-cli need: the system's copy, else a pinned download.

include(FetchContent)

# rubik_dependency(package owner/repository tag [find_package arguments...])
macro(rubik_dependency package repository tag)
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
    SYSTEM FIND_PACKAGE_ARGS ${ARGN})
  FetchContent_MakeAvailable(${package})
endmacro()

find_package(Threads REQUIRED)
rubik_dependency(fmt fmtlib/fmt 9.1.0 9)
rubik_dependency(glm g-truc/glm 1.0.1)
rubik_dependency(nlohmann_json nlohmann/json v3.11.2 3.11)
rubik_dependency(CLI11 CLIUtils/CLI11 v2.1.2 2.1)

if(RUBIK_TESTS)
  set(INSTALL_GTEST OFF)
  rubik_dependency(GTest google/googletest release-1.12.1 1.12)
endif()

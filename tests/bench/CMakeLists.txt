# Each folder here with a CMakeLists.txt is one subject's benchmark.

# rubik_benchmark(window libraries...) makes the program build/bin/window_bench.
function(rubik_benchmark name)
  add_executable(${name}_bench)
  rubik_folder_sources(${name}_bench)
  target_include_directories(${name}_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_bench PRIVATE ${ARGN})
endfunction()

file(GLOB subjects CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(subject IN LISTS subjects)
  cmake_path(GET subject PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

install_and_move(library Unspecified) # the latter has any downloaded dependency

file(READ ${SOURCE}/docs/library.md page)
foreach(language cpp cmake text)
  if(NOT page MATCHES "```${language}\n([^`]+)```")
    message(FATAL_ERROR "docs/library.md has no ${language} block")
  endif()
  set(${language}_block "${CMAKE_MATCH_1}")
endforeach()
file(WRITE ${WORK}/example/main.cpp "${cpp_block}")
file(WRITE ${WORK}/example/CMakeLists.txt "${cmake_block}")

run(${CMAKE_COMMAND} -S example -B build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${prefix})
run(${CMAKE_COMMAND} --build build)
run(${WORK}/build/example)
if(NOT output STREQUAL text_block)
  message(FATAL_ERROR "the program printed\n${output}but the manual says\n${text_block}")
endif()

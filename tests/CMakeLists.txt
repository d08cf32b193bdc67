include(GoogleTest)

foreach(suite IN LISTS modules ITEMS layout e2e)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${suite}/CMakeLists.txt)
    add_subdirectory(${suite})
  endif()
endforeach()

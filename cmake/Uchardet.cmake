# uchardet, which tells the code page of a text that is not Unicode: the system's copy, else a pinned
# download, which is compiled into rubik::notation.

find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet)
find_library(UCHARDET_LIBRARY uchardet)
if(UCHARDET_INCLUDE_DIR AND UCHARDET_LIBRARY)
  target_link_libraries(rubik_notation PRIVATE ${UCHARDET_LIBRARY})
else()
  rubik_download(uchardet https://gitlab.freedesktop.org/uchardet/uchardet.git v0.0.8)
  file(GLOB sources ${uchardet_SOURCE_DIR}/src/*.cpp ${uchardet_SOURCE_DIR}/src/LangModels/*.cpp)
  add_library(uchardet OBJECT ${sources})
  target_sources(rubik_notation PRIVATE $<TARGET_OBJECTS:uchardet>)
  set(UCHARDET_INCLUDE_DIR ${uchardet_SOURCE_DIR}/src)
endif()
target_include_directories(rubik_notation SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})

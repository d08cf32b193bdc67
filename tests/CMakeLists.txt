include(GoogleTest)

set(suites core notation group solver tutor geometry play storage control cli layout)
if(RUBIK_WINDOW)
  list(APPEND suites ui e2e)
endif()
foreach(suite IN LISTS suites)
  add_subdirectory(${suite})
endforeach()

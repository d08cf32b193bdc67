# Compiling is most of a test run, so only the code in which the tests spend their time is optimised.

# The rest of the suites' own code runs for less time than the optimiser would take over it.
set(hot_suites geometry_test scan_test)
get_property(all_suites GLOBAL PROPERTY RUBIK_TEST_PROGRAMS)
foreach(suite IN LISTS all_suites)
  if(NOT suite IN_LIST hot_suites)
    target_compile_options(${suite} PRIVATE "$<$<CONFIG:Release>:-O0;-U_FORTIFY_SOURCE>")
  endif()
endforeach()

# A build for AddressSanitizer is otherwise unoptimised, which makes these several times slower.
if(RUBIK_SANITIZERS MATCHES address)
  foreach(target rubik_core rubik_notation rubik_group rubik_geometry rubik_scan rubik_photo
                 ${hot_suites})
    if(TARGET ${target})
      target_compile_options(${target} BEFORE PRIVATE $<$<CONFIG:None,Debug>:-O1>)
    endif()
  endforeach()
  if(RUBIK_WINDOW)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/features/inside/logic/label_layout.cpp
      TARGET_DIRECTORY rubik_features PROPERTIES COMPILE_OPTIONS $<$<CONFIG:None,Debug>:-O1>)
  endif()
endif()

function(rubik_install_test name script)
  add_test(NAME Install.${name} COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${script} -DWINDOW=${RUBIK_WINDOW}
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
  set_tests_properties(Install.${name} PROPERTIES LABELS install TIMEOUT 300)
endfunction()

rubik_install_test(TheManualsProgramBuildsAndSolves library)
rubik_install_test(TheProgramsRunFromAMovedPrefix programs)

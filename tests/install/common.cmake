cmake_minimum_required(VERSION 3.25)

# run(command...): fails the test if the command fails; its standard output goes to `output`.
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK}
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN}: ${status}\n${output}${errors}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Installs the components, then moves them to `prefix`, so that a stored path would show.
function(install_and_move)
  foreach(component IN LISTS ARGN)
    run(${CMAKE_COMMAND} --install ${BUILD} --component ${component} --prefix ${WORK}/first)
  endforeach()
  file(RENAME ${WORK}/first ${prefix})
endfunction()

set(prefix "${WORK}/moved préfixe")
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
set(ENV{HOME} ${WORK}/home)
foreach(kind CONFIG DATA CACHE)
  set(ENV{XDG_${kind}_HOME} ${WORK}/home)
endforeach()

# Fails if PROGRAM loads a graphics library, directly or through another.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM}
  RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR missing)
if(NOT found MATCHES "/libc\\.")
  message(FATAL_ERROR "cannot list the libraries of ${PROGRAM}")
endif()
if("${found};${missing}" MATCHES "lib(E?GL|OpenGL|glfw|imgui|X11|xcb|wayland)[^;]*")
  message(FATAL_ERROR "${PROGRAM} loads ${CMAKE_MATCH_0}")
endif()

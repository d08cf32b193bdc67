# One unit, since the searches are fast only where their parts are inlined into each other, and
# another for the finder.
rubik_library(solver ONE_UNIT PUBLIC rubik::core PRIVATE rubik::i18n rubik::platform Threads::Threads)
file(GLOB finder CONFIGURE_DEPENDS finder/*.cpp)
set_source_files_properties(${finder} PROPERTIES UNITY_GROUP rubik_solver_finder)

# Without full optimisation, making the tables of every run takes too long even for debugging.
target_compile_options(rubik_solver PRIVATE -O2)

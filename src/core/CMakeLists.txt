rubik_library(core)

rubik_library(play PUBLIC rubik::core PRIVATE fmt::fmt)

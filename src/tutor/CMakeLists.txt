rubik_library(tutor PUBLIC rubik::core PRIVATE fmt::fmt)

rubik_library(group PUBLIC rubik::core rubik::notation PRIVATE fmt::fmt)

rubik_library(tutor ONE_UNIT PUBLIC rubik::core PRIVATE rubik::i18n rubik::notation rubik::solver)

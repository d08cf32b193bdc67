rubik_library(review ONE_UNIT PUBLIC rubik::core rubik::i18n rubik::notation rubik::play rubik::tutor
  PRIVATE rubik::solver)

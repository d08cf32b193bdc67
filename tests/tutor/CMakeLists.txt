rubik_test(tutor rubik::tutor rubik::i18n rubik::notation rubik::review)

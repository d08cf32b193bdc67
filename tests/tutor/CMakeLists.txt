rubik_test(tutor rubik::tutor)

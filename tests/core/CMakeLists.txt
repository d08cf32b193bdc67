rubik_test(core rubik::core)

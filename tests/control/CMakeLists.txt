rubik_test(control rubik::control)

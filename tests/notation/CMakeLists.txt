rubik_test(notation rubik::notation)

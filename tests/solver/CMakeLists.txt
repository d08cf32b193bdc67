rubik_test(solver rubik::solver)

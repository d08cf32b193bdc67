rubik_test(group rubik::group)

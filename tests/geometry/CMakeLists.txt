rubik_test(geometry rubik::geometry)

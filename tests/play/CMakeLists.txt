rubik_test(play rubik::play)

rubik_test(storage rubik::storage)

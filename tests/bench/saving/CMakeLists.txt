rubik_benchmark(saving rubik::control)

rubik_benchmark(timer rubik::features rubik::shell)

rubik_benchmark(group rubik::group fmt::fmt)

rubik_benchmark(teacher rubik::tutor fmt::fmt)

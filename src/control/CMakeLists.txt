rubik_library(control PUBLIC rubik::geometry rubik::notation rubik::play rubik::storage
  $<TARGET_NAME_IF_EXISTS:rubik_group> $<TARGET_NAME_IF_EXISTS:rubik_solver>
  $<TARGET_NAME_IF_EXISTS:rubik_tutor> fmt::fmt Threads::Threads)

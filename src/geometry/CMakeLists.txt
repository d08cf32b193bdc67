rubik_library(geometry PUBLIC rubik::core glm::glm)

// Where pieces are. A centre is named by its home, a side by how the cube is now held.
#pragma once

#include <vector>

#include "rubik/core/cube.h"

namespace rubik::tutor {

inline constexpr Cell kUp = normal(Face::U);
inline constexpr Cell kDown = normal(Face::D);
inline constexpr Cell kFront = normal(Face::F);
inline constexpr Cell kBack = normal(Face::B);
inline constexpr Cell kLeft = normal(Face::L);
inline constexpr Cell kRight = normal(Face::R);

/// The faces in which a cell lies, in the order U R F D L B.
std::vector<Face> faces_of(Cell cell);

inline Cell place_of(const Cube& cube, Cell home) { return cube.pose(home)(home); }
/// The side on which a piece shows the colour of `centre`.
inline Face facing(const Cube& cube, Cell home, Face centre) { return cube.pose(home)(centre); }
/// The home of the piece that is in a place.
Cell piece_in(const Cube& cube, Cell place);
/// The centre whose colour is seen on one side of a place.
Face colour_at(const Cube& cube, Cell place, Face side);
/// In its place and the right way round.
bool is_home(const Cube& cube, Cell home);

/// The turn of `slabs` about `face` that takes one cell to another; none if they are the same.
Moves turn_taking(Face face, Cell from, Cell to, Reach slabs = Reach::Outer);

/// The sides on which both top corners show one colour.
std::vector<Face> matching_corner_sides(const Cube& cube, Face base);

}  // namespace rubik::tutor

#include "rubik/geometry/stl.h"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <cmath>
#include <cstring>
#include <numbers>

#include "solid_checks.h"

namespace rubik::geometry {
namespace {

/// Reads the format as published: 80 bytes, a count, then 50 bytes a facet with its normal first.
Triangles read_stl(const std::string& bytes) {
  std::uint32_t count = 0;
  std::memcpy(&count, &bytes.at(80), sizeof count);
  EXPECT_EQ(bytes.size(), 84 + 50 * std::size_t{count});
  EXPECT_FALSE(bytes.starts_with("solid")) << "readers would take it for text";
  Triangles triangles;
  for (std::size_t offset = 84; offset + 50 <= bytes.size(); offset += 50) {
    std::array<glm::vec3, 4> facet{};
    std::memcpy(facet.data(), &bytes[offset], sizeof facet);
    const glm::vec3 normal = glm::normalize(glm::cross(facet[2] - facet[1], facet[3] - facet[1]));
    EXPECT_NEAR(glm::dot(normal, facet[0]), 1, 1e-4);
    triangles.push_back({facet[1], facet[2], facet[3]});
  }
  return triangles;
}

TEST(Stl, FilesReadBackAsClosedSolidsThatMakeAWholePuzzle) {
  for (const Puzzle puzzle : {Puzzle::Cube, Puzzle::Mirror}) {
    std::size_t parts = 0;
    for (const StlFile& file : stl_files(puzzle)) {
      const Triangles triangles = read_stl(file.bytes);
      ASSERT_EQ(triangles.size(), file.triangles);
      const auto each = static_cast<std::ptrdiff_t>(file.triangles / file.solids);
      for (auto first = triangles.begin(); first < triangles.end(); first += each) {
        EXPECT_EQ(why_not_closed({first, first + each}), "") << file.name;
        EXPECT_GT(volume_of({first, first + each}), 0) << file.name;
      }
      parts += file.solids * file.copies;
    }
    EXPECT_EQ(parts, 45U);
  }
}

TEST(Stl, IsInMillimetres) {
  // A 19 mm cube, less six holes of radius 1.52 and depth 5.89 and the rounding of 12 edges.
  constexpr double kPi = std::numbers::pi;
  const double expected =
      19 * 19 * 19 - 6 * kPi * 1.52 * 1.52 * 5.89 - 12 * 19 * (1 - kPi / 4) * 1.33 * 1.33;
  EXPECT_NEAR(volume_of(read_stl(stl_files(Puzzle::Cube).front().bytes)), expected, 10);
}

}  // namespace
}  // namespace rubik::geometry

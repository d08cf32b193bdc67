#include "render/gpu_mesh.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace rubik::render {
namespace {

const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): how OpenGL takes an offset
  return reinterpret_cast<const void*>(bytes);
}

void describe_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, GL_FALSE, sizeof(geometry::Vertex),
                        buffer_offset(offset));
}

template <typename Element>
void upload(GLenum target, const Buffer& buffer, const std::vector<Element>& elements) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
               GL_STATIC_DRAW);
}

}  // namespace

GpuMesh::GpuMesh(const geometry::Part& part) {
  geometry::Mesh mesh = part.mesh;
  const auto is_body = [&](std::uint32_t number) {
    return mesh.vertices[number].surface == geometry::Surface::Body;
  };
  body_end_ = static_cast<GLsizei>(std::ranges::count_if(mesh.indices, is_body));
  foot_end_ = static_cast<GLsizei>(mesh.indices.size());
  const auto neck_start = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const std::uint32_t number : part.neck.indices) mesh.indices.push_back(neck_start + number);
  mesh.vertices.insert(mesh.vertices.end(), part.neck.vertices.begin(), part.neck.vertices.end());
  neck_end_ = static_cast<GLsizei>(mesh.indices.size());

  glBindVertexArray(layout_.name());
  upload(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
  upload(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
  describe_attribute(0, 3, GL_FLOAT, offsetof(geometry::Vertex, position));
  describe_attribute(1, 3, GL_FLOAT, offsetof(geometry::Vertex, normal));
  describe_attribute(2, 1, GL_UNSIGNED_BYTE, offsetof(geometry::Vertex, surface));
}

void GpuMesh::draw(Portion portion) const {
  const GLsizei first = portion == Portion::Foot ? body_end_ : 0;
  const std::array ends{foot_end_, body_end_, neck_end_};
  glBindVertexArray(layout_.name());
  glDrawElements(GL_TRIANGLES, ends[static_cast<std::size_t>(portion)] - first, GL_UNSIGNED_INT,
                 buffer_offset(first * sizeof(std::uint32_t)));
}

}  // namespace rubik::render

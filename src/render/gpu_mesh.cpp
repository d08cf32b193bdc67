#include "render/gpu_mesh.h"

#include <cstddef>

namespace rubik::render {
namespace {

void describe_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, GL_FALSE, sizeof(geometry::Vertex),
                        // NOLINTNEXTLINE(performance-no-int-to-ptr): how OpenGL takes an offset
                        reinterpret_cast<const void*>(offset));
}

template <typename Element>
void upload(GLenum target, const Buffer& buffer, const std::vector<Element>& elements) {
  glBindBuffer(target, buffer.name());
  glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
               GL_STATIC_DRAW);
}

}  // namespace

GpuMesh::GpuMesh(const geometry::Mesh& mesh)
    : index_count_(static_cast<GLsizei>(mesh.indices.size())) {
  glBindVertexArray(layout_.name());
  upload(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
  upload(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
  describe_attribute(0, 3, GL_FLOAT, offsetof(geometry::Vertex, position));
  describe_attribute(1, 3, GL_FLOAT, offsetof(geometry::Vertex, normal));
  describe_attribute(2, 1, GL_UNSIGNED_BYTE, offsetof(geometry::Vertex, surface));
}

void GpuMesh::draw() const {
  glBindVertexArray(layout_.name());
  glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace rubik::render

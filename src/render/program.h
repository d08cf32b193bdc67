#pragma once

#include <glm/fwd.hpp>

#include <string_view>

namespace rubik::render {

/// The text of a file under shaders/, which the build embeds.
std::string_view shader_source(std::string_view name);

class Program {
 public:
  /// Throws std::runtime_error, with the driver's log, if the shaders do not compile.
  /// `prelude` names a file whose text goes before the fragment shader's.
  Program(std::string_view vertex_shader, std::string_view fragment_shader,
          std::string_view prelude = {});
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void use() const;
  /// The program must be in use.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, const glm::vec2& value) const;
  void set(const char* uniform, const glm::vec3& value) const;
  void set(const char* uniform, const glm::vec4& value) const;
  void set(const char* uniform, const glm::mat3& value) const;
  void set(const char* uniform, const glm::mat4& value) const;
  void set_sampler(const char* uniform, int unit) const;

 private:
  int location(const char* uniform) const;

  unsigned name_;
};

}  // namespace rubik::render

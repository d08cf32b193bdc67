#include "render/program.h"

#include <glad/gl.h>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <array>
#include <stdexcept>
#include <string>

namespace rubik::render {
namespace {

void attach_shader(GLuint program, GLenum stage, std::string_view file,
                   std::string_view prelude = {}) {
  std::string source{prelude.empty() ? "" : shader_source(prelude)};
  source += shader_source(file);
  const char* text = source.data();
  const auto length = static_cast<GLint>(source.size());
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, &length);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return;
  std::array<char, 2048> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  throw std::runtime_error("the graphics driver rejected " + std::string{file} + ": " + log.data());
}

}  // namespace

Program::Program(std::string_view vertex_shader, std::string_view fragment_shader,
                 std::string_view prelude)
    : name_(glCreateProgram()) {
  attach_shader(name_, GL_VERTEX_SHADER, vertex_shader);
  attach_shader(name_, GL_FRAGMENT_SHADER, fragment_shader, prelude);
  glLinkProgram(name_);

  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, 2048> log{};
  glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
  throw std::runtime_error(std::string{"the graphics driver could not link a shader: "} +
                           log.data());
}

Program::~Program() { glDeleteProgram(name_); }

void Program::use() const { glUseProgram(name_); }

int Program::location(const char* uniform) const { return glGetUniformLocation(name_, uniform); }

void Program::set(const char* uniform, float value) const { glUniform1f(location(uniform), value); }

void Program::set(const char* uniform, const glm::vec2& value) const {
  glUniform2fv(location(uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
  glUniform3fv(location(uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec4& value) const {
  glUniform4fv(location(uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::mat3& value) const {
  glUniformMatrix3fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
  glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

void Program::set_sampler(const char* uniform, int unit) const {
  glUniform1i(location(uniform), unit);
}

}  // namespace rubik::render

#version 330 core

in vec2 place;
uniform float darkness;
out vec4 colour;

void main() {
  vec2 fade = max(1.0 - place * place, 0.0);
  float cover = fade.x * fade.y;
  colour = vec4(0.0, 0.0, 0.0, darkness * cover * cover * cover);
}

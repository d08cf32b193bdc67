#version 330 core
// An octagon on the floor, as a fan of triangles.

uniform mat4 floor_to_clip;

out vec2 place;

void main() {
  float angle = 0.7853982 * float(gl_VertexID);
  place = 1.08 * vec2(cos(angle), sin(angle));
  // At the back of the depth range, so that it falls only where nothing else is drawn.
  gl_Position = (floor_to_clip * vec4(place.x, 0.0, place.y, 1.0)).xyww;
}

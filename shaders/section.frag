// Fills in a cutaway. The parts are closed, so wherever the back of a triangle is seen, the eye is
// looking into a part through its cut face. Follows surface.glsl.

uniform vec4 cut;
uniform mat4 seen_to_part;
uniform float foot_radius;
uniform vec3 across_hatching;  // as seen, in lines a unit

void main() {
  vec3 seen = seen_position * (-cut.w / dot(cut.xyz, seen_position));
  float radius = length((seen_to_part * vec4(seen, 1.0)).xyz);
  float foot = clamp(0.5 + (foot_radius - radius) / max(fwidth(radius), 1e-4), 0.0, 1.0);

  float lines = dot(seen, across_hatching);
  float pixel = max(fwidth(lines), 1e-4);
  float hatch = clamp(0.5 + (0.08 - abs(fract(lines) - 0.5)) / pixel, 0.0, 1.0);

  vec3 albedo = mix(body_colour, shell_colour, foot);
  colour = finished(albedo * (0.80 + 0.28 * cut.z) * (1.0 - 0.22 * hatch) + glow);
}

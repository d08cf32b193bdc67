#version 330 core
// A soft pool of light behind the cube, with the cube's shadow in it.

uniform vec2 light_centre;
uniform float light_reach;  // one over its radius in pixels
uniform vec3 middle;
uniform vec3 rim;
uniform mat3 pixel_to_floor;  // projective; the shadow covers -1 to 1
uniform float shadow;

out vec4 colour;

void main() {
  vec2 offset = (gl_FragCoord.xy - light_centre) * light_reach;
  vec3 lit = mix(rim, middle, 1.0 / (1.0 + dot(offset, offset)));

  vec3 on_floor = pixel_to_floor * vec3(gl_FragCoord.xy, 1.0);
  vec2 place = on_floor.xy / max(on_floor.z, 1e-6);
  vec2 fade = max(1.0 - place * place, 0.0);
  float cover = fade.x * fade.y;
  lit *= 1.0 - shadow * cover * cover * cover;

  // A little noise hides the bands that eight bits leave in so gentle a gradient.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  colour = vec4(lit + noise / 255.0, 1.0);
}

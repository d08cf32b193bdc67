#version 330 core
// A soft pool of light behind the cube.

uniform vec2 light_centre;
uniform float light_reach;  // one over its radius in pixels
uniform vec3 middle;
uniform vec3 rim;

out vec4 colour;

void main() {
  vec2 offset = (gl_FragCoord.xy - light_centre) * light_reach;
  vec3 lit = mix(rim, middle, 1.0 / (1.0 + dot(offset, offset)));

  // A little noise hides the bands that eight bits leave in so gentle a gradient.
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  colour = vec4(lit + noise / 255.0, 1.0);
}

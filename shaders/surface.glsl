#version 330 core
// The start of every fragment shader that draws parts. The lights are fixed to the camera. Colours
// are linear, with a gamma of 2 because pow() is slow on software renderers.

in vec3 in_block;
in vec3 seen_position;
// With multisampling, a pixel's middle may lie off a thin triangle. A normal taken there is wild,
// and makes springs and rounded edges sparkle.
centroid in vec3 seen_normal;
flat in float shell;

uniform vec3 block_half;
uniform vec3 outward;   // the piece's home cell; zero for a part without stickers
uniform mat3 stickers;  // the colours on its x, y and z sides
uniform vec2 sticker_shape;  // the margin, and the radius of the corners
uniform vec3 body_colour;
uniform vec3 shell_colour;
uniform vec3 glow;
uniform vec4 veil;     // a colour to fade towards, and how far
uniform float opacity;

out vec4 colour;

const vec3 kKeyLight = vec3(-0.36, 0.72, 0.593);
const vec3 kFillLight = vec3(0.80, 0.05, 0.598);

// Stickers are painted, so their outlines are smooth at no cost in triangles.
struct Sticker {
  vec3 side;     // 1 on the axis of the nearest side of the block
  float border;  // the distance outside the outline
  float cover;
};

Sticker sticker_here() {
  vec3 depth = abs(in_block) - block_half;
  vec3 side = step(max(depth.yzx, depth.zxy), depth);
  float outer = step(0.5, dot(side, in_block * outward)) * step(-0.45, dot(side, depth));
  vec3 corner = max(depth + (sticker_shape.x + sticker_shape.y), 0.0) * (1.0 - side);
  float border = length(corner) - sticker_shape.y;
  float pixel = clamp(fwidth(border), 1e-3, 0.6);
  return Sticker(side, border, outer * clamp(0.5 - border / pixel, 0.0, 1.0));
}

float diffuse_light(vec3 normal, float facing) {
  return 0.22 + 0.08 * normal.y + 0.20 * facing + 0.54 * max(dot(normal, kKeyLight), 0.0) +
         0.24 * max(dot(normal, kFillLight), 0.0);
}

vec4 finished(vec3 lit) { return vec4(mix(sqrt(lit), veil.rgb, veil.a), opacity); }

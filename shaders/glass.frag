// Blocks that are more gone than there: a faint tint, with bright edges. There are many layers of
// them, so this is kept short. Follows surface.glsl.

void main() {
  vec3 depth = abs(in_block) - block_half;
  // An edge fades in over at least a pixel, or it would break into dashes.
  vec3 near_side = clamp(0.5 + (depth + 0.42) / max(fwidth(in_block), 0.2), 0.0, 1.0);
  float edge = clamp(near_side.x + near_side.y + near_side.z - 1.0, 0.0, 1.0);
  vec3 outer = near_side * step(0.5, in_block * outward) * (1.0 - edge);
  float sticker = outer.x + outer.y + outer.z;

  colour = vec4(body_colour * (1.0 - sticker) + stickers * outer,
                opacity * (0.35 + 0.65 * sticker + 1.9 * edge));
}

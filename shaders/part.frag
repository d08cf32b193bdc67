#version 330 core
// Glossy plastic under studio lights that are fixed to the camera. Stickers are painted here, so
// their outlines are smooth at no cost in triangles. Colours are linear, with a gamma of 2 because
// pow() is slow on software renderers.

in vec3 in_block;
in vec3 seen_position;
in vec3 seen_normal;
in float shell;

uniform vec3 block_half;
uniform vec3 outward;   // the piece's home cell; zero for a part without stickers
uniform mat3 stickers;  // the colours on its x, y and z sides
uniform vec3 body_colour;
uniform vec3 shell_colour;
uniform vec3 glow;
uniform vec4 veil;  // a colour to fade towards, and how far
uniform float sticker_margin;

out vec4 colour;

const float kStickerRadius = 1.15;
const vec3 kKeyLight = vec3(-0.36, 0.72, 0.593);
const vec3 kFillLight = vec3(0.80, 0.05, 0.598);

// A broad highlight where `reflected` comes near `light`.
float softbox(vec3 reflected, vec3 light, float width) {
  float nearness = max(0.0, 1.0 - (1.0 - dot(reflected, light)) / width);
  return nearness * nearness;
}

void main() {
  vec3 depth = abs(in_block) - block_half;
  vec3 side = step(max(depth.yzx, depth.zxy), depth);
  float outer = step(0.5, dot(side, sign(in_block) * outward)) * step(-0.45, dot(side, depth));
  vec3 corner = max(depth + sticker_margin + kStickerRadius, 0.0) * (1.0 - side);
  float border = length(corner) - kStickerRadius;
  float pixel = max(min(fwidth(border), 0.6), 1e-3);
  float sticker = outer * clamp(0.5 - border / pixel, 0.0, 1.0);

  vec3 albedo = mix(mix(body_colour, shell_colour, shell), stickers * side, sticker);

  vec3 towards_eye = normalize(-seen_position);
  vec3 normal = normalize(gl_FrontFacing ? seen_normal : -seen_normal);
  float facing = max(dot(normal, towards_eye), 0.0);
  float diffuse = 0.27 + 0.10 * normal.y + 0.17 * facing +
                  0.50 * max(dot(normal, kKeyLight), 0.0) + 0.24 * max(dot(normal, kFillLight), 0.0);
  // A sticker darkens slightly into its border, like a moulded tile.
  diffuse *= 1.0 - 0.14 * sticker * clamp(1.0 + border * 2.2, 0.0, 1.0);
  if (!gl_FrontFacing) diffuse *= 0.5;

  vec3 reflected = 2.0 * facing * normal - towards_eye;
  float grazing = (1.0 - facing) * (1.0 - facing);
  float lights = 5.0 * softbox(reflected, kKeyLight, 0.16) +
                 2.0 * softbox(reflected, kFillLight, 0.12) +
                 0.9 * softbox(reflected, vec3(0.25, 0.78, -0.574), 0.40) +
                 0.5 * softbox(reflected, vec3(-0.86, -0.50, 0.10), 0.16) + 0.10;
  float gloss = lights * (0.035 + 0.20 * grazing * grazing);

  vec3 lit = albedo * diffuse + gloss + glow * (1.0 - sticker);
  colour = vec4(mix(sqrt(lit), veil.rgb, veil.a), 1.0);
}

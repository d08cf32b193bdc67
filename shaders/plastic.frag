// Glossy plastic under studio lights. Follows surface.glsl.

uniform float polish;  // the share of light reflected face on

// A broad highlight where `reflected` comes near `light`.
float softbox(vec3 reflected, vec3 light, float width) {
  float nearness = max(0.0, 1.0 - (1.0 - dot(reflected, light)) * (1.0 / width));
  return nearness * nearness;
}

void main() {
  Sticker sticker = sticker_here();
  vec3 albedo = mix(mix(body_colour, shell_colour, shell), stickers * sticker.side, sticker.cover);

  vec3 towards_eye = normalize(-seen_position);
  vec3 normal = normalize(gl_FrontFacing ? seen_normal : -seen_normal);
  float facing = max(dot(normal, towards_eye), 0.0);
  float diffuse = diffuse_light(normal, facing);
  // Stickers keep their colour in the shade: a dim orange is brown, and a dim yellow olive.
  diffuse = mix(diffuse, 0.56 + 0.42 * diffuse + 0.003 * seen_position.y, sticker.cover);
  // A sticker darkens slightly into its border, like a moulded tile.
  diffuse *= 1.0 - 0.14 * sticker.cover * clamp(1.0 + sticker.border * 2.2, 0.0, 1.0);
  if (!gl_FrontFacing) diffuse *= 0.5;

  vec3 reflected = 2.0 * facing * normal - towards_eye;
  float grazing = (1.0 - facing) * (1.0 - facing);
  float lights = 5.0 * softbox(reflected, kKeyLight, 0.16) +
                 2.0 * softbox(reflected, kFillLight, 0.12) +
                 0.9 * softbox(reflected, vec3(0.25, 0.78, -0.574), 0.40) +
                 0.5 * softbox(reflected, vec3(-0.86, -0.50, 0.10), 0.16) + 0.10;
  float gloss = lights * (polish + 0.20 * grazing * grazing);

  colour = finished(albedo * diffuse + gloss + glow * (1.0 - sticker.cover));
}

// Blocks faced with brushed metal, which reflects a generated studio. Follows surface.glsl.

uniform sampler2D studio;  // a sphere map, as seen; holds the root of a quarter of the light
uniform sampler2D grain;   // streaks along its first axis
uniform vec3 seen_centre;  // of the puzzle

void main() {
  Sticker plate = sticker_here();
  vec2 on_plate = vec2(dot(plate.side, in_block.yzx), dot(plate.side, in_block.zxy));
  vec2 own_patch = vec2(dot(outward, vec3(0.31, 0.17, 0.53)), dot(outward, vec3(0.11, 0.37, 0.23)));
  float streak = plate.cover * (texture(grain, on_plate * vec2(0.03, 0.05) + own_patch).r - 0.5);

  vec3 towards_eye = normalize(-seen_position);
  vec3 normal = normalize(gl_FrontFacing ? seen_normal : -seen_normal);
  float facing = max(dot(normal, towards_eye), 0.0);

  // The studio is small, so each point of a flat face sees another part of it.
  vec3 reflected = normalize(2.0 * facing * normal - towards_eye +
                             0.022 * (seen_position - seen_centre) + streak * vec3(0.16, 0.10, 0.0));
  float root = texture(studio, 0.5 + reflected.xy * inversesqrt(8.0 * reflected.z + 8.01)).r;
  float light = 4.0 * root * root;

  float grazing = (1.0 - facing) * (1.0 - facing);
  vec3 mirrored = mix(stickers * plate.side, vec3(1.0), 0.5 * grazing * grazing) * light;
  vec3 metal = mirrored * (1.0 + 0.34 * streak);
  // Bright reflections roll off instead of clipping.
  metal *= inversesqrt(1.0 + 0.75 * metal * metal);
  vec3 plastic = mix(body_colour, shell_colour, shell) * diffuse_light(normal, facing) +
                 light * (0.022 + 0.10 * grazing * grazing) + glow;

  colour = finished(mix(plastic, metal, plate.cover));
}

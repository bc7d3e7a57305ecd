// The light from the surroundings: an environment map, or a blend from the ground to the sky.

#if ENVIRONMENT_MAP

#ifdef BAKED_IRRADIANCE
const vec4 harmonics[9] = vec4[9](BAKED_IRRADIANCE);
#else
#define harmonics view.irradiance
#endif

vec3 irradiance(vec3 n) {
  vec3 sum = harmonics[0].rgb + harmonics[1].rgb * n.x + harmonics[2].rgb * n.y +
             harmonics[3].rgb * n.z + harmonics[4].rgb * (n.x * n.y) +
             harmonics[5].rgb * (n.y * n.z) + harmonics[6].rgb * (n.z * n.x) +
             harmonics[7].rgb * (n.x * n.x) + harmonics[8].rgb * (n.z * n.z);
  return max(sum, 0.0) * VIEW.map_intensity;
}

// resources/environment_map.hpp describes the atlas.
uniform sampler2D reflections;

// From 0 to 1 across and down a level.
vec2 octahedral_place(vec3 direction) {
  vec3 folded = direction / (abs(direction.x) + abs(direction.y) + abs(direction.z));
  vec2 signs = vec2(folded.x < 0.0 ? -1.0 : 1.0, folded.z < 0.0 ? -1.0 : 1.0);
  return (folded.y >= 0.0 ? folded.xz : (1.0 - abs(folded.zx)) * signs) * 0.5 + 0.5;
}

vec3 reflection_level(vec2 place, int level) {
  int side = ATLAS_LARGEST_SIDE >> level;
  vec2 corner = vec2(0, 2 * (ATLAS_LARGEST_SIDE - side + level)) + 0.5;
  vec2 texel = corner + place * float(side);
  return textureLod(reflections, texel / vec2(ATLAS_WIDTH, ATLAS_HEIGHT), 0.0).rgb;
}

vec3 radiance(vec3 direction, float roughness) {
  vec2 place = octahedral_place(direction);
  float level = float(ATLAS_LEVELS - 1) * roughness * (2.0 - roughness);
  int sharper = min(int(level), ATLAS_LEVELS - 2);
  vec3 root = mix(reflection_level(place, sharper), reflection_level(place, sharper + 1),
                  level - float(sharper));
  return root * root * VIEW.reflection_scale;
}

#else

vec3 irradiance(vec3 n) { return VIEW.level_ambient.rgb + VIEW.upward_ambient.rgb * n.y; }

vec3 radiance(vec3 direction, float roughness) { return irradiance(normalize(direction)); }

#endif

float occlusion() {
#if OCCLUSION_TEXTURE
  return 1.0 + material.occlusion_strength * (OCCLUSION_TEXEL.r - 1.0);
#else
  return 1.0;
#endif
}

// The ground's effect. surface.cpp puts the terrain's constants before this, and after it
// `blend_layers`, which calls `lay` for each layer from the top down.
//
// Mip levels follow from the distance, so they hold inside branches and are the same everywhere.

uniform vec3 camera_position;
uniform vec2 pixel_size;  // Metres: everywhere, and for each metre of distance.
uniform sampler2D relief_map;
uniform vec4 relief_place;  // Scale and offset, from x and z.
uniform float relief_level;
uniform float relief_blur;
uniform sampler2D detail_map;
uniform sampler2D layer_atlas;

struct Site {
  vec2 at;
  float level;       // The logarithm of a pixel's width on the ground.
  float height;
  float wander;      // From about -1 to 1: how much higher the place counts as.
  float steepness;   // The sine of the slope.
  float patchiness;  // From 0 to 1.
};

struct Blend {
  float uncovered;
  vec3 color;
  float bumpiness;
};

// From 0 to 1 as `value` passes `limit`.
float above(float value, float limit, float sharpness) {
  return clamp(value * sharpness + (0.5 - limit * sharpness), 0.0, 1.0);
}

// A layer's share of the pixel, if it hides this much of those below and has this much paint.
float lay(inout Blend blend, float cover, float painted, float bumpiness) {
  float share = blend.uncovered * cover;
  blend.uncovered -= share;
  share += painted;
  blend.bumpiness += share * bumpiness;
  return share;
}

// Where a layer is hidden, or too far away to show more than its mean, nothing is read.
vec3 layer_texel(Site site, float share, float number, float repeats, float level, vec3 mean) {
  vec3 texel = mean;
  if (share > 0.0 && site.level < atlas_levels - 2.0 - level) {
    vec2 uv = site.at * repeats;
    uv.y = (fract(uv.y) + (2.0 * number + 0.5)) * atlas_square;
    float fading = clamp(site.level + (level + 3.0 - atlas_levels), 0.0, 1.0);
    texel = mix(textureLod(layer_atlas, uv, site.level + level).rgb, mean, fading);
  }
  return texel;
}

// From -1 to 1, fading out by level 4. It is turned, so that no grid shows.
vec4 finer_detail(vec2 at, float level) {
  const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
  vec4 texel = (textureLod(detail_map, turn * at, level) - 0.5) * min(4.0 - level, 1.7);
  return vec4(texel.xy * turn, texel.zw);
}

Blend blend_layers(Site site);

void surface(Point point, inout Surface s) {
  Site site;
  site.at = point.position.xz;
  vec3 to_eye = camera_position - point.position;
  float range = length(to_eye);
  site.level = log2(pixel_size.x + pixel_size.y * range);
  site.height = point.position.y;

  vec4 relief = textureLod(relief_map, site.at * relief_place.xy + relief_place.zw,
                           site.level + (relief_level + relief_blur)) * 2.0 - 1.0;
  vec2 tilt = relief.xy;
  float gully = relief.z;
  float steepness = length(tilt);
  float upness = sqrt(max(1.0 - steepness * steepness, 0.01));
  // At a grazing angle a pixel is far longer than wide, and sharp detail would glitter.
  float facing = abs(dot(to_eye, vec3(tilt.x, upness, tilt.y))) / max(range, 1e-6);
  site.level += max(-0.7 * log2(3.0 * facing + 0.03), 0.0);

  vec4 detail = textureLod(detail_map, site.at * detail_repeats, site.level + (detail_level - 0.4));
  vec3 crags = detail.xyz * 2.0 - 1.0;
  site.patchiness = 0.7 * detail.w + 0.35 * relief.w + 0.15;
  // Near by, the same again at a sixteenth of the size; and underfoot, at a sixteenth of that.
  float fine_level = site.level + (detail_level + 3.6);
  float grit = 0.0;
  if (fine_level < 4.0) {
    vec4 fine = finer_detail(site.at * (16.0 * detail_repeats), fine_level);
    crags += vec3(fine.xy, 0.45 * fine.z);
    site.patchiness += 0.12 * fine.w;
    if (fine_level < 0.0) {
      fine = finer_detail(site.at * (256.0 * detail_repeats), fine_level + 4.0);
      crags += vec3(0.6 * fine.xy, 0.2 * fine.z);
      grit = fine.w;
    }
  }

  // Steep ground is craggy. Its crests are bare, while snow and soil gather in the gullies and
  // last longer on the side away from the sun.
  float ruggedness = 0.12 + steepness;
  site.steepness = length(tilt + crags.xy * (0.42 * ruggedness)) +
                   (0.22 * crags.z - 0.3 * gully) * ruggedness;
  site.wander = 1.1 * (site.patchiness - 0.5) - 0.7 * crags.z + 1.2 * gully - 0.7 * tilt.y;

  Blend blend = blend_layers(site);
  float openness = clamp(0.9 - 0.3 * gully + 0.5 * crags.z * blend.bumpiness, 0.4, 1.1);
  float weathering = (site.patchiness + grit - 0.5) * clamp(2.0 * blend.bumpiness - 0.3, 0.0, 0.6);
  s.base_color = blend.color * (openness + vec3(0.55, 0.42, 0.32) * weathering);
  tilt += crags.xy * (blend.bumpiness * (0.4 + steepness));
  s.normal = vec3(tilt.x, upness, tilt.y);
}

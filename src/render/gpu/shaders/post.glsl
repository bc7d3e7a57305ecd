// What the post effects' passes share. They are the twins of the kernels in src/render/cpu/post/,
// which explain each step; src/frame/post_plan.hpp says what these numbers mean.

layout(std140) uniform Post {
  mat4 to_previous_place;
  mat4 previous_place_of;
  vec4 depth_terms;
  vec3 up;
  float perspective;
  vec2 axis_place;
  vec2 pixel_size;
  float blur_at_infinity;
  float blur_by_nearness;
  float streak_share;
  float bloom_threshold;
  float bloom_per_level;
  float occlusion_gain;
  float occlusion_radius;
  float max_occlusion_pixels;
} post;

// A pass's inputs, in the order in which post_recorder.cpp lists them.
#if SAMPLES > 1
uniform sampler2DMS material_textures[INPUT_COUNT];
#else
uniform sampler2D material_textures[INPUT_COUNT];
#endif
#define INPUT(number) material_textures[number]

layout(location = 0) out vec4 first_output;
#if OUTPUT_COUNT > 1
layout(location = 1) out vec4 second_output;
#endif

#define HERE ivec2(gl_FragCoord.xy)

// One of the four pixels under this texel, in a pass of half their size.
ivec2 pixel_under(int corner) { return 2 * HERE + ivec2(corner & 1, corner >> 1); }

vec4 fetch(sampler2D plane, ivec2 place) {
  return texelFetch(plane, clamp(place, ivec2(0), textureSize(plane, 0) - 1), 0);
}

// Passes that add can take a sum beyond what half floats hold.
vec3 fetch_excess(sampler2D plane, ivec2 place) { return min(fetch(plane, place).rgb, 60000.0); }

// The four texels around this pixel, and their weights.
struct Enlarger {
  ivec2 first;
  vec4 weights;
};

// It prefers the texels whose values in `guide` are within about `tolerance` of the pixel's own.
Enlarger enlarger_following(sampler2D guide, int channel, float own, float tolerance) {
  ivec2 first = (HERE - 1) >> 1;
  vec2 along = 0.75 - 0.5 * vec2(HERE & 1);
  vec4 values = vec4(fetch(guide, first)[channel], fetch(guide, first + ivec2(1, 0))[channel],
                     fetch(guide, first + ivec2(0, 1))[channel], fetch(guide, first + 1)[channel]);
  vec4 miss = min(abs(values - own) / tolerance, 1.0e3);
  vec4 weights = vec2(1.0 - along.x, along.x).xyxy * vec2(1.0 - along.y, along.y).xxyy;
  weights /= (miss * miss) * (miss * miss) + 1.0;
  return Enlarger(first, weights / dot(weights, vec4(1.0)));
}

vec4 enlarged(sampler2D plane, Enlarger at) {
  return fetch(plane, at.first) * at.weights.x +
         fetch(plane, at.first + ivec2(1, 0)) * at.weights.y +
         fetch(plane, at.first + ivec2(0, 1)) * at.weights.z +
         fetch(plane, at.first + 1) * at.weights.w;
}

// A weighted sum of light. Blurs keep one for what lies in front of a pixel, and one for the rest.
struct Sum {
  vec4 color;
  vec3 excess;
  float weight;
};
const Sum empty_sum = Sum(vec4(0.0), vec3(0.0), 0.0);

void add(vec4 color, vec3 excess, float weight, inout Sum sum) {
  sum = Sum(sum.color + color * weight, sum.excess + excess * weight, sum.weight + weight);
}

// After a blur, excess that `arrived` from other pixels shows, as far as tone mapping leaves room.
void develop(vec3 arrived, inout vec4 color, inout vec3 excess) {
  float ceiling = min(tone_map(vec3(brightest(excess) + 1.0)).r, 1.0);
  float room = max(ceiling - brightest(color.rgb), 0.0);
  vec3 shown = arrived * min(room / max(brightest(arrived), 1.0e-6), 1.0);
  color.rgb += shown;
  color.a = max(color.a, brightest(color.rgb));
  excess = max(excess - shown, 0.0);
}

// An effect's last pass hands its light on to the next effect, or else writes the picture.
void put_light(vec4 color, vec3 excess) {
#if OUTPUT_COUNT > 1
  first_output = color;
  second_output = vec4(excess, 0.0);
#elif TRANSPARENT
  first_output = straightened(clamp(color, 0.0, 1.0));
#else
  first_output = vec4(color.rgb, 1.0);
#endif
}

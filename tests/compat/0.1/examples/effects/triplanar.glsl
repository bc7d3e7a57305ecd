// Projects masonry from the three axes, with moss on top, so a mesh needs no texture coordinates.
#pragma daedal 1

// Each map is multiplied by its colour. One that is not set is white.
uniform sampler2D side_map;
uniform sampler2D top_map;
uniform vec3 side_color = vec3(0.5, 0.37, 0.25);
uniform vec3 top_color = vec3(0.1, 0.16, 0.04);
uniform float masonry = 1.0;       // 0 leaves the maps alone.
uniform float repeats = 4.0;       // Of a map, across the subject.
uniform float subject_size = 2.0;  // Metres.

// A random number from 0 to 1. No step rounds, so every back end gets the same one.
float random(vec2 cell) {
  vec2 seed = fract(cell / 256.0);
  float mixed = fract(seed.x * (seed.x * 8704.0 + 1.0)) + seed.y;
  return fract(mixed * (mixed * 8704.0 + 1.0));
}

// Courses of stones: their slope along u and v, and their shade.
vec3 stones(vec2 uv) {
  vec2 place = uv * vec2(4.0, 8.0);
  place.x += 0.5 * floor(place.y);
  vec2 from_middle = fract(place) - 0.5;
  vec2 bevel = smoothstep(vec2(0.42, 0.34), vec2(0.5), abs(from_middle));
  float joint = max(bevel.x, bevel.y);
  float shade = mix(0.7 + 0.55 * random(floor(place)), 0.3, joint * joint);
  vec2 slope = 3.0 * sign(from_middle) * bevel * (1.0 - bevel);
  return vec3(slope * masonry, mix(1.0, shade, masonry));
}

void surface(Point point, inout Surface s) {
  // A map's rows run downwards.
  vec3 place = point.position * vec3(1.0, -1.0, 1.0) * (repeats / subject_size);
  vec3 weights = pow(abs(point.normal) + 0.001, vec3(16.0));
  weights /= weights.x + weights.y + weights.z;

  vec3 along_x = stones(place.zy);
  vec3 along_y = stones(place.xz);
  vec3 along_z = stones(place.xy);
  vec3 sides = texture(side_map, place.zy).rgb * along_x.z * weights.x +
               texture(side_map, place.xz).rgb * along_y.z * weights.y +
               texture(side_map, place.xy).rgb * along_z.z * weights.z;
  vec3 top = texture(top_map, place.xz).rgb;

  // Moss creeps down the joints.
  float shade = dot(weights, vec3(along_x.z, along_y.z, along_z.z));
  float moss = smoothstep(0.55, 0.75, point.normal.y + 0.45 * (1.0 - shade));
  s.base_color = mix(sides * side_color, top * top_color * (0.4 + 0.6 * shade), moss);

  vec3 lean = vec3(0.0, -along_x.y, along_x.x) * weights.x +
              vec3(along_y.x, 0.0, along_y.y) * weights.y +
              vec3(along_z.x, -along_z.y, 0.0) * weights.z;
  s.normal = normalize(point.normal + lean * (1.0 - 0.6 * moss));
  s.roughness = 0.9;
  s.metallic = 0.0;
}

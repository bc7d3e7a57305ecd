// Runs a user's effect, whose text follows this file's. The variant tells which fields it reads and
// writes, as in `READS_UV` and `WRITES_ALPHA`. What the mesh lacks keeps the value that it has here.

vec3 given_position;
vec3 given_vertex_normal = vec3(0.0);
vec3 given_tangent = vec3(0.0);
vec3 given_bitangent = vec3(0.0);
vec2 given_uv;
vec2 given_second_uv;
vec4 given_vertex_color = vec4(1.0);
vec3 given_base_color, made_base_color;
float given_alpha, made_alpha;
vec3 given_normal = vec3(0.0), made_normal;
float given_roughness, made_roughness;
float given_metallic, made_metallic;
vec3 given_emissive, made_emissive;

// An effect may branch on any uniform.
#define UNFORESEEN(value) ((value) + float(DEVICE_ZERO))
#define EFFECT_ROW(number) UNFORESEEN(material.effect_rows[number])

void run_effect();

void give_point() {
#if READS_POSITION
  given_position = world_position;
#endif
#if READS_VERTEX_NORMAL
  given_vertex_normal = unmapped_normal();
#endif
#if READS_TANGENT
  given_tangent = facing_the_eye(tangent);
#endif
#if READS_BITANGENT
  given_bitangent = facing_the_eye(bitangent);
#endif
#if READS_UV
  given_uv = mesh_uvs.xy;
#endif
#if READS_SECOND_UV
  given_second_uv = mesh_uvs.zw;
#endif
#if READS_VERTEX_COLOR
  given_vertex_color = mesh_color;
#endif
}

void give_surface(vec4 base) {
  given_base_color = UNFORESEEN(base.rgb);
  given_alpha = UNFORESEEN(base.a);
#if READS_NORMAL
  given_normal = material_normal();
#endif
  given_roughness = UNFORESEEN(material_roughness());
  given_metallic = UNFORESEEN(material_metallic());
  given_emissive = UNFORESEEN(material_emissive());
}

vec4 apply_effect(vec4 base) {
  give_point();
  give_surface(base);
  run_effect();
  if (WRITES_BASE_COLOR != 0) base.rgb = clamp(made_base_color, 0.0, 1.0);
  if (WRITES_ALPHA != 0) base.a = clamp(made_alpha, 0.0, 1.0);
  return base;
}

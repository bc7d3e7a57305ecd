// Places a mesh's vertices, for every kind of view.

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_tangent;
layout(location = 4) in vec4 vertex_color;
layout(location = 5) in vec2 vertex_second_uv;

#if INSTANCE_CAPACITY > 1
#define object objects.each[gl_InstanceID]
#else
#define object objects.each[0]
#endif

// Meshes that meet must do so on screen too, whichever variants draw them.
invariant gl_Position;

Vertex posed_vertex(int first_joint, int first_morph, int morph_count) {
  Vertex vertex = Vertex(vertex_position, vec3(0.0), vec3(0.0));
#if NEEDS_NORMAL
  vertex.normal = vertex_normal;
#endif
#if NEEDS_TANGENTS
  vertex.tangent = vertex_tangent.xyz;
#endif
#if MORPH_LISTS > 0
  morph(vertex, first_morph, morph_count);
#endif
#if INFLUENCE_SETS > 0
  skin(vertex, first_joint);
#endif
  return vertex;
}

#if UV_COUNT > 0
vec2 mapped_uv(int index) {
  vec2 uv = vertex_uv;
#if SECOND_UVS != 0
  if ((SECOND_UVS >> index & 1) != 0) uv = vertex_second_uv;
#endif
  if ((TRANSFORMED_UVS >> index & 1) != 0) uv = vec3(uv, 1.0) * material.uv_transforms[index];
  return uv;
}
#endif

void main() {
#if MORPH_LISTS > 0 || INFLUENCE_SETS > 0
  Vertex vertex = posed_vertex(pose.first_joint, pose.first_morph, pose.morph_count);
#else
  Vertex vertex = posed_vertex(0, 0, 0);
#endif
  vec3 placed = object.model * vec4(vertex.position, 1.0);
  gl_Position = device_position(view.view_projection * vec4(placed, 1.0));
#if NEEDS_POSITION
  position = placed;
#endif
#if GLOSSY
  to_eye = view.eye.xyz - placed * view.eye.w;
#endif
#if NEEDS_NORMAL
  normal = normalize(object.normal_matrix * vertex.normal);
#endif
#if NEEDS_TANGENTS
  tangent = normalize(mat3(object.model) * vertex.tangent);
  bitangent = cross(normal, tangent) * (vertex_tangent.w * object.handedness);
#endif
#if UV_COUNT > 0
  for (int index = 0; index < UV_COUNT; ++index) uvs[index] = mapped_uv(index);
#endif
#if VERTEX_COLORS
  color = vertex_color * material.base_color;
#endif
#if READS_POSITION
  world_position = placed + view.origin.xyz;
#endif
#if READS_UV || READS_SECOND_UV
  mesh_uvs = vec4(vertex_uv, SECOND_UV_IS_FIRST != 0 ? vertex_uv : vertex_second_uv);
#endif
#if READS_VERTEX_COLOR
  mesh_color = vertex_color;
#endif
#if GROUND_TRUTH
  view_depth = dot(view.depth_plane, vec4(placed, 1.0));
  id = object.id;
#endif
#if GUIDE
  vec3 before = posed_vertex(motion.first_joint, motion.first_morph, motion.morph_count).position;
  previous_place = (motion.previous_place_of * vec4(before, 1.0)).xyw;
#endif
#if RELAYS_UNIFORMS
  relay_uniforms();
#endif
}

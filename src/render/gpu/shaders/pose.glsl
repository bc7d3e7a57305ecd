// Bends a vertex by morph targets and joints. staging.hpp and poses.hpp describe the two tables.

struct Vertex {
  vec3 position;
  vec3 normal;
  vec3 tangent;
};

#if MORPH_LISTS > 0 || INFLUENCE_SETS > 0

uniform usamplerBuffer mesh_table;
uniform usamplerBuffer pose_table;

// This vertex's entry in one of the mesh's lists, which follow one another from the texel `first`.
uvec4 mesh_entry(int first, int list) {
  int start = first + int(pose.mesh_is_streamed) * frame.first_texel;
  return texelFetch(mesh_table, start + list * pose.vertex_count + gl_VertexID);
}

vec4 pose_entry(int texel) {
  return uintBitsToFloat(texelFetch(pose_table, frame.first_texel + texel));
}

vec3 displacement(int target, int list) {
  return uintBitsToFloat(mesh_entry(pose.first_displacement, target * MORPH_LISTS + list).xyz);
}

void morph(inout Vertex vertex, int first_morph, int morph_count) {
  for (int index = 0; index < morph_count + DEVICE_ZERO; ++index) {
    vec4 entry = pose_entry(first_morph + index);
    int target = int(entry.x);
    vertex.position += displacement(target, 0) * entry.y;
    if (MORPH_LISTS > 1) vertex.normal += displacement(target, 1) * entry.y;
    if (MORPH_LISTS > 2) vertex.tangent += displacement(target, 2) * entry.y;
  }
}

// Its columns are the rows of the joint's matrix.
mat3x4 joint_rows(int first) {
  return mat3x4(pose_entry(first), pose_entry(first + 1), pose_entry(first + 2));
}

void skin(inout Vertex vertex, int first_joint) {
  mat3x4 rows = mat3x4(0.0);
  for (int set = 0; set < INFLUENCE_SETS; ++set) {
    ivec4 joints = first_joint + 3 * ivec4(mesh_entry(pose.first_influence, 2 * set));
    vec4 weights = uintBitsToFloat(mesh_entry(pose.first_influence, 2 * set + 1));
    rows += joint_rows(joints.x) * weights.x + joint_rows(joints.y) * weights.y +
            joint_rows(joints.z) * weights.z + joint_rows(joints.w) * weights.w;
  }
  vertex.position = vec4(vertex.position, 1.0) * rows;
  vertex.normal = vertex.normal * mat3(rows);
  vertex.tangent = vertex.tangent * mat3(rows);
}

#endif

// Writes a surface's ground truth. A pass attaches only the parts that its target asks for.

layout(location = 0) out float true_depth;
layout(location = 1) out uint true_id;
layout(location = 2) out vec4 true_normal;

void main() {
  read_surface();
  true_depth = view_depth;
  true_id = id;
#if LIT
  true_normal = vec4(unmapped_normal(), 0.0);
#else
  true_normal = vec4(0.0);
#endif
}

// Places a vertex for the depth pre-pass, exactly where surface_vertex.glsl will.

layout(location = 0) in vec3 vertex_position;

invariant gl_Position;

void main() {
  vec3 placed = object.model * vec4(vertex_position, 1.0);
  gl_Position = device_position(view.view_projection * vec4(placed, 1.0));
}

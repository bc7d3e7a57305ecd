// Two triangles for each quad in the table.

void main() {
  int first = frame.first_texel + overlay.first_quad + gl_VertexID / 6 * 4;
  quad_edges = ivec4(texelFetch(overlay_table, first));
  quad_color = uintBitsToFloat(texelFetch(overlay_table, first + 1));
  quad_uvs = uintBitsToFloat(texelFetch(overlay_table, first + 2));
  uvec4 rest = texelFetch(overlay_table, first + 3);
  quad_corner_radius = uintBitsToFloat(rest.x);
  quad_mask = int(rest.y);
  quad_weight = uintBitsToFloat(rest.w);

  int vertex = gl_VertexID % 6;
  vec2 corner = vec2(vertex % 2 == 0 ? quad_edges.x : quad_edges.z,
                     vertex < 2 || vertex == 5 ? quad_edges.y : quad_edges.w);
  vec2 place = clamp(corner / overlay.picture_size, 0.0, 1.0);
  gl_Position = device_position(vec4(2.0 * place - 1.0, 0.0, 1.0));
}

// One triangle that covers the picture, at the far plane.

out vec3 direction;

void main() {
  vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  direction = view.sky_rays * vec3(corner, 1.0);
  gl_Position = device_position(vec4(corner, 0.0, 1.0));
}

// One triangle that covers the picture, at the far plane.

#if SKY
out vec3 direction;
#endif

void main() {
  vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
#if SKY
  direction = view.sky_rays * vec3(corner, 1.0);
#endif
  gl_Position = device_position(vec4(corner, 0.0, 1.0));
}

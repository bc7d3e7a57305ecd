// Light along the outline, and scan lines that climb. As a pass that adds, it is a ghost.
#pragma daedal 1

uniform vec3 tint = vec3(0.05, 0.55, 1.0);
uniform float subject_size = 2.0;  // Metres. The lines grow with it.
uniform float time;
uniform vec3 camera_position;

void surface(Point point, inout Surface s) {
  float facing = abs(dot(point.normal, normalize(camera_position - point.position)));
  float rim = (1.0 - facing) * (1.0 - facing);
  float line = 0.5 + 0.5 * sin(point.position.y * (260.0 / subject_size) - 6.0 * time);

  s.emissive = tint * (0.04 + 0.22 * line * line + 1.3 * rim * rim + 0.2 * rim);
  s.base_color = vec3(0.0);
  s.roughness = 1.0;
  s.metallic = 0.0;
}

#pragma daedal 1
#pragma cutout

uniform vec3 left = vec3(1.0, 0.0, 0.0);
uniform vec3 right;
uniform sampler2D pattern;
uniform float time;

float side(vec3 position) { return step(0.0, position.x + sin(time)); }

void surface(Point point, inout Surface s) {
  s.base_color = mix(left, right, side(point.position)) * texture(pattern, vec2(0.5)).rgb;
  s.alpha = step(0.0, point.position.y);
}

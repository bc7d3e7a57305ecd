// Writes a surface's streak. Dividing by w only here keeps large triangles right.

layout(location = 0) out vec4 guide;

void main() {
  read_surface();
  guide = vec4(streak_from(previous_place, 1.0 / gl_FragCoord.w, motion.streak_share), 0.0, 0.0);
}

// What both stages of a guide's draws share: where the mesh was before.

layout(std140) uniform Post {
  mat4 previous_place_of;  // From the mesh's space.
  int first_joint;         // These three are the previous pose's.
  int first_morph;
  int morph_count;
  float streak_share;
} motion;

VARYING vec3 previous_place;

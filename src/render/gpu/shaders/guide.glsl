// What both stages of a guide's draws share: where the mesh was before.

layout(std140) uniform Post {
  mat4 previous_place_of;  // From the mesh's space.
  ivec3 previous_pose;     // As the first three members of `Pose`.
  float streak_share;
} motion;

VARYING vec3 previous_place;

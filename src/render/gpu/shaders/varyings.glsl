// What vertices hand to fragments. A variant passes on only what it uses, because a software
// rasteriser pays for every value in every triangle.

#define NEEDS_POSITION (POINT_LIGHTS > 0 || DIRECTIONAL_SHADOWS != 0 || TRANSMISSION)
#define NEEDS_TANGENTS (NORMAL_TEXTURE || CLEARCOAT_NORMAL_TEXTURE)

#if NEEDS_POSITION
VARYING vec3 position;
#endif
#if GLOSSY
VARYING vec3 to_eye;
#endif
#if LIT
VARYING vec3 normal;
#endif
#if NEEDS_TANGENTS
VARYING vec3 tangent;
VARYING vec3 bitangent;
#endif
#if UV_COUNT > 0
VARYING vec2 uvs[UV_COUNT];
#endif
#if VERTEX_COLORS
VARYING vec4 color;
#endif
#if GROUND_TRUTH
VARYING float view_depth;
flat VARYING uint id;
#endif

// What vertices hand to fragments. A variant passes on only what it uses, because a software
// rasteriser pays for every value in every triangle.
//
// With several samples a pixel's centre may lie outside a small triangle, where normals and colours
// would run far beyond their corners' values and sparkle. `centroid` takes them inside it.

#define LIGHT_VARIES (POINT_LIGHTS > 0 || DIRECTIONAL_SHADOWS != 0)
#define MAPS_NORMALS (NORMAL_TEXTURE || CLEARCOAT_NORMAL_TEXTURE)
#define NEEDS_POSITION (LIGHT_VARIES || FOG || TRANSMISSION || WAVES || MIRROR)
#define NEEDS_TANGENTS (MAPS_NORMALS || READS_TANGENT || READS_BITANGENT)
#define NEEDS_NORMAL (LIT || NEEDS_TANGENTS || READS_VERTEX_NORMAL || READS_NORMAL)

#if NEEDS_POSITION
VARYING vec3 position;
#endif
#if GLOSSY
VARYING vec3 to_eye;
#endif
#if NEEDS_NORMAL
centroid VARYING vec3 normal;
#endif
#if NEEDS_TANGENTS
centroid VARYING vec3 tangent;
centroid VARYING vec3 bitangent;
#endif
#if UV_COUNT > 0
VARYING vec2 uvs[UV_COUNT];
#endif
#if VERTEX_COLORS
centroid VARYING vec4 color;
#endif
#if READS_POSITION
VARYING vec3 world_position;
#endif
#if READS_UV || READS_SECOND_UV
VARYING vec4 mesh_uvs;
#endif
#if READS_VERTEX_COLOR
centroid VARYING vec4 mesh_color;
#endif
#if GROUND_TRUTH
VARYING float view_depth;
flat VARYING uint id;
#endif

// Places a mesh's vertices. A variant passes on only what its fragments use, because a software
// rasteriser pays for every value in every triangle.

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_tangent;
layout(location = 4) in vec4 vertex_color;

// Meshes that meet must do so on screen too, whichever variants draw them.
invariant gl_Position;

#if POINT_LIGHTS
out vec3 position;
#endif
#if LIT
out vec3 normal;
#endif
#if NORMAL_TEXTURE
out vec3 tangent;
out vec3 bitangent;
#endif
#if COLOR_TEXTURE || NORMAL_TEXTURE
out vec2 uv;
#endif
#if VERTEX_COLORS
out vec4 color;
#endif

void main() {
  vec3 placed = object.model * vec4(vertex_position, 1.0);
  gl_Position = device_position(view.view_projection * vec4(placed, 1.0));
#if POINT_LIGHTS
  position = placed;
#endif
#if LIT
  normal = normalize(object.normal_matrix * vertex_normal);
#endif
#if NORMAL_TEXTURE
  // The normal map's scale is linear, so it can be applied here and not at each pixel.
  tangent = normalize(mat3(object.model) * vertex_tangent.xyz) * material.normal_scale;
  bitangent = cross(normal, tangent) * (vertex_tangent.w * object.handedness);
#endif
#if COLOR_TEXTURE || NORMAL_TEXTURE
  uv = vertex_uv;
#endif
#if VERTEX_COLORS
  color = vertex_color * material.base_color;
#endif
#if RELAYS_UNIFORMS
  relayed = Relayed(material.base_color, material.emissive, view.level_ambient,
                    view.upward_ambient, view.lights);
#endif
}

// Where fragments get the uniforms that they read most: from the blocks themselves, or from copies
// that each vertex hands on. The linker drops the copies that a variant does not read.

#if RELAYS_UNIFORMS

VARYING Relayed {
  flat vec4 base_color;
  flat vec3 emissive;
  flat float normal_scale;
  flat vec3 reflectance;
  flat float specular;
  flat float metallic;
  flat float roughness;
  flat vec3 level_ambient;
  flat vec3 upward_ambient;
  flat float map_intensity;
  flat float reflection_scale;
  flat vec4 light_places[LIGHT_CAPACITY];
  flat vec3 light_colors[LIGHT_CAPACITY];
#if RELAYED_ROWS > 0
  flat vec4 rows[RELAYED_ROWS];
#endif
} relayed;

#define MATERIAL relayed
#define VIEW relayed
#define LIGHT_PLACE(index) relayed.light_places[index]
#define LIGHT_COLOR(index) relayed.light_colors[index]

#ifdef VERTEX_SHADER
void relay_uniforms() {
  relayed.base_color = material.base_color;
  relayed.emissive = material.emissive;
  relayed.normal_scale = material.normal_scale;
  relayed.reflectance = material.reflectance;
  relayed.specular = material.specular;
  relayed.metallic = material.metallic;
  relayed.roughness = material.roughness;
  relayed.level_ambient = view.level_ambient.rgb;
  relayed.upward_ambient = view.upward_ambient.rgb;
  relayed.map_intensity = view.map_intensity;
  relayed.reflection_scale = view.reflection_scale;
  for (int index = 0; index < LIGHT_CAPACITY; ++index) {
    relayed.light_places[index] = lights.each[index].place;
    relayed.light_colors[index] = lights.each[index].color.rgb;
  }
  RELAY_ROWS
}
#endif

#else

#define MATERIAL material
#define VIEW view
#define LIGHT_PLACE(index) lights.each[index].place
#define LIGHT_COLOR(index) lights.each[index].color.rgb

#endif

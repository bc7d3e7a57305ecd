// Where fragments get the uniforms that they shade with: `LIGHTING` and `MATERIAL` stand for the
// blocks themselves, or for a copy that each vertex hands on.

#if RELAYS_UNIFORMS

struct Relayed {
  vec4 base_color;
  vec4 emissive;
  vec4 level_ambient;
  vec4 upward_ambient;
  Light lights[LIGHT_CAPACITY];
};

#ifdef VERTEX_SHADER
flat out Relayed relayed;
#else
flat in Relayed relayed;
#endif

#define LIGHTING relayed
#define MATERIAL relayed

#else

#define LIGHTING view
#define MATERIAL material

#endif

// Looks up the skybox, or takes the background, and lays any fog over it.

in vec3 direction;
#if SKYBOX
uniform samplerCube source;
#endif

layout(location = 0) out vec4 pixel;
#if KEEPS_EXCESS
layout(location = 1) out vec4 excess;
#endif

void main() {
#if SKYBOX
  pixel = vec4(textureLod(source, direction, 0.0).rgb, 1.0);
#else
  pixel = vec4(view.background, 1.0);
#endif
#if FOG
  pixel.rgb = fogged_sky(pixel.rgb, direction);
#endif
#if KEEPS_EXCESS
  excess = vec4(0.0);
#endif
}

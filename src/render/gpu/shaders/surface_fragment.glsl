// Colours a surface, in linear light times its alpha. The attachment blends and encodes that.

layout(location = 0) out vec4 pixel;
#if KEEPS_EXCESS
layout(location = 1) out vec4 excess;  // It is blended as the colour is.
#endif

void main() {
  vec4 surface = read_surface();
#if LIT
  pixel = shade(surface.rgb);
#else
  pixel = vec4(surface.rgb, 1.0);
#endif
#if FOG && !TRANSMISSION
  pixel.rgb = mix(FOG_COLOR, clamp(pixel.rgb, 0.0, 1.0), fog_visibility(position));
#endif
#if BLEND
  pixel = clamp(pixel, 0.0, 1.0) * clamp(surface.a, 0.0, 1.0);
#endif

#if KEEPS_EXCESS
  excess = MULTIPLIES != 0 ? pixel : vec4(0.0, 0.0, 0.0, pixel.a);
#if LIT && !MULTIPLIES
  excess.rgb = excess_light * (BLEND != 0 ? clamp(surface.a, 0.0, 1.0) : 1.0);
#if FOG
  excess.rgb *= fog_visibility(position);
#endif
#endif
#endif
}

// Colours a surface, in linear light times its alpha. The attachment blends and encodes that.

layout(location = 0) out vec4 pixel;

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
}

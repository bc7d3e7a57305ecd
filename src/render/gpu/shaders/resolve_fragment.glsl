// Makes a pixel of its samples in linear light, and may take the factor alpha out of its colour.

#if SAMPLES > 1
uniform sampler2DMS source;
#else
uniform sampler2D source;
#endif

layout(location = 0) out vec4 pixel;

void main() {
  // With one sample, the last argument is the level.
  vec4 sum = vec4(0.0);
  for (int index = 0; index < SAMPLES; ++index) {
    sum += texelFetch(source, ivec2(gl_FragCoord.xy), index);
  }
  pixel = sum / float(SAMPLES);
#if STRAIGHTENS_ALPHA
  pixel = straightened(pixel);
#endif
}

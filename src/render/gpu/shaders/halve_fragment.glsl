// Makes a mip level from the one before, by a bilinear read at each texel's centre.

uniform sampler2D source;

layout(location = 0) out vec4 pixel;

void main() {
  vec2 size = vec2(max(textureSize(source, 0) / 2, 1));
  pixel = textureLod(source, gl_FragCoord.xy / size, 0.0);
}

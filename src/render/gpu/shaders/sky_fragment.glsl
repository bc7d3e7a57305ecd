// Looks up the skybox.

in vec3 direction;
uniform samplerCube color_texture;

layout(location = 0) out vec4 pixel;

void main() { pixel = vec4(textureLod(color_texture, direction, 0.0).rgb, 1.0); }

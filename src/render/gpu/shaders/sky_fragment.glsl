// Looks up the skybox.

in vec3 direction;
uniform samplerCube source;

layout(location = 0) out vec4 pixel;

void main() { pixel = vec4(textureLod(source, direction, 0.0).rgb, 1.0); }

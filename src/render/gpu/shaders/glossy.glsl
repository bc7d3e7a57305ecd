// The colour of a metallic-roughness surface with its sheen, clearcoat and transmission. Compilers
// drop the sums of the layers that a variant lacks.

struct Base {
  vec3 diffuse;
  vec3 clear;  // What transmission takes from `diffuse`.
  vec3 head_on;
  float grazing;
  float dielectric_head_on;
  float dielectric_grazing;
};

vec3 v;
Base base;
Lobe base_lobe;
Lobe highlight_lobe;
Lobe sheen_lobe;
Lobe coat_lobe;
vec3 base_light;
vec3 sheen_light;
vec3 coat_light;
vec3 mirror_image;  // It has been tone mapped already.

Base make_base(vec3 base_color) {
  float metallic = surface_metallic();
  float specular = MATERIAL.specular * SPECULAR_TEXEL.a;
  float transmission = TRANSMISSION != 0 ? material.transmission * TRANSMISSION_TEXEL.r : 0.0;
  vec3 f0 = min(MATERIAL.reflectance * SPECULAR_COLOR_TEXEL.rgb, 1.0) * specular;
  vec3 body = base_color * (1.0 - metallic);
  return Base(body * (1.0 - transmission), body * transmission, mix(f0, base_color, metallic),
              mix(specular, 1.0, metallic), brightest(f0), specular);
}

void make_lobes() {
  float roughness = surface_roughness();
  float sheen_roughness = material.sheen_roughness * SHEEN_ROUGHNESS_TEXEL.a;
  float coat_roughness = material.clearcoat_roughness * CLEARCOAT_ROUGHNESS_TEXEL.g;
  base_lobe = make_lobe(shading_normal(), v, max(roughness, MIN_ROUGHNESS));
  highlight_lobe = make_lobe(base_lobe.n, v, glitter_roughness(base_lobe.roughness));
  sheen_lobe = make_lobe(base_lobe.n, v, max(sheen_roughness, MIN_SHEEN_ROUGHNESS));
  coat_lobe = make_lobe(clearcoat_normal(), v, max(coat_roughness, MIN_ROUGHNESS));
}

vec3 fresnel(float weight) { return mix(base.head_on, vec3(base.grazing), weight); }

float passed(float weight) {
  return 1.0 - mix(base.dielectric_head_on, base.dielectric_grazing, weight);
}

void receive_light(vec3 l, vec3 light) {
  // A light straight behind the surface has no halfway vector.
  vec3 h = (l + v) * inversesqrt(max(dot(l + v, l + v), 1.0e-12));
  float weight = fifth_power(1.0 - saturated(dot(v, h)));
  base_light += light * (base.diffuse * (passed(weight) * saturated(dot(base_lobe.n, l))) +
                         fresnel(weight) * ggx_highlight(highlight_lobe, l, h));
  sheen_light += light * sheen_highlight(sheen_lobe, l, h);
  coat_light += light * ggx_highlight(coat_lobe, l, h);
}

void receive_environment() {
  float weight = mean_grazing(base_lobe);
  vec3 ambient = irradiance(base_lobe.n) * occlusion();
  vec3 reflection = ggx_reflection(base_lobe, v);
#if MIRROR
  vec4 image = read_mirror(base_lobe, v);
  reflection *= 1.0 - image.a;
  mirror_image = fresnel(weight) * occlusion() * image.rgb;
#endif
  base_light = base.diffuse * passed(weight) * ambient + fresnel(weight) * occlusion() * reflection;
  sheen_light = ambient * sheen_albedo(sheen_lobe);
  coat_light = CLEARCOAT != 0 ? occlusion() * ggx_reflection(coat_lobe, v) : vec3(0.0);
}

vec4 shade(vec3 base_color) {
  v = normalize(to_eye);
  base = make_base(base_color);
  make_lobes();
  receive_environment();
  shine_lights();

  vec3 light = base_light;
  float uncovered = 1.0;
#if SHEEN
  vec3 sheen_color = material.sheen_color * SHEEN_COLOR_TEXEL.rgb;
  uncovered -= brightest(sheen_color) * sheen_albedo(sheen_lobe);
  light = light * uncovered + sheen_color * sheen_light;
#endif
  light += surface_emissive();
#if CLEARCOAT
  float coat_fresnel = 0.04 + 0.96 * fifth_power(1.0 - coat_lobe.nv);
  float coat = material.clearcoat * CLEARCOAT_TEXEL.r * coat_fresnel;
  uncovered *= 1.0 - coat;
  light = mix(light, coat_light, coat);
#endif
  vec3 shown = display(light);
#if MIRROR
  shown += mirror_image * uncovered;
#endif
#if TRANSMISSION
  vec3 clear = base.clear * (passed(mean_grazing(base_lobe)) * uncovered);
  return with_transmission(shown, clear, base_lobe, v);
#else
  return vec4(shown, 1.0);
#endif
}

// How each layer of a glossy material spreads the light that it reflects. docs/light.md has the
// formulas and their letters.

float fifth_power(float value) {
  float square = value * value;
  return square * square * value;
}

struct Lobe {
  vec3 n;
  float nv;
  float roughness;
  float alpha;
};

Lobe make_lobe(vec3 n, vec3 v, float roughness) {
  return Lobe(n, clamp(dot(n, v), 0.001, 1.0), roughness, roughness * roughness);
}

// NL times pi D times V.
float ggx_highlight(Lobe lobe, vec3 l, vec3 h) {
  float nl = saturated(dot(lobe.n, l));
  float nh = saturated(dot(lobe.n, h));
  float alpha_squared = lobe.alpha * lobe.alpha;
  float spread = nh * nh * (alpha_squared - 1.0) + 1.0;
  float masking = nl * sqrt(lobe.nv * lobe.nv * (1.0 - alpha_squared) + alpha_squared) +
                  lobe.nv * sqrt(nl * nl * (1.0 - alpha_squared) + alpha_squared);
  return nl * 0.5 * alpha_squared / (spread * spread * masking);
}

vec3 ggx_reflection(Lobe lobe, vec3 v) {
  return radiance(mix(reflect(-v, lobe.n), lobe.n, lobe.alpha), lobe.roughness);
}

// The mean of Fresnel's weight over the lobe.
float mean_grazing(Lobe lobe) {
  return fifth_power(1.0 - lobe.nv) / (1.0 + 20.0 * lobe.alpha * lobe.roughness);
}

// Some drivers make no number of a power of 0.
float safe_power(float base, float exponent) { return pow(max(base, 1.0e-20), exponent); }

// NL times pi D times V.
float sheen_highlight(Lobe lobe, vec3 l, vec3 h) {
  float nl = saturated(dot(lobe.n, l));
  float nh = saturated(dot(lobe.n, h));
  float sharpness = 0.5 / lobe.alpha;
  float distribution = (1.0 + sharpness) * safe_power(1.0 - nh * nh, sharpness);
  return nl * distribution * 0.25 / (nl + lobe.nv - nl * lobe.nv);
}

float sheen_albedo(Lobe lobe) {
  float grazing = safe_power(1.0 - lobe.nv, 1.0 + 1.0 / lobe.roughness);
  return min(0.17 * lobe.alpha + (0.95 - 0.45 * lobe.roughness) * grazing, 1.0);
}

// Models that are saved load back the same.
#include <algorithm>

#include "assets/models/model_files.hpp"
#include "support/near.hpp"

namespace daedal::test {
namespace {

using SavingGlb = ModelReading;

// Makes models that use everything that a `ModelFile` can hold, in any mixture.
class ModelInventor {
 public:
  explicit ModelInventor(std::uint64_t seed) : random_(seed) {}

  ModelFile invent() {
    for (int number = 0; number < count; ++number) {
      model_.images.push_back(image());
      model_.textures.push_back(
          {any(), {one_of<ColorSpace>(2), one_of<Wrap>(3), one_of<Wrap>(3), one_of<Filter>(3)}});
    }
    for (int number = 0; number < count; ++number) {
      model_.materials.push_back(material());
      model_.meshes.push_back(mesh());
      model_.skins.push_back({{any(), any(), any()}, many<glm::mat4>(count)});
      model_.nodes.push_back(node(number));
    }
    while (chance()) model_.clips.push_back({name(), {channel(), channel()}});
    return model_;
  }

 private:
  // Of each kind of thing, and of the morph targets of each mesh.
  static constexpr int count = 3;

  bool chance() { return random_.below(2) == 0; }
  std::uint32_t any() { return random_.below(count); }
  float unit() { return random_.between(0.01F, 1); }
  glm::vec3 vector() { return {unit(), unit(), unit()}; }
  glm::quat rotation() { return glm::normalize(glm::quat{unit(), unit(), -unit(), unit()}); }
  std::string name() { return std::array{"", "plain", "\"é\"\\\n♥"}[any()]; }

  template <typename Enum>
  Enum one_of(std::uint32_t choices) {
    return static_cast<Enum>(random_.below(choices));
  }

  template <typename Value>
  std::vector<Value> many(std::size_t size) {
    std::vector<Value> values(size);
    for (float& number :
         std::span(reinterpret_cast<float*>(values.data()), size * sizeof(Value) / 4)) {
      number = unit();
    }
    return values;
  }

  Image image() {
    Image result({1 + static_cast<int>(any()), 2});
    for (Pixel& pixel : result.pixels()) pixel = std::bit_cast<Pixel>(random_.below(~0U));
    return result;
  }

  ModelFile::Material material() {
    ModelFile::Material result{.desc = {}, .textures = {}, .name = name()};
    MaterialDesc& desc = result.desc;
    for (float* number :
         {&desc.alpha_cutoff, &desc.metallic, &desc.roughness, &desc.specular, &desc.clearcoat,
          &desc.clearcoat_roughness, &desc.sheen_roughness, &desc.transmission, &desc.thickness,
          &desc.attenuation_distance, &desc.wave_steepness, &desc.wave_length, &desc.wave_speed}) {
      if (chance()) *number = unit();
    }
    for (glm::vec3* color : {&desc.specular_color, &desc.sheen_color, &desc.attenuation_color}) {
      if (chance()) *color = vector();
    }
    desc.base_color = {vector(), unit()};
    desc.emissive = vector() * static_cast<float>(any() * 7);
    desc.ior = chance() ? 0 : 1 + unit();
    desc.unlit = chance();
    desc.double_sided = chance();
    desc.alpha_mode = one_of<AlphaMode>(3);
    desc.reflection = one_of<Reflection>(3);
    for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
      if (chance()) continue;
      result.textures[slot] = any();
      UvMapping& mapping = (desc.*material_slots[slot].member).mapping;
      if (chance()) mapping = {one_of<int>(2), vector(), unit(), vector()};
    }
    const auto has = [&](MaterialSlot slot) {
      return result.textures[number_of(slot)].has_value();
    };
    if (has(MaterialSlot::normal)) desc.normal_scale = unit();
    if (has(MaterialSlot::occlusion)) desc.occlusion_strength = unit();
    if (has(MaterialSlot::clearcoat_normal)) desc.clearcoat_normal_scale = unit();
    return result;
  }

  ModelFile::Mesh mesh() {
    constexpr std::size_t vertices = 6;
    const auto all_or_none = [&] { return chance() ? vertices : 0; };
    ModelFile::Mesh result;
    result.topology = one_of<Topology>(5);
    result.positions = many<glm::vec3>(vertices);
    result.normals = many<glm::vec3>(all_or_none());
    result.uvs = many<glm::vec2>(all_or_none());
    result.second_uvs = many<glm::vec2>(all_or_none());
    result.tangents = many<glm::vec4>(all_or_none());
    result.colors = many<glm::vec4>(all_or_none());
    result.weights = many<glm::vec4>(any() * vertices);
    result.joints.resize(result.weights.size());
    for (glm::u16vec4& joints : result.joints) joints = {any(), any(), any(), any()};
    result.indices.resize(any() * vertices);
    for (std::uint32_t& index : result.indices) index = random_.below(vertices);
    for (int target = 0; target < count; ++target) {
      result.morph_targets.push_back({many<glm::vec3>(all_or_none()),
                                      many<glm::vec3>(all_or_none()),
                                      many<glm::vec3>(all_or_none())});
    }
    return result;
  }

  Camera camera() {
    Camera result{.near_plane = unit(), .far_plane = 1 + unit()};
    result.view_angle = unit();
    if (chance()) {
      result.orthographic_height = unit();
    } else if (chance()) {
      result.far_plane = infinity;
    }
    if (chance()) return result;
    result.position = vector();
    result.rotation = rotation();
    result.shift = vector();
    result.pixel_aspect = unit();
    return result;
  }

  Light light() {
    Light result{.type = one_of<LightType>(3), .color = vector(), .casts_shadows = chance()};
    if (chance()) result.position = vector();
    if (chance()) result.radius = unit();
    result.direction = std::array{glm::vec3(0, 0, -1), glm::vec3(0, 0, 1), vector()}[any()];
    if (result.type != LightType::directional && chance()) result.range = unit();
    if (result.type == LightType::spot) {
      result.outer_cone_angle = unit();
      result.inner_cone_angle = result.outer_cone_angle * unit();
    }
    return result;
  }

  ModelFile::Node node(std::uint32_t number) {
    ModelFile::Node result{{.name = name()}, {}};
    ModelNode& desc = result.desc;
    if (number > 0 && chance()) desc.parent = random_.below(number);
    if (chance()) desc.transform = {vector() * 1e20F, rotation(), vector() * -1e-20F};
    if (chance()) desc.camera = camera();
    if (chance()) desc.light = light();
    if (number > 0 && chance()) return result;
    do {
      result.parts.push_back({any(), chance() ? std::optional(any()) : std::nullopt});
    } while (chance());
    if (chance()) desc.skin = any();
    if (chance()) desc.morph_weights = many<float>(count);
    return result;
  }

  Channel channel() {
    Channel result{any(), one_of<AnimatedProperty>(4), one_of<Interpolation>(3),
                   many<float>(1 + any())};
    std::ranges::sort(result.times);
    // Only the first node is sure to have parts.
    if (result.property == AnimatedProperty::morph_weights) result.node = 0;
    const std::size_t width = result.property == AnimatedProperty::rotation ? 4 : 3;
    const std::size_t rows = result.interpolation == Interpolation::cubic ? 3 : 1;
    result.values = many<float>(result.times.size() * rows * width);
    return result;
  }

  Random random_;
  ModelFile model_;
};

TEST_F(SavingGlb, InventedModelsLoadBackTheSame) {
  for (std::uint64_t seed = 0; seed < 100 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const ModelFile model = ModelInventor(seed).invent();
    expect_same_model(read(encode_glb(model, threads)), model);
    EXPECT_TRUE(warnings.empty());
  }
}

// Files that are out there hold these names, so this text must never change.
constexpr std::string_view first_format = R"({
  "asset": {"version": "2.0", "extras": {"daedal": {"format": 1, "later": true}}},
  "nodes": [{"mesh": 0, "children": [1]},
            {"camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}},
             "extras": {"daedal": {"mount": true}}}],
  "meshes": [{"primitives": [
    {"attributes": {"POSITION": 0}, "material": 0, "extras": {"daedal": {"smooth": true}}},
    {"attributes": {"POSITION": 0}, "material": 1}]}],
  "accessors": [{"count": 3, "type": "VEC3", "componentType": 5126}],
  "materials": [{"extras": {"daedal": {"waveSteepness": 0.25, "waveLength": 8, "waveSpeed": 2,
                                       "reflection": "environment"}}},
                {"extras": {"daedal": {"plain": true}}}],
  "cameras": [{"type": "orthographic", "orthographic": {"ymag": 1, "znear": 0, "zfar": 9},
               "extras": {"daedal": {"position": [1, 2, 3], "rotation": [0, 1, 0, 0],
                                     "shift": [0.5, 0], "pixelAspect": 2, "viewAngle": 0.5}}}],
  "extensions": {"KHR_lights_punctual": {"lights": [
    {"type": "directional", "extras": {"daedal": {"position": [4, 5, 6], "direction": [0, 2, 0],
                                                  "castsShadows": true, "radius": 0.125}}}]}}})";

TEST_F(SavingGlb, TheFirstFormatKeepsItsMeaning) {
  ModelFile expected;
  expected.meshes.resize(2);
  for (ModelFile::Mesh& mesh : expected.meshes) mesh.positions.assign(3, glm::vec3(0.0F));
  expected.meshes[1].normals.assign(3, {0, 0, 1});
  expected.materials.emplace_back().desc = {.metallic = 1,
                                            .wave_steepness = 0.25F,
                                            .wave_length = 8,
                                            .wave_speed = 2,
                                            .reflection = Reflection::environment};
  const Camera camera{.position = {1, 2, 3},
                      .rotation = {0, 0, 1, 0},
                      .view_angle = 0.5F,
                      .orthographic_height = 2,
                      .near_plane = 0,
                      .far_plane = 9,
                      .shift = {0.5F, 0},
                      .pixel_aspect = 2};
  const Light light{.intensity = 1,
                    .position = {4, 5, 6},
                    .direction = {0, 2, 0},
                    .casts_shadows = true,
                    .radius = 0.125F};
  expected.nodes.push_back({{.camera = camera, .light = light}, {{0, 0}, {1, std::nullopt}}});
  expect_same_model(read(first_format), expected);
}

TEST_F(SavingGlb, ANewerFormatIsRefused) {
  EXPECT_TRUE(
      refuses(replaced(encode_glb({}, threads), "\"format\":1", "\"format\":2"),
              "asset.extras.daedal.format: the model has format 2, which needs a newer Daedal"));
}

TEST_F(SavingGlb, AnEmptyModelIsAFileToo) {
  EXPECT_TRUE(read(encode_glb({}, threads)).nodes.empty());
}

TEST_F(SavingGlb, IndicesWidenForLargeMeshes) {
  ModelFile model;
  model.meshes.emplace_back().positions.resize(65537);
  model.meshes[0].indices = {0, 65535, 65536};
  model.nodes.push_back({{}, {{}}});
  expect_same_model(read(encode_glb(model, threads)), model);
}

TEST_F(SavingGlb, OtherReadersSeeALightPointTheSameWay) {
  ModelFile model;
  model.nodes.push_back({{.light = Light{.position = {1, 2, 3}, .direction = {0, -5, 0}}}, {}});
  std::string file = encode_glb(model, threads);
  while (file.find("extras") != std::string::npos) file = replaced(file, "extras", "unread");
  const ModelNode mount = read(file).nodes.at(1).desc;
  EXPECT_TRUE(near(mount.transform.position, {1, 2, 3}));
  EXPECT_TRUE(near(mount.transform.rotation * mount.light.value().direction, {0, -1, 0}));
}

TEST_F(SavingGlb, NamesThatAreNotUnicodeAreMended) {
  ModelFile model;
  model.nodes.push_back({{.name = "a\xFF"}, {}});
  EXPECT_EQ(read(encode_glb(model, threads)).nodes.at(0).desc.name, "a\xEF\xBF\xBD");
}

}  // namespace
}  // namespace daedal::test

// Uses each declaration of what makes up a scene. See any.hpp.
#include <daedal/camera.hpp>
#include <daedal/effect.hpp>
#include <daedal/light.hpp>
#include <daedal/material.hpp>
#include <daedal/math.hpp>
#include <daedal/mesh.hpp>
#include <daedal/model.hpp>
#include <daedal/post_effects.hpp>
#include <daedal/ray.hpp>
#include <daedal/scene.hpp>
#include <daedal/shape.hpp>

#include "any.hpp"

namespace compat {

using namespace daedal;

void use_camera() {
  gives<Intrinsics>(
      {.fx = any<float>(), .fy = any<float>(), .cx = any<float>(), .cy = any<float>()});
  gives<FramingDesc>({.azimuth = any<float>(),
                      .elevation = any<float>(),
                      .view_angle = any<float>(),
                      .aspect = any<float>()});
  gives<Camera>({.position = any<glm::vec3>(),
                 .rotation = any<glm::quat>(),
                 .view_angle = any<float>(),
                 .orthographic_height = any<float>(),
                 .near_plane = any<float>(),
                 .far_plane = any<float>(),
                 .shift = any<glm::vec2>(),
                 .pixel_aspect = any<float>()});
  gives<Camera>(Camera::looking_at(any<const glm::vec3&>(), any<const glm::vec3&>()));
  gives<Camera>(Camera::looking_at(any<const glm::vec3&>(), any<const glm::vec3&>(),
                                   any<const glm::vec3&>()));
  gives<Camera>(Camera::framing(any<const Bounds&>()));
  gives<Camera>(Camera::framing(any<const Bounds&>(), any<const FramingDesc&>()));
  gives<Camera>(any<const Camera&>().with_intrinsics(any<const Intrinsics&>(), any<Size>()));
  gives<Intrinsics>(any<const Camera&>().intrinsics(any<Size>()));
  gives<glm::mat4>(any<const Camera&>().extrinsics());
  gives<Ray>(any<const Camera&>().ray_through(any<const glm::vec2&>(), any<Size>()));
  gives<std::optional<glm::vec2>>(
      any<const Camera&>().project(any<const glm::vec3&>(), any<Size>()));
  names({ToneMapping::none, ToneMapping::neutral, ToneMapping::aces});
  gives<View>({.camera = any<Camera>(),
               .background = any<glm::vec3>(),
               .tone_mapping = any<ToneMapping>(),
               .samples = any<int>(),
               .transparent = any<bool>(),
               .anisotropy = any<int>(),
               .shadow_map_side = any<int>(),
               .shadow_distance = any<float>(),
               .effect = any<Effect>(),
               .reflection_depth = any<int>(),
               .fog = any<Fog>(),
               .ambient_occlusion = any<AmbientOcclusion>(),
               .depth_of_field = any<DepthOfField>(),
               .bloom = any<Bloom>(),
               .shutter = any<float>(),
               .previous_camera = any<std::optional<Camera>>(),
               .occlusion_culling = any<bool>(),
               .detail_error = any<float>(),
               .overlay = any<const Overlay*>()});
}

void use_effect() {
  gives<EffectDesc>({.source = any<std::string_view>(), .name = any<std::string_view>()});
  names({Blend::none, Blend::alpha, Blend::add, Blend::multiply});
  names({DepthTest::visible, DepthTest::hidden, DepthTest::always});
  names({Cull::back, Cull::front, Cull::none});
  gives<MaterialPass>({.effect = any<Effect>(),
                       .blend = any<Blend>(),
                       .depth_test = any<DepthTest>(),
                       .writes_depth = any<bool>(),
                       .cull = any<Cull>(),
                       .unlit = any<bool>()});
}

void use_light() {
  gives<int>(max_lights);
  names({LightType::directional, LightType::point, LightType::spot});
  gives<Light>({.type = any<LightType>(),
                .color = any<glm::vec3>(),
                .intensity = any<float>(),
                .position = any<glm::vec3>(),
                .direction = any<glm::vec3>(),
                .range = any<float>(),
                .inner_cone_angle = any<float>(),
                .outer_cone_angle = any<float>(),
                .casts_shadows = any<bool>(),
                .radius = any<float>()});
  gives<EnvironmentMapDesc>({.panorama = any<std::span<const glm::vec3>>(),
                             .size = any<Size>(),
                             .name = any<std::string_view>()});
  gives<Environment>({.skybox = any<Texture>(),
                      .sky_light = any<glm::vec3>(),
                      .ground_light = any<glm::vec3>(),
                      .map = any<EnvironmentMap>(),
                      .map_intensity = any<float>()});
}

void use_material() {
  names({ColorSpace::srgb, ColorSpace::linear});
  names({Wrap::repeat, Wrap::clamp, Wrap::mirror});
  names({Filter::trilinear, Filter::bilinear, Filter::nearest});
  gives<TextureDesc>({.color_space = any<ColorSpace>(),
                      .wrap_u = any<Wrap>(),
                      .wrap_v = any<Wrap>(),
                      .filter = any<Filter>(),
                      .name = any<std::string_view>()});
  names({AlphaMode::opaque, AlphaMode::cutout, AlphaMode::blend});
  names({Reflection::automatic, Reflection::scene, Reflection::environment});
  gives<UvMapping>({.uv_set = any<int>(),
                    .offset = any<glm::vec2>(),
                    .rotation = any<float>(),
                    .scale = any<glm::vec2>()});
  gives<Texture>(any<MaterialTexture>().texture);
  gives<UvMapping>(any<MaterialTexture>().mapping);
  gives<MaterialTexture>(MaterialTexture());
  gives<MaterialTexture>(MaterialTexture(any<Texture>()));
  gives<MaterialTexture>(MaterialTexture(any<Texture>(), any<const UvMapping&>()));
  gives<MaterialDesc>({.base_color = any<glm::vec4>(),
                       .base_color_texture = any<MaterialTexture>(),
                       .normal_texture = any<MaterialTexture>(),
                       .normal_scale = any<float>(),
                       .emissive = any<glm::vec3>(),
                       .unlit = any<bool>(),
                       .alpha_mode = any<AlphaMode>(),
                       .alpha_cutoff = any<float>(),
                       .double_sided = any<bool>(),
                       .metallic = any<float>(),
                       .roughness = any<float>(),
                       .metallic_roughness_texture = any<MaterialTexture>(),
                       .occlusion_texture = any<MaterialTexture>(),
                       .occlusion_strength = any<float>(),
                       .emissive_texture = any<MaterialTexture>(),
                       .ior = any<float>(),
                       .specular = any<float>(),
                       .specular_texture = any<MaterialTexture>(),
                       .specular_color = any<glm::vec3>(),
                       .specular_color_texture = any<MaterialTexture>(),
                       .clearcoat = any<float>(),
                       .clearcoat_texture = any<MaterialTexture>(),
                       .clearcoat_roughness = any<float>(),
                       .clearcoat_roughness_texture = any<MaterialTexture>(),
                       .clearcoat_normal_texture = any<MaterialTexture>(),
                       .clearcoat_normal_scale = any<float>(),
                       .sheen_color = any<glm::vec3>(),
                       .sheen_color_texture = any<MaterialTexture>(),
                       .sheen_roughness = any<float>(),
                       .sheen_roughness_texture = any<MaterialTexture>(),
                       .transmission = any<float>(),
                       .transmission_texture = any<MaterialTexture>(),
                       .thickness = any<float>(),
                       .thickness_texture = any<MaterialTexture>(),
                       .attenuation_color = any<glm::vec3>(),
                       .attenuation_distance = any<float>(),
                       .effect = any<Effect>(),
                       .passes = any<std::span<const MaterialPass>>(),
                       .name = any<std::string_view>(),
                       .wave_steepness = any<float>(),
                       .wave_length = any<float>(),
                       .wave_speed = any<float>(),
                       .reflection = any<Reflection>()});
}

void use_math() {
  gives<float>(pi);
  gives<float>(infinity);
  gives<Transform>(
      {.position = any<glm::vec3>(), .rotation = any<glm::quat>(), .scale = any<glm::vec3>()});
  gives<Bounds>({.min = any<glm::vec3>(), .max = any<glm::vec3>()});
  gives<bool>(any<const Bounds&>().empty());
  any<Bounds&>().include(any<const glm::vec3&>());
  any<Bounds&>().include(any<const Bounds&>());
  gives<float>(radians(any<float>()));
  gives<float>(sine(any<float>()));
  gives<float>(cosine(any<float>()));
  gives<float>(tangent(any<float>()));
  gives<float>(arc_tangent(any<float>(), any<float>()));
  gives<float>(power(any<float>(), any<float>()));
  gives<glm::quat>(rotation_about(any<const glm::vec3&>(), any<float>()));
  gives<glm::quat>(heading_and_pitch(any<float>(), any<float>()));
  gives<glm::vec3>(from_srgb(any<const glm::vec3&>()));
  gives<Random>(Random(any<std::uint64_t>()));
  gives<std::uint64_t>(any<Random&>().next());
  gives<std::uint32_t>(any<Random&>().below(any<std::uint32_t>()));
  gives<float>(any<Random&>().between(any<float>(), any<float>()));
}

void use_mesh() {
  gives<std::size_t>(max_mesh_elements);
  names({Topology::triangles, Topology::triangle_strip, Topology::lines, Topology::line_strip,
         Topology::points});
  gives<MeshGroup>({.first = any<std::uint32_t>(),
                    .count = any<std::uint32_t>(),
                    .material = any<std::uint32_t>()});
  gives<MorphTarget>({.positions = any<std::span<const glm::vec3>>(),
                      .normals = any<std::span<const glm::vec3>>(),
                      .tangents = any<std::span<const glm::vec3>>()});
  gives<MeshDesc>({.positions = any<std::span<const glm::vec3>>(),
                   .normals = any<std::span<const glm::vec3>>(),
                   .uvs = any<std::span<const glm::vec2>>(),
                   .tangents = any<std::span<const glm::vec4>>(),
                   .colors = any<std::span<const glm::vec4>>(),
                   .indices = any<std::span<const std::uint32_t>>(),
                   .indices16 = any<std::span<const std::uint16_t>>(),
                   .topology = any<Topology>(),
                   .groups = any<std::span<const MeshGroup>>(),
                   .dynamic = any<bool>(),
                   .second_uvs = any<std::span<const glm::vec2>>(),
                   .joints = any<std::span<const glm::u16vec4>>(),
                   .weights = any<std::span<const glm::vec4>>(),
                   .morph_targets = any<std::span<const MorphTarget>>(),
                   .name = any<std::string_view>(),
                   .indices_from = any<Mesh>(),
                   .levels_of_detail = any<bool>()});
}

void use_model() {
  gives<ModelPart>({.mesh = any<Mesh>(), .material = any<Material>()});
  gives<ModelNode>({.name = any<std::string>(),
                    .parent = any<std::optional<std::uint32_t>>(),
                    .transform = any<Transform>(),
                    .parts = any<std::vector<ModelPart>>(),
                    .skin = any<std::optional<std::uint32_t>>(),
                    .morph_weights = any<std::vector<float>>(),
                    .camera = any<std::optional<Camera>>(),
                    .light = any<std::optional<Light>>()});
  gives<Skin>({.joints = any<std::vector<std::uint32_t>>(),
               .inverse_bind_matrices = any<std::vector<glm::mat4>>()});
  names({AnimatedProperty::position, AnimatedProperty::rotation, AnimatedProperty::scale,
         AnimatedProperty::morph_weights});
  names({Interpolation::step, Interpolation::linear, Interpolation::cubic});
  gives<Channel>({.node = any<std::uint32_t>(),
                  .property = any<AnimatedProperty>(),
                  .interpolation = any<Interpolation>(),
                  .times = any<std::vector<float>>(),
                  .values = any<std::vector<float>>()});
  gives<Clip>({.name = any<std::string>(), .channels = any<std::vector<Channel>>()});
  gives<double>(any<const Clip&>().duration());
  gives<ModelDesc>({.nodes = any<std::vector<ModelNode>>(),
                    .skins = any<std::vector<Skin>>(),
                    .clips = any<std::vector<Clip>>(),
                    .name = any<std::string>()});
  gives<ModelOptions>({.asset_root = any<std::filesystem::path>(),
                       .scene = any<std::optional<std::uint32_t>>(),
                       .on_warning = any<std::function<void(std::string_view)>>(),
                       .on_asset = any<std::function<void(const std::filesystem::path&)>>(),
                       .levels_of_detail = any<bool>()});
  gives<PlayDesc>({.loop = any<bool>(),
                   .speed = any<float>(),
                   .fade = any<float>(),
                   .start = any<double>(),
                   .weight = any<float>()});
}

void use_post_effects() {
  gives<Fog>({.density = any<float>(),
              .color = any<glm::vec3>(),
              .height = any<float>(),
              .base = any<float>(),
              .sky_distance = any<float>()});
  gives<DepthOfField>({.focus_distance = any<float>(), .aperture = any<float>()});
  gives<Bloom>({.strength = any<float>(), .threshold = any<float>()});
  gives<AmbientOcclusion>({.strength = any<float>(), .radius = any<float>()});
}

void use_ray() {
  gives<Ray>({.origin = any<glm::vec3>(), .direction = any<glm::vec3>(), .length = any<float>()});
  gives<Hit>({.node = any<Node>(),
              .triangle = any<std::uint32_t>(),
              .point = any<glm::vec3>(),
              .normal = any<glm::vec3>(),
              .distance = any<float>()});
  gives<Capsule>({.position = any<glm::vec3>(), .radius = any<float>(), .axis = any<glm::vec3>()});
  gives<Slide>({.position = any<glm::vec3>(), .normal = any<glm::vec3>()});
}

void use_scene() {
  gives<Shadows>({.casts = any<bool>(), .receives = any<bool>()});
  gives<NodeDesc>({.mesh = any<Mesh>(),
                   .material = any<Material>(),
                   .materials = any<std::span<const Material>>(),
                   .transform = any<Transform>(),
                   .parent = any<Node>(),
                   .visible = any<bool>(),
                   .shadows = any<Shadows>()});
  gives<DrawParameters>({.tint = any<glm::vec4>(), .emissive = any<glm::vec3>()});
  gives<Transform>(interpolate(any<const Transform&>(), any<const Transform&>(), any<float>()));
  gives<Scene>(Scene(any<Engine&>()));
  gives<Scene>(Scene(any<Scene>()));
  any<Scene&>() = any<Scene>();
  gives<Node>(any<Scene&>().add(any<const NodeDesc&>()));
  gives<Node>(any<Scene&>().add(any<const Light&>()));
  gives<Node>(any<Scene&>().add(any<const Light&>(), any<Node>()));
  gives<Node>(any<Scene&>().add(any<Model>()));
  gives<Node>(any<Scene&>().add(any<Model>(), any<Node>()));
  any<Scene&>().destroy(any<Node>());
  any<Scene&>().set_mesh(any<Node>(), any<Mesh>());
  any<Scene&>().set_mesh(any<Node>(), any<Mesh>(), any<std::span<const Material>>());
  any<Scene&>().set_light(any<Node>(), any<const Light&>());
  any<Scene&>().set_transform(any<Node>(), any<const Transform&>());
  any<Scene&>().set_parent(any<Node>(), any<Node>());
  any<Scene&>().set_visible(any<Node>(), any<bool>());
  any<Scene&>().set_shadows(any<Node>(), any<Shadows>());
  any<Scene&>().set_draw_callback(any<Node>(), any<DrawCallback>());
  any<Scene&>().set_id(any<Node>(), any<std::uint32_t>());
  any<Scene&>().set_parameter(any<Node>(), any<std::string_view>(), any<const ParameterValue&>());
  any<Scene&>().set_parameter(any<Node>(), any<Parameter>(), any<const ParameterValue&>());
  any<Scene&>().clear_parameters(any<Node>());
  any<Scene&>().set_environment(any<const Environment&>());
  any<Scene&>().play(any<Node>(), any<std::string_view>());
  any<Scene&>().play(any<Node>(), any<std::string_view>(), any<const PlayDesc&>());
  any<Scene&>().play(any<Node>(), any<int>());
  any<Scene&>().play(any<Node>(), any<int>(), any<const PlayDesc&>());
  any<Scene&>().seek(any<Node>(), any<double>());
  any<Scene&>().stop(any<Node>());
  any<Scene&>().stop(any<Node>(), any<float>());
  any<Scene&>().advance(any<double>());
  any<Scene&>().set_time(any<double>());
  any<Scene&>().mark_motion_start();
  gives<Node>(any<const Scene&>().find(any<Node>(), any<std::string_view>()));
  gives<std::vector<Camera>>(any<const Scene&>().cameras(any<Node>()));
  gives<bool>(any<const Scene&>().contains(any<Node>()));
  gives<std::uint32_t>(any<const Scene&>().id(any<Node>()));
  gives<Transform>(any<const Scene&>().transform(any<Node>()));
  gives<glm::mat4>(any<const Scene&>().world_matrix(any<Node>()));
  gives<Bounds>(any<const Scene&>().bounds());
  gives<Bounds>(any<const Scene&>().bounds(any<Node>()));
  any<const Scene&>().find_in_box(any<const Bounds&>(), any<std::vector<Node>&>());
  any<const Scene&>().find_in_sphere(any<const glm::vec3&>(), any<float>(),
                                     any<std::vector<Node>&>());
  any<const Scene&>().find_in_view(any<const Camera&>(), any<Size>(), any<std::vector<Node>&>());
  gives<std::optional<Hit>>(any<const Scene&>().cast(any<const Ray&>()));
  gives<std::optional<Hit>>(any<const Scene&>().cast(any<const Ray&>(), any<Node>()));
  any<const Scene&>().cast(any<std::span<const Ray>>(), any<std::span<std::optional<Hit>>>());
  any<const Scene&>().cast(any<std::span<const Ray>>(), any<std::span<std::optional<Hit>>>(),
                           any<Node>());
  gives<bool>(any<const Scene&>().blocks(any<const Ray&>()));
  gives<bool>(any<const Scene&>().blocks(any<const Ray&>(), any<Node>()));
  gives<std::optional<Hit>>(
      any<const Scene&>().pick(any<const Camera&>(), any<const glm::vec2&>(), any<Size>()));
  gives<std::optional<Hit>>(
      any<const Scene&>().sweep(any<const Capsule&>(), any<const glm::vec3&>()));
  gives<std::optional<Hit>>(
      any<const Scene&>().sweep(any<const Capsule&>(), any<const glm::vec3&>(), any<Node>()));
  gives<Slide>(any<const Scene&>().slide(any<const Capsule&>(), any<const glm::vec3&>()));
  gives<Slide>(
      any<const Scene&>().slide(any<const Capsule&>(), any<const glm::vec3&>(), any<Node>()));
}

void use_shape() {
  names(
      {ShapeType::box, ShapeType::sphere, ShapeType::cylinder, ShapeType::cone, ShapeType::plane});
  gives<ShapeDesc>({.type = any<ShapeType>(),
                    .size = any<glm::vec3>(),
                    .corner_radius = any<float>(),
                    .segments = any<int>(),
                    .center = any<glm::vec3>(),
                    .name = any<std::string_view>()});
}

}  // namespace compat

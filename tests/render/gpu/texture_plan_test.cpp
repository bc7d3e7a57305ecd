// How materials fit a device's samplers and varyings. No driver is needed.
#include "render/gpu/texture_plan.hpp"

#include <gtest/gtest.h>

#include <deque>

#include "render/gpu/variant.hpp"
#include "support/support.hpp"

namespace daedal::gpu {
namespace {

struct TexturePlanning : testing::Test {
  TexturePlanning() {
    for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
      surface.textures.at(slot).texture = &textures.emplace_back(Image({1, 1}), TextureDesc{});
      surface.slots |= 1U << slot;
    }
  }

  SurfaceTexture& in(MaterialSlot slot) { return surface.textures.at(number_of(slot)); }

  std::deque<TextureResource> textures;
  Surface surface;
};

TEST_F(TexturePlanning, SlotsWithOneTextureShareASampler) {
  in(MaterialSlot::occlusion) = in(MaterialSlot::metallic_roughness);
  in(MaterialSlot::occlusion).second_uvs = true;
  const TexturePlan plan(surface, {.samplers = 13, .uvs = 2});
  EXPECT_EQ(plan.slots, surface.slots);
  EXPECT_EQ(plan.sampler[number_of(MaterialSlot::occlusion)],
            plan.sampler[number_of(MaterialSlot::metallic_roughness)]);
  EXPECT_EQ(plan.uv_count, 2);
  EXPECT_EQ(plan.second_uvs, 1U << plan.uv[number_of(MaterialSlot::occlusion)]);
}

TEST_F(TexturePlanning, ASlotWhoseCoordinatesDoNotFitIsLeftOut) {
  in(MaterialSlot::emissive).second_uvs = true;
  const TexturePlan plan(surface, {.samplers = 16, .uvs = 1});
  EXPECT_EQ(plan.slots, surface.slots & ~bit_of(MaterialSlot::emissive));
  EXPECT_EQ(plan.sampler_count, 13);
}

TEST_F(TexturePlanning, TheLeastThatOpenGlPromisesCostsTheRichestMaterialTwoMinorSlots) {
  surface.features = feature::lit | feature::glossy | feature::receives_shadows |
                     feature::clearcoat | feature::sheen | feature::transmission;
  const MeshResource mesh;
  Draw draw;
  draw.mesh = &mesh;
  draw.surface = &surface;
  ListVariant list{.relay_uniforms = true};
  list.lighting.environment_map = list.lighting.point_shadows = list.lighting.light_tiles = true;
  DeviceInfo device;
  device.max_fragment_samplers = 16;
  device.max_varyings = 15;

  const Variant variant(draw, {}, list, device);
  EXPECT_EQ(surface.slots & ~variant.textures.slots,
            bit_of(MaterialSlot::thickness) | bit_of(MaterialSlot::sheen_roughness));
  EXPECT_FALSE(variant.relays_uniforms);
}

TEST_F(TexturePlanning, AnEffectsTexturesComeBeforeTheMaterialsAndMustAllFit) {
  EffectResource resource;
  effects::Shader& shader = resource.compiled.surface;
  BoundEffect effect;
  effect.resource = &resource;
  effect.shader = &shader;
  effect.textures.fill(&textures.front());
  surface.effect = &effect;
  surface.features = feature::lit | feature::receives_shadows;
  const MeshResource mesh;
  Draw draw;
  draw.mesh = &mesh;
  draw.surface = &surface;
  ListVariant list;
  list.lighting.point_shadows = true;
  DeviceInfo device;
  device.max_fragment_samplers = 16;
  device.max_varyings = 15;

  shader.textures_read = 0x1FFF;
  EXPECT_EQ(Variant(draw, {}, list, device).textures.slots,
            bit_of(MaterialSlot::base_color) | bit_of(MaterialSlot::normal));
  shader.textures_read = 0xFFFF;
  EXPECT_TRUE(test::fails_with(ErrorKind::limit, "reads 16 textures",
                               [&] { std::ignore = Variant(draw, {}, list, device); }));

  // Six uniform blocks and the shadow maps leave 25, of which the effect takes 16.
  device.max_fragment_samplers = device.max_bindings = 32;
  EXPECT_EQ(Variant(draw, {}, list, device).textures.sampler_count, 9);
}

}  // namespace
}  // namespace daedal::gpu

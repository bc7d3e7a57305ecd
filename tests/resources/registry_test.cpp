// The registry, with an application's own type and with the engine's.
#include "resources/store.hpp"
#include "support/shapes.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

using test::fails_with;

struct Sound {
  std::string samples;
  bool on_device = true;
  std::shared_ptr<int> token{};
};

class SoundRegistry : public testing::Test {
 protected:
  SoundRegistry() {
    resources.register_type<Sound>({
        .name = "sound",
        .load =
            [this](const std::filesystem::path& path) {
              ++loads;
              return Sound{read_file(path, 100)};
            },
        .save = [](const Sound& sound, const auto& path) { write_file(path, sound.samples); },
        .disable = [](Sound& sound) { sound.on_device = false; },
        .restore = [](Sound& sound) { sound.on_device = true; },
    });
    write_file(folder / "ping.snd", "ping");
  }

  test::TemporaryFolder folder;
  Engine engine;
  Resources& resources = engine.resources();
  int loads = 0;
};

TEST_F(SoundRegistry, LoadsAFileOnceHoweverItsPathIsSpelled) {
  std::filesystem::create_symlink(folder / "ping.snd", folder / "link.snd");
  const Handle<Sound> sound = resources.load<Sound>(folder / "ping.snd");
  EXPECT_EQ(resources.load<Sound>(folder / "." / "ping.snd"), sound);
  EXPECT_EQ(resources.load<Sound>(std::filesystem::relative(folder / "link.snd")), sound);
  EXPECT_EQ(resources.find<Sound>((folder / "ping.snd").string()), sound);
  EXPECT_EQ(loads, 1);
  EXPECT_EQ(resources.get(sound).samples, "ping");
}

TEST_F(SoundRegistry, LoadsAgainAfterADestroyOrAFailure) {
  resources.destroy(resources.load<Sound>(folder / "ping.snd"));
  EXPECT_THROW(resources.load<Sound>(folder / "pong.snd"), Error);
  write_file(folder / "pong.snd", "pong");
  EXPECT_EQ(resources.get(resources.load<Sound>(folder / "pong.snd")).samples, "pong");
  EXPECT_EQ(resources.get(resources.load<Sound>(folder / "ping.snd")).samples, "ping");
  EXPECT_EQ(loads, 4);
}

TEST_F(SoundRegistry, DestroyingReleasesTheValueAndItsName) {
  const auto token = std::make_shared<int>();
  const Handle<Sound> sound = resources.create(Sound{.samples = "hum", .token = token}, "hum");
  EXPECT_EQ(resources.find<Sound>("hum"), sound);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "already a sound named \"hum\"",
                         [&] { resources.create(Sound{}, "hum"); }));
  resources.destroy(sound);
  EXPECT_EQ(token.use_count(), 1);
  EXPECT_FALSE(resources.find<Sound>("hum"));
  EXPECT_FALSE(resources.contains(sound));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "sound was destroyed",
                         [&] { resources.destroy(sound); }));
}

TEST_F(SoundRegistry, SavesDisablesAndRestores) {
  const Handle<Sound> sound = resources.create(Sound{"hum"});
  resources.save(sound, folder / "hum.snd");
  EXPECT_EQ(read_file(folder / "hum.snd", 100), "hum");
  resources.disable();
  EXPECT_FALSE(resources.get(sound).on_device);
  Scene scene(engine);
  engine.render_image(scene, {}, {1, 1});
  EXPECT_TRUE(resources.get(sound).on_device);
}

TEST_F(SoundRegistry, RefusesWhatATypeCannotDo) {
  constexpr ErrorKind wrong = ErrorKind::invalid_argument;
  EXPECT_TRUE(fails_with(wrong, "already registered", [&] { resources.register_type<Sound>({}); }));
  EXPECT_TRUE(fails_with(wrong, "not registered", [&] { resources.create(1.5); }));
  EXPECT_TRUE(fails_with(wrong, "a.mat: a material cannot be loaded",
                         [&] { resources.load<Material>("a.mat"); }));
}

TEST(Registry, LoadsATextureOnceForEachWayOfSamplingIt) {
  const test::TemporaryFolder folder;
  const Image image = test::noise_image({5, 3}, 1);
  image.save(folder / "in.png");
  Engine engine;
  const Texture plain = engine.load_texture(folder / "in.png");
  const Texture clamped =
      engine.load_texture(folder / "in.png", {.wrap_u = Wrap::clamp, .name = "c"});
  EXPECT_NE(plain, clamped);
  EXPECT_EQ(engine.resources().load<Texture>(folder / "in.png"), plain);
  EXPECT_EQ(engine.load_texture(folder / "in.png", {.wrap_u = Wrap::clamp}), clamped);
  EXPECT_EQ(engine.resources().find<Texture>("c"), clamped);
  engine.resources().save(plain, folder / "out.png");
  EXPECT_EQ(Image::load(folder / "out.png"), image);
}

TEST(Registry, NoDeviceCopyOutlivesAChangeOfBackEndEvenOfADisabledResource) {
  ResourceStore store([](TargetResource& /*target*/) {});
  const Texture texture = store.create(TextureResource(Image({1, 1}), {}), {});
  store.registry().disable();
  store.get(texture).copies.gpu = std::make_unique<DeviceCopy>();
  store.drop_device_copies();
  EXPECT_EQ(store.get(texture).copies.gpu, nullptr);
}

TEST(Registry, ThePictureIsTheSameAfterDisabling) {
  Engine engine;
  Scene scene(engine);
  const Texture noise = engine.create(test::noise_image({8, 8}, 1));
  scene.add({.mesh = test::make_ball(engine, 6),
             .material = engine.create(MaterialDesc{.base_color_texture = noise})});
  const Image before = engine.render_image(scene, test::square_view(), {32, 32});
  engine.resources().disable();
  EXPECT_EQ(engine.render_image(scene, test::square_view(), {32, 32}), before);
  EXPECT_NE(before, Image({32, 32}));
}

}  // namespace
}  // namespace daedal

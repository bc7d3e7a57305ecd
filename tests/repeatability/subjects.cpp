#include "repeatability/subjects.hpp"

#include <daedal/maze.hpp>
#include <daedal/terrain.hpp>

#include "repeatability/scenes.hpp"
#include "support/shapes.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

constexpr Size small_picture{139, 91};  // Several tiles, and no whole number of blocks.

View through_a_lens(ToneMapping tone_mapping, int samples) {
  return {.tone_mapping = tone_mapping,
          .samples = samples,
          .transparent = samples > 1,
          .shadow_map_side = 64,
          .fog = {.density = 0.05F, .height = 2},
          .ambient_occlusion = {.strength = 1, .radius = 0.7F},
          .depth_of_field = {3, 0.25F},
          .bloom = {.strength = 0.4F},
          .shutter = 1,
          .previous_camera = Camera{.position = {0.15F, 0.05F, 0.2F}}};
}

void draw_gallery(Darkroom& room) {
  fill_gallery(room.engine, room.scene);
  room.draw({}, {401, 227});
  room.draw({.camera = {.orthographic_height = 5}, .tone_mapping = ToneMapping::none},
            small_picture);
}

void draw_showroom(Darkroom& room) {
  fill_showroom(room.engine, room.scene);
  room.draw_both_ways({203, 117});
  room.scene.mark_motion_start();
  room.scene.advance(0.3);
  room.draw(through_a_lens(ToneMapping::neutral, 1), small_picture);
  room.draw(through_a_lens(ToneMapping::aces, 4), small_picture);
}

// Text is left out, since its shapes follow the versions of the font and of FreeType.
void draw_bathroom(Darkroom& room) {
  Engine& engine = room.engine;
  fill_bathroom(engine, room.scene);
  room.draw_both_ways(small_picture);

  const Target monitor = engine.create(TargetDesc{.size = {70, 45}});
  const Texture shown = engine.create(monitor);
  engine.render(room.scene, {.shadow_map_side = 64}, monitor);
  const Texture noise = engine.create(noise_image({5, 7}, 1), {.filter = Filter::nearest});
  Overlay overlay(engine);
  overlay.set_scale(1.1F);
  overlay.add(Rectangle{{5.3F, 4.1F}, {70, 50.7F}, {0.1F, 0.2F, 0.7F, 0.6F}, 9.3F});
  overlay.add(Sprite{shown, {60.2F, 30.6F}, {41, 23}, {1, 0.9F, 0.8F, 0.9F}, 4});
  overlay.add(Sprite{noise, {-3, 40}, {37, 55}});
  View view = through_a_lens(ToneMapping::neutral, 4);
  view.overlay = &overlay;
  room.draw(view, small_picture);
}

void draw_garbage(Darkroom& room) {
  fill_with_garbage(room.engine, room.scene);
  room.draw_both_ways(small_picture);
  room.draw(through_a_lens(ToneMapping::aces, 1), small_picture);
}

// Through the walker's eyes in the hall of mirrors, and from behind it among bricks.
void draw_maze(Darkroom& room) {
  for (const auto& [camera, theme] :
       {std::pair{maze::CameraMode::self, "mirrors"}, {maze::CameraMode::chase, "brick"}}) {
    maze::Game game(room.engine, {.size = {5, 5}, .camera = camera, .theme = theme});
    game.advance(4.3);
    View view = game.prepare_frame({.size = small_picture});
    view.shadow_map_side = 128;
    room.draw(game.scene(), view, small_picture);
  }
}

void draw_effects(Darkroom& room) {
  fill_with_effects(room.engine, room.scene);
  room.draw_both_ways(small_picture);
}

void draw_terrain(Darkroom& room) {
  terrain::Terrain land(room.engine, room.scene, terrain::Heightmap::generate({.size = {65, 65}}),
                        {.alpine_scatters = true, .water_level = 20});
  View view = land.prepare_frame(Camera::looking_at({90, 150, 90}, {640, 0, 640}), small_picture);
  view.shadow_map_side = 128;
  room.draw(view, small_picture);
}

// Between them: PNG, JPEG, skins, Draco, and meshopt with its filter for normals.
void draw_models(Darkroom& room) {
  for (const char* file : {"Fox/glTF-Binary/Fox.glb", "CesiumMan/glTF-Draco/CesiumMan.gltf",
                           "PirateMeshopt/pirate.glb"}) {
    Scene scene(room.engine);
    const Model model = room.engine.load_model(*data_folder() / "gltf" / file);
    const Node figure = scene.add(model);
    if (!room.engine.describe(model).clips.empty()) scene.play(figure, 0);
    scene.advance(0.4);
    room.draw(scene, {.camera = Camera::framing(scene.bounds())}, small_picture);
  }
}

}  // namespace

std::vector<Subject> subjects() {
  std::vector<Subject> all{{"gallery", draw_gallery},
                           {"showroom", draw_showroom},
                           {"bathroom", draw_bathroom, true},
                           {"garbage", draw_garbage},
                           {"maze", draw_maze}};
  if (DAEDAL_HAS_EFFECTS != 0) {
    all.push_back({"effects", draw_effects});
    all.push_back({"terrain", draw_terrain});
  }
  if (data_folder()) all.push_back({"models", draw_models});
  return all;
}

}  // namespace daedal::test

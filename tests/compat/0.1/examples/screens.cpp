// Render to texture: screens on the maze's walls show it live from above, with the walker in it.
//
// Usage: example-screens [FILE.png]
// With no file it opens a window, which takes the keys of `daedal maze`; Escape quits.
#include <array>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/maze.hpp>
#include <daedal/window.hpp>

namespace {

using daedal::maze::Direction;

constexpr daedal::Size maze_size{9, 6};
// Metres from a cell's middle: just in front of the wall, and of any advert on it.
constexpr float frame_distance = 0.414F;
constexpr float screen_distance = 0.41F;
constexpr daedal::Size screen_pixels{768, 528};
constexpr glm::vec2 screen_metres{0.75F, 0.515625F};

// One metre square, facing +Z.
daedal::Mesh create_square(daedal::Engine& engine) {
  const std::array<glm::vec3, 4> corners{
      {{-0.5F, 0.5F, 0}, {-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0}, {0.5F, -0.5F, 0}}};
  const std::array<glm::vec2, 4> uvs{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
  return engine.create(daedal::MeshDesc{
      .positions = corners, .uvs = uvs, .topology = daedal::Topology::triangle_strip});
}

// A screen in a dark frame at the end of every corridor.
void hang_screens(daedal::Engine& engine, daedal::maze::Game& game, daedal::Texture picture) {
  const daedal::Mesh square = create_square(engine);
  const daedal::Material glow =
      engine.create(daedal::MaterialDesc{.base_color_texture = picture, .unlit = true});
  const daedal::Material dark =
      engine.create(daedal::MaterialDesc{.base_color = {0.02F, 0.02F, 0.025F, 1}, .specular = 0});

  const auto hang = [&](daedal::maze::Cell cell, int quarter_turns) {
    const glm::vec3 middle(float(cell.x) + 0.5F, 0.55F, -float(cell.y) - 0.5F);
    const glm::quat turn =
        daedal::rotation_about({0, -1, 0}, float(quarter_turns) * daedal::pi / 2);
    const auto add = [&](daedal::Material material, float distance, glm::vec2 size) {
      const daedal::Transform place{middle + turn * glm::vec3(0, 0, -distance), turn, {size, 1}};
      game.scene().add({.mesh = square, .material = material, .transform = place});
    };
    add(dark, frame_distance, screen_metres + 0.04F);
    add(glow, screen_distance, screen_metres);
  };
  for (int y = 0; y < maze_size.height; ++y) {
    for (int x = 0; x < maze_size.width; ++x) {
      for (int side = 0; side < 4; ++side) {
        const bool is_open_behind = !game.maze().has_wall({x, y}, Direction((side + 2) % 4));
        if (is_open_behind && game.maze().has_wall({x, y}, Direction(side))) hang({x, y}, side);
      }
    }
  }
}

daedal::Camera camera_above() {
  const glm::vec3 middle(maze_size.width / 2.0F, 0, -maze_size.height / 2.0F);
  daedal::Camera camera =
      daedal::Camera::looking_at(middle + glm::vec3(0, 22, 0), middle, {0, 0, -1});
  camera.view_angle = 0.305F;
  return camera;
}

}  // namespace

int main(int argc, char** argv) try {
  daedal::Engine engine;
  daedal::maze::Game game(engine, {.maze = daedal::maze::Maze::generate(maze_size, 7)});

  // Whatever is drawn into the target, the texture shows.
  const daedal::Target target = engine.create(daedal::TargetDesc{.size = screen_pixels});
  hang_screens(
      engine, game,
      engine.create(target, {.wrap_u = daedal::Wrap::clamp, .wrap_v = daedal::Wrap::clamp}));

  // Draws the view from above, and returns the walker's.
  const auto prepare_frame = [&](daedal::Size size, float blend) {
    const daedal::View above = game.prepare_frame({.size = screen_pixels,
                                                   .blend = blend,
                                                   .camera = camera_above(),
                                                   .background = glm::vec3(0.01F, 0.012F, 0.02F)});
    engine.render(game.scene(), above, target);
    return game.prepare_frame({.size = size, .blend = blend});
  };

  if (argc > 1) {
    constexpr daedal::Size size{1280, 720};
    game.advance(4);
    daedal::View view = prepare_frame(size, 1);
    view.samples = 4;
    engine.render_image(game.scene(), view, size).save(argv[1]);
    std::printf("Wrote %s\n", argv[1]);
    return 0;
  }

  daedal::Window window(engine, {.title = "Screens in the maze"});
  const auto tick = [&](const daedal::Input& input, double seconds) {
    if (input.pressed[daedal::Key::escape]) window.close();
    game.handle(input);
    game.advance(seconds);
  };
  const auto frame = [&](float blend) {
    window.render(game.scene(), prepare_frame(window.size(), blend));
  };
  daedal::Host(window).run(tick, frame);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

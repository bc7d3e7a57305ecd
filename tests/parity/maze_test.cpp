// The maze from every camera, in every theme, with shadows.
#include <array>
#include <daedal/maze.hpp>

#include "parity/agreement.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

constexpr Size maze_picture_size{480, 270};
constexpr std::array camera_keys{std::pair{"self", Key::m}, std::pair{"chase", Key::c},
                                 std::pair{"sky", Key::k}, std::pair{"free", Key::f}};

// The free camera takes over from the sky's, and flies towards the maze.
std::vector<Drawing> draw_from_every_camera(Engine& engine, const std::string& theme) {
  maze::Game game(engine, {.size = {8, 8}, .theme = theme});
  std::vector<Drawing> drawings;
  for (const auto& [name, key] : camera_keys) {
    Input input;
    input.pressed.set(key);
    input.held.set(Key::w, key == Key::f);
    game.handle(input);
    game.advance(1.7);
    const View view = game.prepare_frame({.size = maze_picture_size, .shadows = true});
    drawings.push_back(draw_with_depth(engine, game.scene(), view, maze_picture_size));
  }
  return drawings;
}

TEST(Mazes, EveryCameraShowsTheSameOnEveryBackEnd) {
  std::vector<Engine> engines = start_every_backend();
  for (const std::string& theme : maze::theme_names()) {
    const std::vector<Drawing> native = draw_from_every_camera(engines.front(), theme);
    for (Engine& engine : std::span(engines).subspan(1)) {
      const std::vector<Drawing> drawn = draw_from_every_camera(engine, theme);
      for (std::size_t camera = 0; camera < camera_keys.size(); ++camera) {
        expect_agreement(native[camera], drawn[camera], engine.info().backend,
                         theme + " " + camera_keys.at(camera).first, least_maze_decibels);
      }
    }
  }
}

}  // namespace
}  // namespace daedal::test

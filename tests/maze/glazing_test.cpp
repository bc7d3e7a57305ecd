// The mirrors theme: its openings, its solids, and what its scene must hold.
#include <daedal/daedal.hpp>
#include <map>

#include "maze/art/arch.hpp"
#include "maze/world/portal_culler.hpp"
#include "mazes.hpp"

namespace daedal::maze {
namespace {

TEST(Glazing, APaneIsOneFromBothSidesAndMostWallsHaveAnOpening) {
  const Openings openings(5);
  std::map<Opening, int> counts;
  for (int i = 0; i < 4000; ++i) {
    const Cell cell{i / 4 % 40 - 1, i / 160 - 1};
    const Direction side = all_directions[i % 4];
    const Opening here = openings.at(cell, side);
    const Opening behind = openings.at(neighbor(cell, side), opposite(side));
    ASSERT_EQ(here == Opening::pane, behind == Opening::pane) << i;
    ++counts[here];
  }
  EXPECT_NEAR(counts[Opening::pane], 1400, 120);
  EXPECT_NEAR(counts[Opening::mirror], 1400, 120);
}

TEST(Glazing, APaneIsAClosedSlabThatFacesOutwards) {
  Engine engine;
  toolkit::OwnedResources owned(engine);
  const Glazing glazing = create_glazing(engine, owned);
  std::vector<Face> faces;
  add_clear_pane({{3, 0, 1}, {0, 0, 1}, {-1, 0, 0}}, glazing, faces);
  // By Gauss's theorem, a closed surface's areas cancel, and weighted by height give its volume.
  glm::vec3 areas(0.0F);
  float volume = 0;
  for (const Face& face : faces) {
    areas += glm::cross(face.across, face.up);
    volume += glm::dot(glm::cross(face.across, face.up), face.corner) / 3;
  }
  EXPECT_EQ(areas, glm::vec3(0.0F));
  const float opening = (arch::right - arch::left) * (arch::apex - arch::sill);
  EXPECT_NEAR(volume, opening / 128, opening / 1280);
}

TEST(Glazing, CullingSeesThroughPanes) {
  const Maze closed({12, 4});
  const Cell cell{3, 2};
  Walls walls{closed};
  PortalCuller culler(16);
  const glm::vec3 eye = to_world(center_of(cell), eye_height);
  const auto sees_next_chunk = [&] {
    const Camera camera = Camera::looking_at(eye, eye + glm::vec3(1, 0, 0));
    const auto chunks = culler.visible_chunks(walls, {{-1, -1}, {12, 4}}, camera, 1);
    return std::ranges::count(chunks, Cell{4, 0}) > 0;
  };
  EXPECT_FALSE(sees_next_chunk());
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    walls.openings.emplace(seed);
    EXPECT_EQ(sees_next_chunk(), walls.openings->at(cell, Direction::east) == Opening::pane);
  }
}

TEST(Glazing, TheSceneHoldsWhatIsNearWhicheverWayTheEyeLooks) {
  Engine engine;
  Game game(engine, {.size = {60, 60}, .theme = "mirrors"});
  for (int turn = 0; turn < 8; ++turn) {
    const Camera camera{.position = {28.5F + float(turn % 4), eye_height, -30.5F},
                        .rotation = heading_and_pitch(float(turn), 0)};
    game.prepare_frame({.camera = camera, .shadows = false});
    const Target target = engine.create(TargetDesc{.size = {20, 20}, .ids = true});
    const Camera above{.position = {30, 9, -30},
                       .rotation = heading_and_pitch(0, -pi / 2),
                       .orthographic_height = 20};
    const FrameStats stats = engine.render(game.scene(), {.camera = above}, target);
    EXPECT_THAT(engine.read_ground_truth(target).ids, testing::Each(testing::Gt(0U))) << turn;
    // A chunk is two objects. A long corridor may lead into a few more than the 25.
    EXPECT_LT(stats.objects_drawn + stats.objects_culled, 2 * 32U);
  }
}

}  // namespace
}  // namespace daedal::maze

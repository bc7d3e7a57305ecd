// A little game on generated land: find the lost sheep, and they follow you. W or Up walks, A and D
// or Left and Right turn, and Escape quits.
//
// Usage: example-shepherd [FILE.png]
// With a file it needs no window: it plays itself, and saves the end.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/terrain.hpp>
#include <daedal/window.hpp>
#include <optional>
#include <string>
#include <vector>

namespace {

using namespace daedal;

constexpr glm::vec3 upwards{0, 1, 0};
constexpr float water_level = 30;  // Metres.
constexpr int sheep_count = 7;
constexpr float pasture_radius = 20;   // Metres.
constexpr float walking_speed = 4;     // Metres a second.
constexpr float turning_speed = 2.5F;  // Radians a second.

Material paint(Engine& engine, const glm::vec3& srgb) {
  return engine.create(MaterialDesc{.base_color = {from_srgb(srgb), 1}, .specular = 0});
}

// Builds a model of stretched balls that faces -Z, with a clip named "Walk".
class Figure {
 public:
  explicit Figure(Engine& engine)
      : ball_(engine.create_shape({.type = ShapeType::sphere, .segments = 16})) {}

  void add_ball(Material material, glm::vec3 middle, glm::vec3 size,
                std::optional<std::uint32_t> limb = {}) {
    desc.nodes.push_back({.parent = limb,
                          .transform = {.position = middle, .scale = size},
                          .parts = {{ball_, material}}});
  }

  // A joint that swings to and fro by so many radians.
  std::uint32_t add_limb(glm::vec3 joint, float swing) {
    const auto limb = static_cast<std::uint32_t>(desc.nodes.size());
    desc.nodes.push_back({.transform = {.position = joint}});
    Channel channel{
        .node = limb, .property = AnimatedProperty::rotation, .times = {0, 0.25F, 0.5F}};
    for (const float angle : {swing, -swing, swing}) {
      const glm::quat turn = rotation_about({1, 0, 0}, angle);
      channel.values.insert(channel.values.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    desc.clips[0].channels.push_back(channel);
    return limb;
  }

  ModelDesc desc{.clips = {{.name = "Walk"}}};

 private:
  Mesh ball_;
};

Model create_shepherd(Engine& engine) {
  const Material coat = paint(engine, {0.85F, 0.22F, 0.16F});
  const Material skin = paint(engine, {0.96F, 0.74F, 0.6F});
  const Material straw = paint(engine, {0.95F, 0.8F, 0.42F});
  const Material denim = paint(engine, {0.2F, 0.3F, 0.5F});
  const Material leather = paint(engine, {0.36F, 0.23F, 0.15F});
  Figure figure(engine);
  figure.add_ball(coat, {0, 0.88F, 0}, {0.56F, 0.72F, 0.46F});
  figure.add_ball(leather, {0, 0.95F, 0.26F}, {0.38F, 0.44F, 0.26F});  // Rucksack.
  figure.add_ball(skin, {0, 1.38F, 0}, glm::vec3(0.42F));
  figure.add_ball(skin, {0, 1.36F, -0.21F}, glm::vec3(0.09F));  // Nose.
  figure.add_ball(straw, {0, 1.52F, 0}, {0.74F, 0.06F, 0.74F});
  figure.add_ball(straw, {0, 1.55F, 0}, {0.38F, 0.28F, 0.38F});
  for (const float side : {-1.0F, 1.0F}) {
    figure.add_ball(leather, {side * 0.08F, 1.42F, -0.185F}, glm::vec3(0.05F));  // Eye.
    const std::uint32_t arm = figure.add_limb({side * 0.29F, 1.12F, 0}, side * 0.7F);
    figure.add_ball(coat, {0, -0.19F, 0}, {0.17F, 0.48F, 0.18F}, arm);
    figure.add_ball(skin, {0, -0.44F, 0}, glm::vec3(0.13F), arm);
    const std::uint32_t leg = figure.add_limb({side * 0.12F, 0.65F, 0}, side * -0.6F);
    figure.add_ball(denim, {0, -0.26F, 0}, {0.21F, 0.66F, 0.22F}, leg);
    figure.add_ball(leather, {0, -0.57F, -0.05F}, {0.19F, 0.16F, 0.32F}, leg);
  }
  return engine.create(figure.desc);
}

Model create_sheep(Engine& engine) {
  const Material wool = paint(engine, {0.97F, 0.95F, 0.9F});
  const Material dark = paint(engine, {0.2F, 0.18F, 0.18F});
  Figure figure(engine);
  figure.add_ball(wool, {0, 0.62F, 0}, {0.62F, 0.56F, 0.9F});
  for (int tuft = 0; tuft < 30; ++tuft) {  // In a spiral from nose to tail.
    const auto number = static_cast<float>(tuft);
    const glm::vec3 out = rotation_about({0, 0, 1}, 2.4F * number) *
                          heading_and_pitch(0, 0.4F + 0.08F * number) * glm::vec3(0, 0, -1);
    figure.add_ball(wool, 0.62F * upwards + out * glm::vec3(0.22F, 0.19F, 0.36F), glm::vec3(0.3F));
  }
  figure.add_ball(dark, {0, 0.78F, -0.56F}, {0.25F, 0.27F, 0.36F});
  figure.add_ball(wool, {0, 0.91F, -0.5F}, {0.25F, 0.17F, 0.23F});
  for (const float side : {-1.0F, 1.0F}) {
    figure.add_ball(dark, {side * 0.19F, 0.83F, -0.5F}, {0.2F, 0.07F, 0.1F});   // Ear.
    figure.add_ball(wool, {side * 0.08F, 0.83F, -0.66F}, glm::vec3(0.055F));    // Eye.
    figure.add_ball(dark, {side * 0.086F, 0.833F, -0.677F}, glm::vec3(0.03F));  // Pupil.
    for (const float end : {-1.0F, 1.0F}) {
      const std::uint32_t leg = figure.add_limb({side * 0.15F, 0.48F, end * 0.24F}, side * end / 2);
      figure.add_ball(dark, {0, -0.22F, 0}, {0.1F, 0.54F, 0.1F}, leg);
    }
  }
  return engine.create(figure.desc);
}

// Three blades of grass, with or without a flower on each.
Mesh create_tuft(Engine& engine, std::optional<glm::vec3> flower) {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec4> colors;
  for (const float heading : {0.0F, 2.0F, 4.4F}) {
    const glm::quat turn = heading_and_pitch(heading, 0);
    const auto add_corner = [&](glm::vec3 position, glm::vec3 srgb) {
      positions.push_back(turn * position);
      colors.emplace_back(from_srgb(srgb), 1);
    };
    const glm::vec3 tip(0, 0.16F + heading / 50, 0.09F);
    add_corner({-0.014F, 0, 0.02F}, {0.36F, 0.5F, 0.24F});
    add_corner({0.014F, 0, 0.02F}, {0.36F, 0.5F, 0.24F});
    add_corner(tip, {0.62F, 0.74F, 0.36F});
    for (int corner = 0; flower && corner < 6; ++corner) {
      const int sixths = 2 * corner + corner / 3;  // Two triangles make a star.
      const glm::quat petal = heading_and_pitch(pi * static_cast<float>(sixths) / 3, 0);
      add_corner(tip + rotation_about({1, 0, 0}, 0.7F) * petal * glm::vec3(0.04F, 0, 0), *flower);
    }
  }
  // Normals that point up light it as the ground is lit. Each triangle comes again, reversed.
  const std::vector<glm::vec3> normals(positions.size(), upwards);
  std::vector<std::uint32_t> indices;
  for (std::uint32_t first = 0; first < positions.size(); first += 3) {
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 1});
  }
  return engine.create(
      MeshDesc{.positions = positions, .normals = normals, .colors = colors, .indices = indices});
}

terrain::TerrainDesc describe_meadows(Engine& engine) {
  terrain::TerrainDesc desc{.alpine_scatters = true,
                            .water_level = water_level,
                            .sky = terrain::Sky{.sun_azimuth = 2.4F, .sun_elevation = 0.6F}};
  const Material plain = paint(engine, glm::vec3(1));
  const auto sow = [&](std::optional<glm::vec3> flower, float spacing) {
    desc.scatters.push_back({.mesh = create_tuft(engine, flower),
                             .material = plain,
                             .zone = {.heights = {water_level + 2, 200}, .slopes = {.max = 0.5F}},
                             .spacing = spacing,
                             .reach = 22});
  };
  sow({}, 0.4F);
  sow(glm::vec3(1, 0.85F, 0.2F), 1.1F);
  sow(glm::vec3(1, 1, 1), 1.3F);
  return desc;
}

// The most level of many places that lie a little above the sea, all around.
glm::vec3 find_pasture(const terrain::Heightmap& land) {
  Random random(2);
  glm::vec3 best(0);
  float best_flatness = 0;
  for (int attempt = 0; attempt < 3000; ++attempt) {
    const glm::vec3 middle =
        land.bounds().max * glm::vec3{random.between(0, 1), 0, random.between(0, 1)};
    float flatness = 1;
    for (int spoke = 0; spoke < 16; ++spoke) {
      const glm::vec3 rim = middle + heading_and_pitch(pi * static_cast<float>(spoke) / 8, 0) *
                                         glm::vec3(0, 0, 2 * pasture_radius);
      const float height = land.height_at(rim.x, rim.z) - water_level;
      flatness = std::min(flatness, height > 1 && height < 30 ? land.normal_at(rim.x, rim.z).y : 0);
    }
    if (flatness <= best_flatness) continue;
    best = middle;
    best_flatness = flatness;
  }
  return best;
}

// The shepherd, or a sheep.
struct Walker {
  Node node{};
  Transform before{};  // As of the last two ticks.
  Transform now{};
  float heading = 0;
  bool walks = false;

  // The radians to turn right by, to face a point.
  [[nodiscard]] float bearing_of(const glm::vec3& point) const {
    const glm::vec3 way = glm::inverse(now.rotation) * (point - now.position);
    return arc_tangent(way.x, -way.z);
  }
  [[nodiscard]] float distance_to(const Walker& other) const {
    return glm::distance(now.position, other.now.position);
  }
};

class Game {
 public:
  explicit Game(Engine& engine)
      : scene(engine),
        land_(terrain::Heightmap::generate({.size = {513, 513}, .spacing = 8, .seed = 7})),
        ground_(engine, scene, land_, describe_meadows(engine)),
        overlay_(engine) {
    const glm::vec3 home = find_pasture(land_);
    shepherd_ = add_walker(create_shepherd(engine), home, 0);
    const Model sheep = create_sheep(engine);
    Random random(3);
    for (int count = 0; count < sheep_count; ++count) {
      const glm::vec3 away{random.between(-1, 1), 0, random.between(-1, 1)};
      lost_.push_back(add_walker(sheep, home + pasture_radius * away, random.between(-pi, pi)));
    }
  }

  void tick(const Keys& held, float seconds) {
    const int turn = (held[Key::d] || held[Key::right]) - (held[Key::a] || held[Key::left]);
    step(shepherd_, static_cast<float>(turn), held[Key::w] || held[Key::up], seconds);

    const Walker* leader = &shepherd_;
    for (Walker& sheep : flock_) {
      const float bearing = sheep.bearing_of(leader->now.position);
      step(sheep, 4 * bearing, sheep.distance_to(*leader) > (sheep.walks ? 1.4F : 1.9F), seconds);
      leader = &sheep;
    }
    if (!lost_.empty()) {
      clock_ += seconds;
      std::ranges::sort(lost_, {}, [&](const Walker& each) { return each.distance_to(shepherd_); });
      if (lost_[0].distance_to(shepherd_) < 3) {
        flock_.push_back(lost_[0]);
        lost_.erase(lost_.begin());
      }
    }
    scene.advance(seconds);
  }

  // The keys that lead to the nearest lost sheep.
  [[nodiscard]] Keys good_keys() const {
    const float bearing = lost_.empty() ? 0 : shepherd_.bearing_of(lost_[0].now.position);
    Keys keys;
    keys.set(Key::up, glm::abs(bearing) < 1);
    keys.set(Key::left, bearing < -0.05F);
    keys.set(Key::right, bearing > 0.05F);
    return keys;
  }

  [[nodiscard]] bool is_won() const { return lost_.empty(); }

  // Shows the moment `blend` of the way between the last two ticks. `offset` is the camera's place
  // as the shepherd sees it.
  View prepare_frame(float blend, const glm::vec3& offset, Size size) {
    const auto show = [&](const Walker& walker) {
      scene.set_transform(walker.node, interpolate(walker.before, walker.now, blend));
    };
    show(shepherd_);
    for (const Walker& sheep : flock_) show(sheep);

    const Transform body = scene.transform(shepherd_.node);
    glm::vec3 eye = body.position + body.rotation * offset;
    eye.y = std::max(eye.y, land_.height_at(eye.x, eye.z) + 1);
    View view =
        ground_.prepare_frame(Camera::looking_at(eye, body.position + 1.5F * upwards), size);
    view.shadow_distance = 120;
    write_score(size);
    view.overlay = &overlay_;
    return view;
  }

  Scene scene;

 private:
  // Only water and steep ground are in the way. For solid things, see walk.cpp.
  [[nodiscard]] bool is_walkable(const glm::vec3& place) const {
    return land_.height_at(place.x, place.z) > water_level &&
           land_.normal_at(place.x, place.z).y > cosine(radians(40));
  }

  Walker add_walker(Model model, glm::vec3 place, float heading) {
    place.y = land_.height_at(place.x, place.z);
    const Transform transform{.position = place, .rotation = heading_and_pitch(heading, 0)};
    const Node node = scene.add(model);
    scene.set_transform(node, transform);
    return {.node = node, .before = transform, .now = transform, .heading = heading};
  }

  // `turn` runs from -1, hard left, to 1.
  void step(Walker& walker, float turn, bool walks, float seconds) {
    if (walks && !walker.walks) scene.play(walker.node, "Walk", {.fade = 0.1F});
    if (walker.walks && !walks) scene.stop(walker.node, 0.2F);
    walker.walks = walks;
    walker.before = walker.now;
    walker.heading += std::clamp(turn, -1.0F, 1.0F) * turning_speed * seconds;
    walker.now.rotation = heading_and_pitch(walker.heading, 0);
    const glm::vec3 stride = walker.now.rotation * glm::vec3(0, 0, -walking_speed * seconds);
    const glm::vec3 next = walker.now.position + stride;
    if (!walks || !is_walkable(next)) return;
    walker.now.position = {next.x, land_.height_at(next.x, next.z), next.z};
  }

  void write_score(Size size) {
    const std::string score = std::to_string(flock_.size()) + " of " + std::to_string(sheep_count) +
                              " sheep in " + std::to_string(static_cast<int>(clock_)) + " s";
    const Text text{.text = score, .position = {40, 32}, .size = 24};
    overlay_.clear();
    overlay_.set_scale(static_cast<float>(size.height) / 720);
    overlay_.add(Rectangle{.position = {24, 24},
                           .size = overlay_.measure(text) + glm::vec2(32, 16),
                           .color = {0.01F, 0.03F, 0.08F, 0.7F},
                           .corner_radius = 12});
    overlay_.add(text);
  }

  terrain::Heightmap land_;
  terrain::Terrain ground_;
  Overlay overlay_;
  Walker shepherd_;
  std::vector<Walker> lost_;  // The nearest first.
  std::vector<Walker> flock_;
  float clock_ = 0;  // Seconds.
};

// Returns whether it has won.
bool play_alone(Engine& engine, Game& game, const char* file) {
  constexpr float tick = 1.0F / 60;
  for (int count = 0; count < 120 * 60 && !game.is_won(); ++count)
    game.tick(game.good_keys(), tick);
  for (int count = 0; count < 232; ++count) game.tick(game.good_keys(), tick);  // They line up.

  const Size size{1280, 720};
  View view = game.prepare_frame(1, {4.2F, 2, -2.4F}, size);
  view.samples = 4;
  engine.render_image(game.scene, view, size).save(file);
  std::printf("%s. Wrote %s\n", game.is_won() ? "Won" : "Lost", file);
  return game.is_won();
}

}  // namespace

int main(int argc, char** argv) try {
  Engine engine;
  Game game(engine);
  if (argc > 1) return play_alone(engine, game, argv[1]) ? 0 : 1;

  Window window(engine, {.title = "Shepherd", .size = {960, 540}});
  const auto tick = [&](const Input& input, double seconds) {
    if (input.pressed[Key::escape]) window.close();
    game.tick(input.held, static_cast<float>(seconds));
  };
  const auto frame = [&](float blend) {
    window.render(game.scene, game.prepare_frame(blend, {3, 4, 6}, window.size()));
  };
  Host(window).run(tick, frame);
} catch (const Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

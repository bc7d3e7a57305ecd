// A chick gathers gems on an island: a whole game, with its own pack, translation and version.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/translation.hpp>
#include <daedal/window.hpp>
#include <filesystem>
#include <sstream>
#include <starter_version.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using daedal::Key;

constexpr glm::vec3 up{0, 1, 0};

// The island and what happens on it. Each letter of island.txt is a square metre.
class Island {
 public:
  explicit Island(daedal::Engine& engine) : scene_(engine) {
    constexpr std::size_t max_bytes = 65536;
    std::string plan = engine.files().read("island.txt", max_bytes);
    if (plan.starts_with("\xEF\xBB\xBF")) plan.erase(0, 3);  // A byte order mark.
    std::istringstream rows(plan);
    const auto place = [&](const char* model, glm::vec3 position) {
      const daedal::Node node = scene_.add(engine.load_model(model));
      scene_.set_transform(node, {.position = position});
      return node;
    };
    glm::vec3 square{0};
    for (std::string row; std::getline(rows, row); square = {0, 0, square.z + 1}) {
      for (const char letter : row) {
        const bool is_open = letter == '.' || letter == '*' || letter == '@';
        if (is_open) open_squares_.push_back(square);
        if (is_open || letter == 'T') place("models/ground.gltf", square);
        if (letter == 'T') place("models/tree.gltf", square);
        if (letter == '*') gems_.push_back({place("models/gem.gltf", square), square});
        if (letter == '@') start_ = square;
        ++square.x;
      }
    }
    if (!can_stand_at(start_)) {
      throw std::runtime_error(engine.files().origin("island.txt") + ": no @ marks the start");
    }
    chick_ = place("models/chick.gltf", start_);
    bounds_ = scene_.bounds();
    scene_.add(daedal::Light{
        .color = {1, 0.95F, 0.85F}, .direction = {1, -2, -0.8F}, .casts_shadows = true});
    scene_.set_environment({.sky_light = {0.35F, 0.42F, 0.5F}, .ground_light = glm::vec3(0.25F)});
    restart();
  }

  void restart() {
    position_ = before_ = start_;
    for (Gem& gem : gems_) gem.taken = false;
  }

  void tick(const daedal::Keys& held, float seconds) {
    constexpr float speed = 3;  // Metres a second.
    constexpr float reach = 0.5F;
    time_ += seconds;
    before_ = position_;
    const glm::vec3 wish(held[Key::right] - held[Key::left], 0, held[Key::down] - held[Key::up]);
    if (wish == glm::vec3(0)) return;
    heading_ = std::atan2(wish.x, wish.z);
    // One axis at a time, so that the chick slides along whatever stops it.
    const glm::vec3 step = glm::normalize(wish) * speed * seconds;
    for (const glm::vec3 part : {glm::vec3{step.x, 0, 0}, {0, 0, step.z}}) {
      if (can_stand_at(position_ + part)) position_ += part;
    }
    for (Gem& gem : gems_) gem.taken |= glm::distance(gem.position, position_) < reach;
  }

  // The scene at the moment `blend` of the way through the latest tick.
  daedal::Scene& scene(float blend) {
    const bool hops = position_ != before_ || gems_left() == 0;
    const float height = hops ? 0.12F * std::abs(daedal::sine(12 * time_)) : 0;
    scene_.set_transform(chick_, {.position = glm::mix(before_, position_, blend) + height * up,
                                  .rotation = daedal::rotation_about(up, heading_)});
    for (const Gem& gem : gems_) {
      const float phase = 2 * time_ + gem.position.x;
      scene_.set_visible(gem.node, !gem.taken);
      scene_.set_transform(gem.node,
                           {.position = gem.position + (0.45F + 0.07F * daedal::sine(phase)) * up,
                            .rotation = daedal::rotation_about(up, phase)});
    }
    return scene_;
  }

  [[nodiscard]] daedal::Camera camera(daedal::Size size) const {
    const float aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
    daedal::Camera camera =
        daedal::Camera::framing(bounds_, {.azimuth = 0.15F, .elevation = 0.7F, .aspect = aspect});
    camera.view_angle /= std::clamp(aspect, 1.0F, 1.4F);  // The island is wide and flat.
    return camera;
  }

  [[nodiscard]] std::int64_t gems_left() const {
    return std::ranges::count(gems_, false, &Gem::taken);
  }

 private:
  struct Gem {
    daedal::Node node;
    glm::vec3 position;
    bool taken = false;
  };

  [[nodiscard]] bool can_stand_at(glm::vec3 position) const {
    constexpr float radius = 0.22F;
    const auto is_open = [&](float x, float z) {
      return std::ranges::count(open_squares_, glm::round(position + glm::vec3(x, 0, z))) > 0;
    };
    return is_open(-radius, -radius) && is_open(radius, -radius) && is_open(-radius, radius) &&
           is_open(radius, radius);
  }

  daedal::Scene scene_;
  daedal::Bounds bounds_;
  daedal::Node chick_;
  std::vector<glm::vec3> open_squares_;
  std::vector<Gem> gems_;
  glm::vec3 start_{-1};
  glm::vec3 before_{0};
  glm::vec3 position_{0};
  float heading_ = 0;
  float time_ = 0;
};

// The text over the picture. It is translated only when it changes.
class Display {
 public:
  Display(daedal::Engine& engine, std::string_view language)
      : words_(engine.files(), {.language = language}), overlay_(engine) {}

  void next_language() {
    const std::vector<std::string> all = words_.languages();
    const auto position = std::ranges::find(all, words_.language()) - all.begin();
    words_.set_language(all[(position + 1) % all.size()]);
    gems_shown_ = -1;
  }

  daedal::View view(const Island& island, daedal::Size size, float scale) {
    if (gems_shown_ != island.gems_left()) translate(island.gems_left());
    constexpr float margin = 24;
    constexpr glm::vec4 ink{0.01F, 0.03F, 0.08F, 1};
    const glm::vec2 corner = glm::vec2(size.width, size.height) / scale - margin;
    const float width = std::max(corner.x - margin, 1.0F);
    overlay_.clear();
    overlay_.set_scale(scale);
    const daedal::Text score{.text = score_, .position = {44, 34}, .size = 26, .color = ink};
    overlay_.add(daedal::Rectangle{.position = {margin, margin},
                                   .size = overlay_.measure(score) + glm::vec2(40, 20),
                                   .color = {1, 1, 1, 0.8F},
                                   .corner_radius = 16});
    overlay_.add(score);
    overlay_.add(daedal::Text{.text = version_,
                              .position = {margin, margin},
                              .size = 14,
                              .color = ink,
                              .width = width,
                              .alignment = daedal::TextAlignment::right});
    daedal::Text keys{
        .text = keys_, .color = ink, .width = width, .alignment = daedal::TextAlignment::center};
    keys.position = {margin, corner.y - overlay_.measure(keys).y};
    overlay_.add(keys);
    return {.camera = island.camera(size),
            .background = daedal::from_srgb({0.62F, 0.8F, 0.93F}),
            .samples = 4,
            .overlay = &overlay_};
  }

 private:
  void translate(std::int64_t gems) {
    gems_shown_ = gems;
    score_ = gems == 0 ? words_.translate("You have them all!")
                       : words_.translate_plural("{count} gem to go", "{count} gems to go", gems);
    keys_ = words_.translate("Arrows: walk   R: start again   L: language   Esc: quit");
    version_ = words_.translate("Version {version}", {{"version", starter_version().name}});
  }

  daedal::Translator words_;
  daedal::Overlay overlay_;
  std::int64_t gems_shown_ = -1;
  std::string score_;
  std::string keys_;
  std::string version_;
};

void mount_files(daedal::Files& files) {
  files.mount(std::filesystem::canonical("/proc/self/exe").replace_filename("starter.zip"));
  const std::filesystem::path overrides = daedal::player_folder("starter");
  if (is_directory(overrides)) files.mount(overrides, daedal::Files::Layer::player);
}

void play(daedal::Engine& engine, Island& island, Display& display) {
  daedal::Window window(engine, {.title = "Starter"});
  const auto tick = [&](const daedal::Input& input, double seconds) {
    if (input.pressed[Key::escape]) window.close();
    if (input.pressed[Key::r]) island.restart();
    if (input.pressed[Key::l]) display.next_language();
    island.tick(input.held, static_cast<float>(seconds));
  };
  const auto frame = [&](float blend) {
    window.render(island.scene(blend), display.view(island, window.size(), window.scale()));
  };
  daedal::Host(window).run(tick, frame);
}

// Walks to the right for a second, and saves what shows then.
void save_picture(daedal::Engine& engine, Island& island, Display& display, std::string_view file) {
  constexpr daedal::Size size{1280, 720};
  constexpr int ticks = 60;
  daedal::Keys held;
  held.set(Key::right);
  for (int tick = 0; tick < ticks; ++tick) island.tick(held, 1.0F / ticks);
  engine.render_image(island.scene(1), display.view(island, size, 1), size).save(file);
}

}  // namespace

int main(int argc, char** argv) try {
  std::string_view language;
  std::string_view output;
  for (int index = 1; index < argc; ++index) {
    const std::string_view flag = argv[index];
    if (flag == "--version") {
      std::printf("starter %s, on Daedal %s\n", to_string(starter_version()).c_str(),
                  to_string(daedal::engine_version()).c_str());
      return 0;
    }
    if ((flag != "--language" && flag != "--output") || ++index == argc) {
      std::fputs("Usage: starter [--language TAG] [--output FILE.png] [--version]\n", stderr);
      return 2;
    }
    (flag == "--language" ? language : output) = argv[index];
  }

  daedal::Engine engine;
  mount_files(engine.files());
  Island island(engine);
  Display display(engine, language);
  if (output.empty()) {
    play(engine, island, display);
  } else {
    save_picture(engine, island, display, output);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "starter: %s\n", error.what());
  return 1;
}

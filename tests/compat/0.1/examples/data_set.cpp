// Writes a data set for object detection and depth estimation: random things on a table, under
// random light, through the lens of a real camera.
//
// Usage: example-data_set [FOLDER [COUNT]]
//
// Sample N is N-color.png, N-depth.npy (metres), N-ids.npy, and N.json with the camera's matrices
// and a box around each thing. preview.png shows the first few. N alone decides a sample, so
// several machines can share the work.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <daedal/daedal.hpp>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

namespace {

using namespace daedal;

constexpr Size picture_size{640, 480};
constexpr Intrinsics lens{.fx = 615, .fy = 615, .cx = 319.5F, .cy = 239.5F};
constexpr std::uint32_t table_id = 1;
constexpr std::uint32_t first_thing_id = 2;
constexpr int preview_columns = 4;

// Each stands on its origin, and is about a metre wide.
struct Category {
  const char* name;
  ShapeDesc shape;
};
const std::array<Category, 4> categories{{
    {"box", {.size = {0.8F, 0.7F, 0.6F}, .corner_radius = 0.06F, .center = {0, 0.35F, 0}}},
    {"ball", {.type = ShapeType::sphere, .center = {0, 0.5F, 0}}},
    {"can", {.type = ShapeType::cylinder, .size = {0.7F, 1.1F, 0.7F}, .center = {0, 0.55F, 0}}},
    {"cone", {.type = ShapeType::cone, .size = {1, 1.3F, 1}, .center = {0, 0.65F, 0}}},
}};

// An sRGB colour on the colour wheel.
glm::vec3 hue(float angle) {
  return 0.6F + 0.38F * glm::vec3(cosine(angle), cosine(angle - 2.1F), cosine(angle - 4.2F));
}

Pixel to_pixel(const glm::vec3& srgb) {
  const glm::u8vec3 bytes(glm::clamp(srgb, 0.0F, 1.0F) * 255.0F + 0.5F);
  return {bytes.r, bytes.g, bytes.b};
}

// A cloth of crossing stripes.
Texture create_gingham(Engine& engine) {
  Image image({64, 64});
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) {
      const int stripes = x / 32 + y / 32;
      image.at(x, y) = to_pixel(glm::vec3(1 - 0.09F * static_cast<float>(stripes)));
    }
  }
  return engine.create(std::move(image));
}

// One scene, which is arranged anew for each sample, so that memory does not grow.
class Table {
 public:
  struct Thing {
    Node node{};
    Material material{};
    std::uint32_t category = 0;
  };

  explicit Table(Engine& engine)
      : scene(engine),
        engine_(engine),
        gingham_(create_gingham(engine)),
        cloth_(engine.create(MaterialDesc{})),
        lamp_(scene.add(Light{})) {
    scene.set_environment({.map = engine.studio_environment_map(), .map_intensity = 0.6F});
    const Mesh top = engine.create_shape({.type = ShapeType::plane, .size = {6, 0, 6}});
    scene.set_id(scene.add({.mesh = top, .material = cloth_, .shadows = {.casts = false}}),
                 table_id);
    for (const Category& each : categories) meshes_.push_back(engine.create_shape(each.shape));
    for (std::uint32_t place = 0; place < rows * rows; ++place) {
      things.push_back({.node = scene.add(NodeDesc{}), .material = engine.create(MaterialDesc{})});
      scene.set_id(things.back().node, first_thing_id + place);
    }
  }

  View arrange(std::uint64_t seed) {
    Random random(seed);
    const glm::vec3 dye = glm::mix(hue(random.between(-pi, pi)), glm::vec3(0.85F), 0.75F);
    engine_.update(cloth_, {.base_color = {from_srgb(dye), 1},
                            .base_color_texture = {gingham_, {.scale = {50, 50}}}});
    scene.set_light(lamp_, {.intensity = random.between(1.5F, 2.5F),
                            .direction = {random.between(-1, 1), -1, random.between(-1, 1)},
                            .casts_shadows = true});
    for (std::uint32_t place = 0; place < things.size(); ++place) {
      const glm::vec2 cell = glm::vec2(place % rows, place / rows) - (rows - 1) / 2.0F;
      arrange_thing(things[place], cell * cell_side, random);
    }

    const float heading = random.between(-pi, pi);
    const glm::quat facing = heading_and_pitch(heading, -random.between(0.6F, 0.95F));
    const Camera camera{.position = facing * glm::vec3(0, 0, random.between(0.75F, 0.95F)),
                        .rotation = facing};
    return {.camera = camera.with_intrinsics(lens, picture_size),
            .samples = 4,
            .anisotropy = 4,
            .ambient_occlusion = {.strength = 0.8F, .radius = 0.05F}};
  }

  Scene scene;
  std::vector<Thing> things;

 private:
  // Each thing keeps to its own cell of a grid, so that none overlap.
  static constexpr std::uint32_t rows = 4;
  static constexpr float cell_side = 0.16F;

  void arrange_thing(Thing& thing, const glm::vec2& middle, Random& random) {
    const float width = random.between(0.08F, 0.13F);
    const float room = (cell_side - width) / 2;
    thing.category = random.below(static_cast<std::uint32_t>(categories.size()));
    engine_.update(thing.material, {.base_color = {from_srgb(hue(random.between(-pi, pi))), 1},
                                    .metallic = random.below(4) == 0 ? 1.0F : 0.0F,
                                    .roughness = random.between(0.2F, 0.6F)});
    scene.set_mesh(thing.node, meshes_[thing.category], std::array{thing.material});
    scene.set_transform(thing.node, {.position = {middle.x + random.between(-room, room), 0,
                                                  middle.y + random.between(-room, room)},
                                     .rotation = rotation_about({0, 1, 0}, random.between(0, pi)),
                                     .scale = glm::vec3(width)});
    scene.set_visible(thing.node, random.below(4) != 0);
  }

  Engine& engine_;
  Texture gingham_;
  Material cloth_;
  Node lamp_;
  std::vector<Mesh> meshes_;
};

// The pixels that show a thing.
struct Extent {
  glm::ivec2 first{picture_size.width, picture_size.height};
  glm::ivec2 last{-1};
  int pixels = 0;
};

std::vector<Extent> find_extents(const GroundTruth& truth, std::size_t thing_count) {
  std::vector<Extent> extents(thing_count);
  for (int y = 0; y < picture_size.height; ++y) {
    for (int x = 0; x < picture_size.width; ++x) {
      const std::uint32_t id = truth.ids[y * picture_size.width + x];
      if (id < first_thing_id) continue;
      Extent& extent = extents[id - first_thing_id];
      extent = {glm::min(extent.first, {x, y}), glm::max(extent.last, {x, y}), extent.pixels + 1};
    }
  }
  return extents;
}

// The matrices are OpenCV's, row by row. A box is its left, top, width and height in pixels.
std::string labels_as_json(const Table& table, const Camera& camera, const GroundTruth& truth) {
  std::ostringstream json;
  json.precision(9);
  json << "{\n  \"intrinsics\": [[" << lens.fx << ", 0, " << lens.cx << "], [0, " << lens.fy << ", "
       << lens.cy << "], [0, 0, 1]],\n  \"extrinsics\": [";
  const glm::mat4 rows = glm::transpose(camera.extrinsics());
  for (int row = 0; row < 4; ++row) {
    json << (row > 0 ? ", [" : "[") << rows[row].x << ", " << rows[row].y << ", " << rows[row].z
         << ", " << rows[row].w << "]";
  }
  json << "],\n  \"things\": [";
  const std::vector<Extent> extents = find_extents(truth, table.things.size());
  const char* separator = "\n";
  for (std::size_t index = 0; index < extents.size(); ++index) {
    const auto& [first, last, pixels] = extents[index];
    if (pixels == 0) continue;
    json << separator << R"(    {"id": )" << first_thing_id + index << R"(, "category": ")"
         << categories[table.things[index].category].name << R"(", "pixels": )" << pixels
         << R"(, "box": [)" << first.x << ", " << first.y << ", " << last.x - first.x + 1 << ", "
         << last.y - first.y + 1 << "]}";
    separator = ",\n";
  }
  json << "\n  ]\n}\n";
  return json.str();
}

// The colours, the depth and the ids, one under the other.
void add_to_preview(Image& preview, int column, const Image& picture, const GroundTruth& truth) {
  const auto [nearest, farthest] = std::ranges::minmax(truth.depth);
  for (int y = 0; y < picture_size.height; ++y) {
    for (int x = 0; x < picture_size.width; ++x) {
      const float depth = truth.depth[y * picture_size.width + x];
      const std::uint32_t id = truth.ids[y * picture_size.width + x];
      const int across = column * picture_size.width + x;
      preview.at(across, y) = picture.at(x, y);
      preview.at(across, y + picture_size.height) =
          to_pixel(hue(4.2F * power((depth - nearest) / (farthest - nearest), 0.6F)));
      preview.at(across, y + 2 * picture_size.height) =
          to_pixel(id < first_thing_id ? glm::vec3(0.12F) : hue(2.4F * static_cast<float>(id)));
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path folder = argc > 1 ? argv[1] : "daedal-data-set";
  const int count = argc > 2 ? std::atoi(argv[2]) : preview_columns;
  if (count < 1) throw Error(ErrorKind::invalid_argument, "COUNT must be a number from 1");
  create_directories(folder);

  Engine engine({.backend = Backend::native});
  Table table(engine);
  const Target target = engine.create(TargetDesc{.size = picture_size, .depth = true, .ids = true});
  Image preview({std::min(count, preview_columns) * picture_size.width, 3 * picture_size.height});

  for (int sample = 0; sample < count; ++sample) {
    const View view = table.arrange(sample);
    engine.render(table.scene, view, target);
    const Image& picture = engine.read(target);
    const GroundTruth& truth = engine.read_ground_truth(target);

    const std::string stem = folder / std::to_string(sample);
    picture.save(stem + "-color.png");
    write_file(stem + "-depth.npy", encode_npy(truth.depth, picture_size));
    write_file(stem + "-ids.npy", encode_npy(truth.ids, picture_size));
    write_file(stem + ".json", labels_as_json(table, view.camera, truth));
    if (sample < preview_columns) add_to_preview(preview, sample, picture, truth);
  }
  preview.save(folder / "preview.png");
  std::printf("Wrote %d samples to %s\n", count, folder.c_str());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

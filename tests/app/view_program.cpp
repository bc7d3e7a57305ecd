// Writing small glTF files, and measuring pictures of them.
#include "app/view_program.hpp"

#include <algorithm>
#include <daedal/files.hpp>

namespace daedal::test {

std::vector<glm::vec3> square_corners() {
  return {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
}

std::vector<glm::vec3> cube_corners() {
  std::vector<glm::vec3> corners;
  for (const float side : {1.0F, -1.0F}) {
    for (int axis = 0; axis < 3; ++axis) {
      for (const glm::vec3& flat : square_corners()) {
        const glm::vec3 corner(flat.x * side, flat.y, side);
        corners.emplace_back(corner[axis], corner[(axis + 1) % 3], corner[(axis + 2) % 3]);
      }
    }
  }
  return corners;
}

GltfFile::GltfFile(const std::vector<glm::vec3>& corners)
    : json(nlohmann::json::parse(R"({
  "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
  "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1], "metallicFactor": 0}}]
})")) {
  add_accessor({&corners.front().x, 3 * corners.size()}, 3);
}

int GltfFile::add_accessor(std::span<const float> numbers, int components) {
  constexpr int float_type = 5126;
  std::vector<float> least(components, infinity);
  std::vector<float> most(components, -infinity);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    least[index % components] = std::min(least[index % components], numbers[index]);
    most[index % components] = std::max(most[index % components], numbers[index]);
  }
  const int index = static_cast<int>(json["accessors"].size());
  json["bufferViews"].push_back(
      {{"buffer", 0}, {"byteOffset", bytes_.size()}, {"byteLength", numbers.size_bytes()}});
  json["accessors"].push_back({{"bufferView", index},
                               {"componentType", float_type},
                               {"count", numbers.size() / components},
                               {"type", components == 1 ? "SCALAR" : "VEC3"},
                               {"min", least},
                               {"max", most}});
  bytes_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
  return index;
}

void GltfFile::add_slide(const std::string& name, const std::vector<glm::vec3>& places) {
  std::vector<float> times;
  while (times.size() < places.size()) times.push_back(static_cast<float>(times.size()));
  nlohmann::json clip{{"name", name}};
  clip["samplers"][0]["input"] = add_accessor(times, 1);
  clip["samplers"][0]["output"] = add_accessor({&places.front().x, 3 * places.size()}, 3);
  clip["channels"][0] = {{"sampler", 0}, {"target", {{"node", 0}, {"path", "translation"}}}};
  json["animations"].push_back(clip);
}

void GltfFile::write(const std::filesystem::path& path) const {
  nlohmann::json whole = json;
  whole["buffers"][0] = {{"uri", path.filename().string() + ".bin"}, {"byteLength", bytes_.size()}};
  write_file(path, whole.dump());
  write_file(path.string() + ".bin", bytes_);
}

Coverage coverage_of(const Image& picture) {
  std::optional<Coverage> box;
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      if (picture.at(x, y).a == 0) continue;
      const Coverage so_far = box.value_or(Coverage{x, y, x, y});
      box = {std::min(so_far.left, x), so_far.top, std::max(so_far.right, x + 1), y + 1};
    }
  }
  return box.value_or(Coverage{});
}

std::ostream& operator<<(std::ostream& out, const Coverage& box) {
  return out << "x " << box.left << " to " << box.right << ", y " << box.top << " to "
             << box.bottom;
}

ViewProgram::ViewProgram() {
  GltfFile().write(folder / "square.gltf");
  GltfFile(cube_corners()).write(folder / "cube.gltf");
}

ProcessResult ViewProgram::try_view(const Words& flags) const {
  return run(Words{"view", "--resolution=64x48"} + flags);
}

std::string ViewProgram::view(const Words& flags) const {
  const ProcessResult result = try_view(flags);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.errors, "");
  return result.output;
}

Image ViewProgram::viewed(const Words& flags) const {
  return Image::decode(view(flags + Words{"--output=-"}));
}

Coverage ViewProgram::covered(const Words& flags) const {
  return coverage_of(viewed(flags + Words{"--no-background", "--no-shadows"}));
}

}  // namespace daedal::test

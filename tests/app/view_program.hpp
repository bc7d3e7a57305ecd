// Running `daedal view` on small glTF files that the tests write.
#pragma once

#include <daedal/math.hpp>
#include <nlohmann/json.hpp>

#include "app/program.hpp"

namespace daedal::test {

// Corners of a square from -1 to 1 in x and y that faces +Z, and of a cube of the same size.
std::vector<glm::vec3> square_corners();
std::vector<glm::vec3> cube_corners();

// A glTF file with one matte red mesh on node 0, which a test may change before it is written.
class GltfFile {
 public:
  // Each three corners are a triangle.
  explicit GltfFile(const std::vector<glm::vec3>& corners = square_corners());

  // Adds a clip that takes node 0 through `places`, one a second.
  void add_slide(const std::string& name, const std::vector<glm::vec3>& places);
  // Writes the file, and its numbers beside it under the same name plus ".bin".
  void write(const std::filesystem::path& path) const;

  nlohmann::json json;

 private:
  int add_accessor(std::span<const float> numbers, int components);

  std::string bytes_;
};

// The box of pixels that are not transparent; `right` and `bottom` lie just outside it.
struct Coverage {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const Coverage&) const = default;
};
Coverage coverage_of(const Image& picture);
std::ostream& operator<<(std::ostream& out, const Coverage& box);

// Its folder starts with square.gltf and cube.gltf.
class ViewProgram : public Program {
 protected:
  static constexpr Size size{64, 48};

  ViewProgram();

  ProcessResult try_view(const Words& flags) const;
  // Runs a small `daedal view` that must succeed with no complaint, and returns what it printed.
  std::string view(const Words& flags) const;
  // What that draws.
  [[nodiscard]] Image viewed(const Words& flags) const;
  // Where that draws.
  [[nodiscard]] Coverage covered(const Words& flags) const;
};

}  // namespace daedal::test

// Drawing pictures in order to hash them.
#pragma once

#include <cstdint>
#include <daedal/daedal.hpp>

namespace daedal::test {

std::uint64_t hash_of(const Image& image);

// An engine and a scene, with one hash of all that has been drawn: colours, depth, ids and normals.
// A blank picture fails the test.
class Darkroom {
 public:
  explicit Darkroom(const EngineDesc& desc) : engine(desc), scene(engine) {}

  void draw(const View& view, Size size) { draw(scene, view, size); }
  void draw(Scene& other, const View& view, Size size);
  // With and without the options that change how triangles are drawn.
  void draw_both_ways(Size size);

  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  Engine engine;
  Scene scene;

 private:
  std::uint64_t hash_ = 0;
};

}  // namespace daedal::test

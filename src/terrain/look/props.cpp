#include "terrain/look/props.hpp"

#include <array>
#include <vector>

#include "toolkit/mesh_lists.hpp"

namespace daedal::terrain {
namespace {

// Returns its index.
std::uint32_t add_vertex(toolkit::MeshLists& mesh, const glm::vec3& position,
                         const glm::vec3& normal, const glm::vec3& color) {
  mesh.positions.push_back(position);
  mesh.normals.push_back(glm::normalize(normal));
  mesh.colors.emplace_back(color, 1.0F);
  return static_cast<std::uint32_t>(mesh.positions.size() - 1);
}

glm::vec3 outwards(float turns) { return {cosine(2 * pi * turns), 0, -sine(2 * pi * turns)}; }

// A cone whose rim is a star of drooping boughs, dark between them.
void add_boughs(toolkit::MeshLists& mesh, float bottom, float top, float radius, int boughs,
                Random& random) {
  const glm::vec3 needles(0.08F, 0.125F, 0.07F);
  const std::uint32_t apex =
      add_vertex(mesh, {0, top, 0}, {0, 1, 0}, needles * (top < 1 ? 0.3F : 1.0F));
  const float start = random.between(0, 1);
  const int corners = 2 * boughs;
  for (int corner = 0; corner < corners; ++corner) {
    const bool is_tip = corner % 2 == 0;
    const glm::vec3 out = outwards(start + float(corner) / float(corners));
    const float length = (is_tip ? 1 : 0.5F) * random.between(0.8F, 1.15F);
    const float height = glm::mix(top, bottom, 0.45F + 0.55F * length);
    add_vertex(mesh, out * (radius * length) + glm::vec3(0, height, 0), out + glm::vec3(0, 0.7F, 0),
               needles * (is_tip ? random.between(1.0F, 1.5F) : 0.45F));
    mesh.indices.insert(mesh.indices.end(),
                        {apex, apex + 1 + corner, apex + 1 + (corner + 1) % corners});
  }
}

}  // namespace

Mesh create_fir(Engine& engine) {
  toolkit::MeshLists mesh;
  constexpr std::uint32_t trunk_sides = 4;
  const glm::vec3 bark(0.15F, 0.122F, 0.095F);
  add_vertex(mesh, {0, 0.7F, 0}, {0, 1, 0}, bark);
  for (std::uint32_t side = 0; side < trunk_sides; ++side) {
    const glm::vec3 out = outwards(float(side) / trunk_sides);
    add_vertex(mesh, out * 0.02F - glm::vec3(0, 0.08F, 0), out, bark);
    mesh.indices.insert(mesh.indices.end(), {0, 1 + side, 1 + (side + 1) % trunk_sides});
  }
  Random random(1);
  constexpr int tiers = 7;
  for (int tier = 0; tier < tiers; ++tier) {
    const float up = float(tier) / (tiers - 1);
    add_boughs(mesh, glm::mix(0.09F, 0.82F, up), glm::mix(0.42F, 1.0F, up),
               glm::mix(0.23F, 0.05F, up), 6 - tier / 2, random);
  }
  return engine.create(mesh.desc());
}

Mesh create_boulder(Engine& engine) {
  constexpr int around = 6;
  // The radius and height of each ring of corners.
  constexpr std::array<glm::vec2, 4> rings{{{0.9F, -0.4F}, {1, 0.2F}, {0.62F, 0.65F}, {0, 0.8F}}};
  Random random(2);
  std::vector<glm::vec3> corners;
  for (const glm::vec2 ring : rings) {
    for (int step = 0; step < around; ++step) {
      const float bulge = ring.x > 0 ? random.between(0.75F, 1.2F) : 1;
      const glm::vec3 out = outwards((float(step) + random.between(0, 0.6F)) / around);
      corners.push_back((out * ring.x + glm::vec3(0, ring.y, 0)) * bulge *
                        glm::vec3(1.25F, 1, 0.9F));
    }
  }
  toolkit::MeshLists mesh;
  const auto add_face = [&](int first, int second, int third) {
    const glm::vec3 normal =
        glm::cross(corners[second] - corners[first], corners[third] - corners[first]);
    for (const int corner : {first, second, third}) {
      const float light = (0.85F + 0.45F * corners[corner].y) * random.between(0.85F, 1.1F);
      mesh.indices.push_back(
          add_vertex(mesh, corners[corner], normal, glm::vec3(0.22F, 0.2F, 0.18F) * light));
    }
  };
  for (int corner = 0; corner + around < int(corners.size()); ++corner) {
    const int next = corner - corner % around + (corner + 1) % around;
    add_face(corner, next, corner + around);
    if (corner + 2 * around < int(corners.size())) add_face(next, next + around, corner + around);
  }
  return engine.create(mesh.desc());
}

}  // namespace daedal::terrain

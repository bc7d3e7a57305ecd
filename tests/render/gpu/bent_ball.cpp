// Making a bent ball's mesh, skin and clip.
#include "render/gpu/bent_ball.hpp"

#include <array>
#include <cmath>

#include "render/gpu/parity.hpp"

namespace daedal::test {
namespace {

// Smooth over the ball, so that it stays in one piece.
std::vector<glm::vec3> ripple(const Shape& shape, Random& random, float height) {
  const glm::vec3 across = random_vector(random, -3, 3);
  const glm::vec3 along = random_vector(random, -height, height);
  std::vector<glm::vec3> offsets;
  offsets.reserve(shape.positions.size());
  for (const glm::vec3& position : shape.positions) {
    offsets.push_back(along * sine(glm::dot(position, across)));
  }
  return offsets;
}

Mesh create_bent_mesh(Engine& engine, const BentBallDesc& desc, Random& random) {
  const Shape shape = sphere(16);
  std::vector<glm::u16vec4> joints;
  std::vector<glm::vec4> weights;
  for (int set = 0; desc.joints > 0 && set < desc.influence_sets; ++set) {
    const glm::u16vec4 four{random.below(desc.joints), random.below(desc.joints),
                            random.below(desc.joints), desc.joints - 1};
    for (const glm::vec3& share : ripple(shape, random, 1)) {
      joints.push_back(four);
      weights.emplace_back(glm::abs(share), 0.2F);
    }
  }

  // Each target lacks a different list.
  std::vector<std::array<std::vector<glm::vec3>, 3>> lists(desc.morph_targets);
  std::vector<MorphTarget> targets;
  for (auto& three : lists) {
    for (std::vector<glm::vec3>& list : three) list = ripple(shape, random, 0.5F);
    three.at(2 - targets.size() % 3).clear();
    targets.push_back({three[0], three[1], three[2]});
  }

  std::vector<glm::vec4> tangents;
  tangents.reserve(shape.uvs.size());
  for (const glm::vec2& uv : shape.uvs) {
    tangents.emplace_back(cosine(uv.x * 2 * pi), 0, -sine(uv.x * 2 * pi), 1);
  }
  MeshDesc mesh = shape.desc();
  mesh.tangents = tangents;
  mesh.joints = joints;
  mesh.weights = weights;
  mesh.morph_targets = targets;
  mesh.dynamic = desc.dynamic;
  return engine.create(mesh);
}

}  // namespace

Model create_bent_ball(Engine& engine, const BentBallDesc& desc) {
  Random random(desc.seed);
  ModelDesc model{.clips = {Clip{}}};
  ModelNode ball{.parts = {{create_bent_mesh(engine, desc, random), engine.create(desc.material)}}};
  Skin skin;
  for (std::uint32_t joint = 0; joint < desc.joints; ++joint) {
    model.nodes.push_back({.transform = {random_vector(random, -0.4F, 0.4F),
                                         rotation_about(random_vector(random, -1, 1), 0.7F),
                                         random_vector(random, 0.6F, 1.3F)}});
    skin.joints.push_back(joint);
    skin.inverse_bind_matrices.emplace_back(1.0F);
  }
  if (desc.joints > 0) {
    ball.skin = 0;
    model.skins.push_back(skin);
    model.clips[0].channels.push_back(
        {.node = desc.joints - 1, .times = {0, 1}, .values = {0, 0, 0, 0, 1, 0}});
  }

  if (desc.morph_targets > 0) {
    Channel morph{.node = desc.joints, .property = AnimatedProperty::morph_weights, .times = {0}};
    const float most = 2 / std::sqrt(static_cast<float>(desc.morph_targets) + 3);
    for (int target = 0; target < desc.morph_targets; ++target) {
      ball.morph_weights.push_back(target % 4 == 3 ? 0 : random.between(-most, most));
      morph.values.push_back(random.between(-most, most));
    }
    model.clips[0].channels.push_back(morph);
  }
  model.nodes.push_back(ball);
  return engine.create(model);
}

}  // namespace daedal::test

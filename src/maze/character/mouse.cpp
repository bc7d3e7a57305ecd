// The mouse's shape and colours. Lengths are in metres.
#include "maze/character/mouse.hpp"

namespace daedal::maze::mouse {
namespace {

constexpr Color fur = rgb(0xCFC6C0);
constexpr Color pale_fur = rgb(0xF7F0E6);
constexpr Color pink = rgb(0xF59FA6);
constexpr Color ink = rgb(0x1C1618);
constexpr Color jacket = rgb(0x1E8FD0);
constexpr Color trousers = rgb(0x2C3F66);
constexpr Color scarf_wool = rgb(0xE8352E);
constexpr Color leather = rgb(0xB9772F);
constexpr Color dark_leather = rgb(0x7A4520);
constexpr Color brass = rgb(0xFFD04A);

Bead bead_at(int joint, float radius, const Color& color) {
  return {skeleton[joint].place, radius, static_cast<std::uint16_t>(joint), color};
}

void add_trunk(Sculpture& figure) {
  figure.add_ellipsoid({{0, 0.225F, 0}, 0.072F, hips, trousers}, {1, 0.72F, 0.92F});
  figure.add_ellipsoid({{0, 0.292F, 0}, 0.077F, chest, jacket}, {1, 1.22F, 0.94F});
  for (const float height : {0.27F, 0.31F}) {
    figure.add_ellipsoid({{0, height, 0.0705F}, 0.008F, chest, brass}, {1, 1, 0.6F});
  }
  figure.add_ellipsoid({{0, 0.378F, 0}, 0.064F, chest, scarf_wool}, {1, 0.4F, 1});
  figure.add_limb({{skeleton[scarf].place, 0.016F, chest, scarf_wool},
                   {{0.06F, 0.372F, -0.08F}, 0.013F, scarf, scarf_wool},
                   {{0.078F, 0.35F, -0.118F}, 0.018F, scarf, scarf_wool}});

  // A rucksack with a flap and a buckle.
  figure.add_ellipsoid({{0, 0.298F, -0.076F}, 0.05F, chest, leather}, {1, 1.05F, 0.75F});
  figure.add_ellipsoid({{0, 0.326F, -0.08F}, 0.05F, chest, dark_leather}, {0.96F, 0.56F, 0.74F});
  figure.add_ellipsoid({{0, 0.312F, -0.114F}, 0.008F, chest, brass}, {1, 1, 0.6F});

  figure.add_limb({bead_at(tail, 0.014F, fur),
                   bead_at(tail_middle, 0.011F, pink),
                   bead_at(tail_tip, 0.009F, pink),
                   {{0, 0.275F, -0.23F}, 0.007F, tail_tip, pink},
                   {{0, 0.32F, -0.21F}, 0.005F, tail_tip, pink}});
}

void add_head(Sculpture& figure) {
  figure.add_limb({{{0, 0.462F, -0.005F}, 0.084F, head, fur},
                   {{0, 0.452F, 0.055F}, 0.063F, head, fur},
                   {{0, 0.438F, 0.118F}, 0.022F, head, pale_fur}});
  figure.add_ellipsoid({{0, 0.443F, 0.138F}, 0.015F, head, rgb(0xE0607A)}, {1.15F, 0.9F, 0.9F});
}

// Whatever comes in pairs. `twin` is 0 on the left and 1 on the right.
void add_pairs(Sculpture& figure, int twin) {
  const float side = twin == 0 ? 1.0F : -1.0F;
  const auto bead = [&](glm::vec3 centre, float radius, int joint, const Color& color) {
    centre.x *= side;
    return Bead{centre, radius, static_cast<std::uint16_t>(joint), color};
  };

  const glm::quat outwards = rotation_about({0, side, 0}, 0.35F);
  figure.add_ellipsoid(bead({0.088F, 0.552F, -0.018F}, 0.062F, ear + twin, fur), {1, 1.04F, 0.24F},
                       outwards);
  figure.add_ellipsoid(bead({0.092F, 0.552F, -0.008F}, 0.046F, ear + twin, pink), {1, 1.04F, 0.2F},
                       outwards);
  figure.add_ellipsoid(bead({0.037F, 0.492F, 0.066F}, 0.017F, head, ink), {0.85F, 1.2F, 0.9F});
  figure.add_ellipsoid(bead({0.041F, 0.502F, 0.077F}, 0.0045F, head, Color(1)), {1, 1, 1});
  for (const float rise : {-0.012F, 0.01F}) {
    figure.add_limb({bead({0.02F, 0.438F, 0.112F}, 0.0018F, head, pale_fur),
                     bead({0.088F, 0.436F + rise, 0.122F}, 0.001F, head, pale_fur)});
  }

  figure.add_limb({bead_at(upper_arm + twin, 0.024F, jacket),
                   bead_at(forearm + twin, 0.02F, jacket),
                   bead({0.108F, 0.25F, 0}, 0.019F, forearm + twin, jacket)});
  figure.add_ellipsoid(bead({0.113F, 0.228F, 0}, 0.021F, forearm + twin, pink), {1, 1.1F, 1});

  figure.add_limb({bead_at(thigh + twin, 0.034F, trousers),
                   bead({0.042F, 0.155F, 0}, 0.028F, thigh + twin, trousers),
                   bead({0.042F, 0.1F, 0}, 0.024F, shin + twin, trousers),
                   bead({0.042F, 0.048F, 0}, 0.02F, shin + twin, trousers)});
  figure.add_ellipsoid(bead({0.042F, 0.026F, 0.02F}, 0.026F, foot + twin, scarf_wool),
                       {1.15F, 1, 2});
}

}  // namespace

Sculpture body() {
  Sculpture figure;
  add_trunk(figure);
  add_head(figure);
  add_pairs(figure, 0);
  add_pairs(figure, 1);
  return figure;
}

ModelDesc model(const ModelPart& part) {
  ModelDesc desc{.skins = {Skin{}}, .clips = clips()};
  for (std::uint32_t joint = 0; joint < joint_count; ++joint) {
    const Bone& bone = skeleton[joint];
    ModelNode node{.name = std::string(bone.name), .transform = {.position = bone.place}};
    if (joint != hips) {
      node.parent = bone.parent;
      node.transform.position -= skeleton[bone.parent].place;
    }
    desc.nodes.push_back(node);
    desc.skins[0].joints.push_back(joint);
    desc.skins[0].inverse_bind_matrices.emplace_back(1.0F)[3] = glm::vec4(-bone.place, 1);
  }
  desc.nodes.push_back({.name = "mouse", .parts = {part}, .skin = 0});
  return desc;
}

}  // namespace daedal::maze::mouse

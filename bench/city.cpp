#include "city.hpp"

#include <array>

namespace daedal::bench {
namespace {

// Metres.
constexpr float block_pitch = 48;
constexpr float house_width = 14;
constexpr float kerb_from_middle = 18;

// A unit cube that stands on the origin. The texture covers each wall so many times.
Mesh make_box(Engine& engine, glm::vec2 repeats) {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec2> uvs;
  std::vector<std::uint32_t> indices;
  for (int face = 0; face < 6; ++face) {
    const glm::quat turn = face < 4 ? heading_and_pitch(float(face) * pi / 2, 0)
                                    : heading_and_pitch(0, (float(face) - 4.5F) * pi);
    const auto first = static_cast<std::uint32_t>(positions.size());
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
      positions.push_back((glm::round(turn * glm::vec3(corner, 1)) + glm::vec3(0, 1, 0)) / 2.0F);
      uvs.push_back(face < 4 ? (glm::vec2(corner.x, -corner.y) + 1.0F) / 2.0F * repeats
                             : glm::vec2(0.0F));
    }
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  return engine.create(MeshDesc{.positions = positions, .uvs = uvs, .indices = indices});
}

// Turns an outline of radii and heights round the vertical axis.
Mesh make_turned(Engine& engine, std::span<const glm::vec2> outline, std::uint32_t sides) {
  std::vector<glm::vec3> positions;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t ring = 0; ring < outline.size(); ++ring) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      positions.push_back(rotation_about({0, 1, 0}, 2 * pi * float(side) / float(sides)) *
                          glm::vec3(outline[ring], 0));
      if (ring == 0) continue;
      const std::uint32_t here = ring * sides + side;
      const std::uint32_t next = ring * sides + (side + 1) % sides;
      indices.insert(indices.end(), {here - sides, next - sides, next, here - sides, next, here});
    }
  }
  return engine.create(MeshDesc{.positions = positions, .indices = indices});
}

Image paint_window() {
  constexpr int side = 64;
  Image image({side, side}, {235, 230, 220});
  for (int y = 14; y < 50; ++y) {
    for (int x = 16; x < 48; ++x) {
      const bool is_bar = x == 31 || x == 32 || y == 26;
      if (!is_bar) image.at(x, y) = {50, static_cast<std::uint8_t>(110 - y), 120};
    }
  }
  return image;
}

// The middles of the blocks run outwards in squares.
glm::ivec2 next_in_spiral(glm::ivec2 block) {
  if (block.y <= -std::abs(block.x)) return block + glm::ivec2(1, 0);
  if (block.x > block.y && block.x > 0) return block + glm::ivec2(0, 1);
  return block + (block.y > -block.x ? glm::ivec2(-1, 0) : glm::ivec2(0, -1));
}

}  // namespace

City::City(Engine& engine, int blocks) : engine_(engine), scene_(engine) {
  constexpr std::array<glm::vec2, 6> round{
      {{0, 0}, {0.3F, 0.1F}, {0.48F, 0.35F}, {0.48F, 0.65F}, {0.3F, 0.9F}, {0, 1}}};
  constexpr std::array<glm::vec2, 2> straight{{{0.5F, 0}, {0.4F, 1}}};
  box_ = make_box(engine, {1, 1});
  house_ = make_box(engine, {5, 6});
  ball_ = make_turned(engine, round, 10);
  pole_ = make_turned(engine, straight, 8);
  const auto matte = [&engine](const glm::vec3& color, Texture texture = {}) {
    return engine.create(MaterialDesc{
        .base_color = {from_srgb(color), 1}, .base_color_texture = texture, .specular = 0});
  };
  asphalt_ = matte({0.3F, 0.3F, 0.32F});
  stone_ = matte({0.65F, 0.63F, 0.6F});
  iron_ = matte({0.25F, 0.22F, 0.2F});
  leaves_ = matte({0.3F, 0.55F, 0.25F});
  const Texture window = engine.create(paint_window());
  Random random(1618);
  for (int i = 0; i < 8; ++i) {
    const float warmth = random.between(0, 0.35F);
    facades_.push_back(matte({0.95F, 0.95F - warmth, 0.95F - 1.4F * warmth}, window));
    paints_.push_back(matte({random.between(0.1F, 1), random.between(0.1F, 0.8F), 1 - 2 * warmth}));
  }
  glm::ivec2 block(0);
  for (int count = 0; count < blocks; ++count, block = next_in_spiral(block)) {
    add_block(glm::vec3(block.x, 0, block.y) * block_pitch, random);
  }
  scene_.add(Light{.color = {1, 0.95F, 0.85F}, .direction = {-1, -1.6F, -0.6F}});
}

City::~City() {
  for (const Mesh mesh : {box_, house_, ball_, pole_}) engine_.destroy(mesh);
}

View City::view_of(int frame) {
  const float along = float(frame) / frames;
  const Camera camera{.position = {block_pitch / 2, 1.7F, block_pitch * (1 - 2 * along)},
                      .rotation = heading_and_pitch(0.9F * sine(2 * pi * along + 0.3F), 0.12F),
                      .near_plane = 0.2F};
  return {
      .camera = camera, .background = from_srgb({0.6F, 0.75F, 0.92F}), .occlusion_culling = true};
}

void City::add(Mesh mesh, Material material, const Transform& on, const glm::vec3& place,
               const glm::vec3& size) {
  scene_.add({.mesh = mesh,
              .material = material,
              .transform = {on.position + on.rotation * place, on.rotation, size}});
}

// 4 nodes, and 24 on each side.
void City::add_block(const glm::vec3& middle, Random& random) {
  add(box_, asphalt_, {middle}, {0, -1, 0}, {block_pitch, 1, block_pitch});
  add(box_, stone_, {middle}, {}, {2 * kerb_from_middle, 0.15F, 2 * kerb_from_middle});
  add(pole_, iron_, {middle}, {}, {0.3F, 34, 0.3F});
  add(ball_, stone_, {middle}, {0, 34, 0}, glm::vec3(1.5F));
  for (int side = 0; side < 4; ++side) {
    const Transform turned{middle, heading_and_pitch(float(side) * pi / 2, 0)};
    add_house(turned, random);
    add_street_side(turned, random);
  }
}

// 8 nodes.
void City::add_house(const Transform& plot, Random& random) {
  constexpr float middle = house_width / 2;
  const float height = random.between(14, 28);
  add(house_, facades_[random.below(8)], plot, {middle, 0, middle},
      {house_width, height, house_width});
  add(box_, stone_, plot, {middle, height, middle}, {house_width + 0.8F, 0.5F, house_width + 0.8F});
  add(pole_, iron_, plot, {middle, height, middle}, {3, 3.5F, 3});
  for (int storey = 1; storey < 6; ++storey) {
    const float along = (float(random.below(5)) + 0.5F) * house_width / 5;
    add(box_, iron_, plot, {along, height * float(storey) / 6, house_width + 0.5F},
        {2.4F, 0.9F, 1});
  }
}

// 16 nodes.
void City::add_street_side(const Transform& side, Random& random) {
  constexpr float pavement = kerb_from_middle - 1;
  for (const float along : {-11.0F, 0.0F, 11.0F}) {
    add(pole_, iron_, side, {along, 0, pavement}, {0.35F, 3, 0.35F});
    add(ball_, leaves_, side, {along, 2.4F, pavement}, glm::vec3(random.between(2.5F, 4)));
  }
  for (const float along : {-5.5F, 5.5F}) {
    add(pole_, iron_, side, {along, 0, pavement}, {0.14F, 4.5F, 0.14F});
    add(ball_, stone_, side, {along, 4.4F, pavement}, glm::vec3(0.5F));
  }
  for (const float bay : {-10.0F, 0.0F, 10.0F}) {
    const glm::vec3 place(bay + random.between(-2, 2), 0.15F, kerb_from_middle + 1.2F);
    add(box_, paints_[random.below(8)], side, place, {4.2F, 0.75F, 1.7F});
    add(box_, iron_, side, place + glm::vec3(-0.2F, 0.75F, 0), {2.2F, 0.55F, 1.5F});
  }
}

Workload city_workload() {
  return {"city", {1280, 720}, City::frames, [](Engine& engine) {
            return std::make_unique<City>(engine, 100'000 / City::nodes_in_a_block);
          }};
}

}  // namespace daedal::bench

#include "terrain/chunks/ground.hpp"

#include <utility>

#include "terrain/chunks/relief.hpp"

namespace daedal::terrain {

Ground::Ground(Holdings& holdings, const Grid& grid, const Surface* surface,
               const TerrainDesc& desc)
    : holdings_(holdings),
      grid_(grid),
      surface_(surface),
      material_(desc.material),
      pixel_error_(desc.pixel_error),
      quadtree_(grid, desc.pixel_error),
      chunks_(grid.node_count()),
      reliefs_(grid.node_count()),
      pattern_(holdings.keep(holdings.engine.create(MeshDesc{.positions = mesh_.positions(),
                                                             .normals = mesh_.normals(),
                                                             .indices = chunk_indices()}))),
      image_(relief_size) {}

TerrainStats Ground::update(const glm::vec3& eye, PixelSize pixel) {
  const std::span<const WantedChunk> wanted = quadtree_.select(eye, pixel);
  make_room(wanted);
  if (surface_ != nullptr) surface_->set_pixel_size(pixel, quadtree_.coarsening());

  Scene& scene = holdings_.scene;
  const std::uint32_t id = scene.id(holdings_.root);
  TerrainStats stats{.chunks = wanted.size(), .pixel_error = pixel_error_ * quadtree_.coarsening()};
  for (const auto& [shape, relief] : wanted) {
    Chunk& chunk = chunks_.take(grid_.number_of(shape.place));
    if (std::exchange(chunk.shape, shape) != shape) {
      mesh_.build(grid_, shape);
      holdings_.engine.update(chunk.mesh, describe_mesh());
      ++stats.chunks_built;
    }
    const Material material = surface_ != nullptr ? material_for(relief) : material_;
    if (std::exchange(chunk.material, material) != material) {
      scene.set_mesh(chunk.node, chunk.mesh, {&material, 1});
    }
    if (std::exchange(chunk.id, id) != id) scene.set_id(chunk.node, id);
  }
  for (std::size_t slot = 0; slot < chunks_.slots().size(); ++slot) {
    Chunk& chunk = chunks_.slots()[slot];
    const bool shows = chunks_.is_wanted(slot);
    if (std::exchange(chunk.is_visible, shows) != shows) scene.set_visible(chunk.node, shows);
  }
  return stats;
}

MeshDesc Ground::describe_mesh() const {
  return {.positions = mesh_.positions(), .normals = mesh_.normals(), .indices_from = pattern_};
}

void Ground::make_room(std::span<const WantedChunk> wanted) {
  chunks_.begin_frame();
  reliefs_.begin_frame();
  for (const WantedChunk& chunk : wanted) {
    chunks_.want(grid_.number_of(chunk.shape.place));
    if (surface_ != nullptr) reliefs_.want(grid_.number_of(chunk.relief));
  }
  const auto nodes_at = [this](int level) {
    const glm::ivec2 count = grid_.count_at(std::min(level, grid_.root().level));
    return std::min<std::size_t>(count.x * count.y, max_chunks);
  };
  Engine& engine = holdings_.engine;
  reliefs_.make_room(nodes_at(finest_relief_level), [&] {
    const Texture texture = holdings_.keep(engine.create(
        image_, {.color_space = ColorSpace::linear, .wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp}));
    return Relief{texture, holdings_.keep(surface_->create_material(texture))};
  });
  chunks_.make_room(nodes_at(0), [&] {
    const Mesh mesh = holdings_.keep(engine.create(describe_mesh()));
    const Node node = holdings_.scene.add(
        {.mesh = mesh, .materials = {&material_, 1}, .parent = holdings_.root, .visible = false});
    return Chunk{mesh, node};
  });
}

Material Ground::material_for(Place place) {
  Relief& relief = reliefs_.take(grid_.number_of(place));
  if (std::exchange(relief.place, place) != place) {
    paint_relief(grid_, place, image_);
    holdings_.engine.update(relief.texture, image_);
    const glm::vec2 texel = grid_.spacing() * float(relief_stride(place));
    const glm::vec2 corner =
        glm::vec2(place.first_sample()) * grid_.spacing() - texel * float(relief_border);
    surface_->place_relief(relief.material, corner, texel);
  }
  return relief.material;
}

}  // namespace daedal::terrain

#include "assets/models/welding.hpp"

#include <bit>
#include <numeric>

#include "assets/models/mesh_shaping.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

// For each record of `stride` bytes, the position of the first one that has the same bytes.
std::vector<std::uint32_t> first_equal_records(std::string_view records, std::size_t stride) {
  constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();
  const auto record = [&](std::size_t at) { return records.substr(at * stride, stride); };
  std::vector<std::uint32_t> firsts(records.size() / stride);
  std::vector<std::uint32_t> table(std::bit_ceil(2 * firsts.size()), vacant);
  const std::size_t mask = table.size() - 1;
  for (std::uint32_t at = 0; at < firsts.size(); ++at) {
    std::size_t slot = std::hash<std::string_view>()(record(at)) & mask;
    while (table[slot] != vacant && record(table[slot]) != record(at)) slot = (slot + 1) & mask;
    if (table[slot] == vacant) table[slot] = at;
    firsts[at] = table[slot];
  }
  return firsts;
}

std::string interleaved_vertices(const ModelFile::Mesh& mesh) {
  const std::size_t count = mesh.positions.size();
  std::string records;
  records.reserve(count * bytes_per_vertex(mesh));
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    for_each_vertex_array(mesh, [&](const auto& values) {
      for (std::size_t at = vertex; at < values.size(); at += count) {
        records.append(reinterpret_cast<const char*>(&values[at]), sizeof values[at]);
      }
    });
  }
  return records;
}

}  // namespace

void weld_vertices(ModelFile::Mesh& mesh) {
  const std::vector<std::uint32_t> firsts =
      first_equal_records(interleaved_vertices(mesh), bytes_per_vertex(mesh));
  std::vector<std::optional<std::uint32_t>> new_numbers(firsts.size());
  std::vector<std::uint32_t> kept;
  mesh.indices = take_elements(mesh);
  for (std::uint32_t& index : mesh.indices) {
    std::optional<std::uint32_t>& number = new_numbers[firsts[index]];
    if (!number) {
      number = static_cast<std::uint32_t>(kept.size());
      kept.push_back(index);
    }
    index = *number;
  }
  pick_vertices(mesh, kept);
}

void smooth_gentle_edges(ModelFile::Mesh& mesh) {
  constexpr float cosine_of_crease = 0.766F;
  // Where more faces than this meet, the rest are not looked at, so that the time stays linear.
  constexpr int most_faces = 64;

  // The corners at one position form a ring.
  const std::vector<std::uint32_t> firsts =
      first_equal_records({reinterpret_cast<const char*>(mesh.positions.data()),
                           std::span(mesh.positions).size_bytes()},
                          sizeof(glm::vec3));
  std::vector<std::uint32_t> next(firsts.size());
  std::iota(next.begin(), next.end(), 0U);
  for (std::uint32_t corner = 0; corner < next.size(); ++corner) {
    std::swap(next[corner], next[firsts[corner]]);
  }

  const std::vector<glm::vec3> flat = mesh.normals;
  for (std::uint32_t corner = 0; corner < next.size(); ++corner) {
    // Corners start at the same place in the ring, so that equal sums round alike and weld.
    glm::vec3 sum(0.0F);
    std::uint32_t other = firsts[corner];
    for (int faces = 0; faces < most_faces; ++faces) {
      if (glm::dot(flat[corner], flat[other]) > cosine_of_crease) sum += flat[other];
      other = next[other];
      if (other == firsts[corner]) break;
    }
    mesh.normals[corner] = direction_of(sum, flat[corner]);
  }
}

}  // namespace daedal

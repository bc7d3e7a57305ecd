#include "assets/models/assimp/meshes.hpp"

#include <algorithm>

#include "assets/models/assimp/values.hpp"
#include "assets/models/limits.hpp"
#include "assets/models/mesh_shaping.hpp"
#include "assets/models/welding.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// assimp's arrays are null where a mesh lacks them.
template <typename Value, typename Convert>
auto converted_array(const Value* values, std::size_t count, const Convert& convert) {
  std::vector<decltype(convert(*values))> result;
  if (values == nullptr) return result;
  result.resize(count);
  std::ranges::transform(std::span(values, count), result.begin(), convert);
  return result;
}

void check_vertex_of_mesh(const aiMesh& mesh, std::string_view user, unsigned vertex) {
  if (vertex < mesh.mNumVertices) return;
  fail(ErrorKind::bad_file, "mesh \"{}\": {} names vertex {}, but there are {}",
       text::excerpt_of(mesh.mName.C_Str()), user, vertex, mesh.mNumVertices);
}

// None if any has no direction, as where a file gives normals to only some of its faces.
std::vector<glm::vec3> unit_normals_of(const aiVector3D* normals, std::size_t count) {
  std::vector<glm::vec3> result = converted_array(normals, count, [](const aiVector3D& normal) {
    return direction_of(vector_of(normal), glm::vec3(0.0F));
  });
  if (std::ranges::count(result, glm::vec3(0.0F)) != 0) result.clear();
  return result;
}

void convert_bone_weights(const aiMesh& mesh, ModelFile::Mesh& result) {
  if (mesh.mNumBones >= max_model_file_joints) {
    fail(ErrorKind::limit, "a mesh has {} bones, and the limit is {}", mesh.mNumBones,
         max_model_file_joints - 1);
  }
  const std::size_t count = mesh.mNumVertices;
  std::vector<std::uint32_t> influences(count);
  const auto add_influence = [&](std::size_t vertex, unsigned joint, float weight) {
    const std::uint32_t place = influences[vertex]++;
    const std::size_t first_of_set = place / 4 * count;
    if (result.joints.size() == first_of_set) {
      result.joints.resize(first_of_set + count, glm::u16vec4(0));
      result.weights.resize(first_of_set + count, glm::vec4(0.0F));
    }
    result.joints[first_of_set + vertex][static_cast<int>(place % 4)] =
        static_cast<std::uint16_t>(joint);
    result.weights[first_of_set + vertex][static_cast<int>(place % 4)] = weight;
  };
  for (unsigned joint = 0; joint < mesh.mNumBones; ++joint) {
    const aiBone& bone = *mesh.mBones[joint];
    for (const aiVertexWeight& share : std::span(bone.mWeights, bone.mNumWeights)) {
      check_vertex_of_mesh(mesh, "a bone", share.mVertexId);
      if (share.mWeight > 0) add_influence(share.mVertexId, joint, share.mWeight);
    }
  }
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    if (influences[vertex] == 0) add_influence(vertex, mesh.mNumBones, 1);
  }
}

// assimp keeps whole shapes, and the engine their differences.
ModelFile::MorphTarget morph_target_towards(const aiAnimMesh& shape, const ModelFile::Mesh& base) {
  const auto minus = [](std::vector<glm::vec3> values, const std::vector<glm::vec3>& from) {
    if (values.size() != from.size()) values.clear();
    for (std::size_t at = 0; at < values.size(); ++at) values[at] -= from[at];
    return values;
  };
  return {minus(converted_array(shape.mVertices, shape.mNumVertices, vector_of), base.positions),
          minus(unit_normals_of(shape.mNormals, shape.mNumVertices), base.normals),
          {}};
}

ModelFile::Mesh convert_vertices(const aiMesh& mesh, LegacyFormat format) {
  const std::size_t count = mesh.mNumVertices;
  const auto from_top = [](const aiVector3D& uv) { return glm::vec2(uv.x, 1 - uv.y); };
  ModelFile::Mesh result;
  result.positions = converted_array(mesh.mVertices, count, vector_of);
  // STL's normals say no more than its triangles do, and are often wrong.
  if (format != LegacyFormat::stl) result.normals = unit_normals_of(mesh.mNormals, count);
  result.uvs = converted_array(mesh.mTextureCoords[0], count, from_top);
  result.second_uvs = converted_array(mesh.mTextureCoords[1], count, from_top);
  result.colors = converted_array(mesh.mColors[0], count, linear_color_of);
  if (mesh.HasBones()) convert_bone_weights(mesh, result);
  for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
    result.morph_targets.push_back(morph_target_towards(*shape, result));
  }
  return result;
}

// The indices of points, of lines and of triangles.
std::array<std::vector<std::uint32_t>, 3> indices_by_dimension(const aiMesh& mesh) {
  std::array<std::vector<std::uint32_t>, 3> indices;
  const auto is_there = [&](unsigned vertex) {
    return is_finite(vector_of(mesh.mVertices[vertex]));
  };
  // Scanners put NaN in a cloud of points where they saw nothing.
  for (unsigned vertex = 0; !mesh.HasFaces() && vertex < mesh.mNumVertices; ++vertex) {
    if (is_there(vertex)) indices[0].push_back(vertex);
  }
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    const std::span corners(face.mIndices, face.mNumIndices);
    for (const unsigned corner : corners) {
      check_vertex_of_mesh(mesh, "a face", corner);
      if (is_there(corner)) continue;
      fail(ErrorKind::bad_file, "mesh \"{}\": vertex {} is not finite",
           text::excerpt_of(mesh.mName.C_Str()), corner);
    }
    if (corners.size() == 1) indices[0].push_back(corners[0]);
    if (corners.size() == 2) indices[1].insert(indices[1].end(), corners.begin(), corners.end());
    for (std::size_t last = 2; last < corners.size(); ++last) {
      indices[2].insert(indices[2].end(), {corners[0], corners[last - 1], corners[last]});
    }
  }
  return indices;
}

}  // namespace

std::vector<ModelFile::Mesh> convert_mesh(const aiMesh& mesh, LegacyFormat format) {
  if (!mesh.HasPositions()) return {};
  const ModelFile::Mesh vertices = convert_vertices(mesh, format);
  std::vector<ModelFile::Mesh> results;
  constexpr std::array topologies{Topology::points, Topology::lines, Topology::triangles};
  std::array<std::vector<std::uint32_t>, 3> indices = indices_by_dimension(mesh);
  for (std::size_t dimension = indices.size(); dimension-- > 0;) {
    if (indices[dimension].empty()) continue;
    ModelFile::Mesh& result = results.emplace_back(vertices);
    result.topology = topologies[dimension];
    result.indices = std::move(indices[dimension]);
    if (has_triangles(result) && result.normals.empty()) {
      shade_flat(result);
      if (format != LegacyFormat::stl) smooth_gentle_edges(result);
    }
    weld_vertices(result);
  }
  return results;
}

}  // namespace daedal

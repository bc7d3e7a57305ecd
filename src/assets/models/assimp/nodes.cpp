#include "assets/models/assimp/nodes.hpp"

#include "assets/models/assimp/clips.hpp"
#include "assets/models/assimp/meshes.hpp"
#include "assets/models/assimp/values.hpp"
#include "assets/models/node_matrix.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// From an FBX file's own axes and unit to +Y up and metres.
glm::mat4 fbx_space_matrix(const aiMetadata& settings) {
  const auto setting = [&](const std::string& key, auto value) {
    settings.Get(key, value);
    return value;
  };
  // assimp gives the unit as a float or as a double, according to its version.
  const double centimetres = setting("UnitScaleFactor", double{setting("UnitScaleFactor", 1.0F)});
  const bool is_sane = centimetres > 1e-9 && centimetres < 1e9;
  const auto metres = static_cast<float>(is_sane ? centimetres / 100 : 1);

  glm::mat3 axes(0.0F);
  int row = 0;
  for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
    const auto column = static_cast<std::uint32_t>(setting(name, std::int32_t{row})) % 3;
    axes[static_cast<int>(column)][row++] = setting(name + "Sign", std::int32_t{1}) < 0 ? -1 : 1;
  }
  if (glm::determinant(axes) == 0) axes = glm::mat3(1.0F);
  return {axes * metres};
}

class NodeConverter {
 public:
  NodeConverter(const aiScene& scene, LegacyFormat format, ModelFile& model)
      : scene_(scene), format_(format), model_(model) {}

  void convert() {
    for (const aiMesh* mesh : std::span(scene_.mMeshes, scene_.mNumMeshes)) add_mesh(*mesh);
    const std::vector<const aiNode*> nodes = add_hierarchy();
    if (format_ == LegacyFormat::fbx && scene_.mMetaData != nullptr) {
      model_.nodes[0].desc.transform = transform_of_matrix(fbx_space_matrix(*scene_.mMetaData));
    }
    for (std::uint32_t number = 0; number < nodes.size(); ++number) {
      for (const unsigned mesh : std::span(nodes[number]->mMeshes, nodes[number]->mNumMeshes)) {
        show_mesh(mesh, number, nodes[number]->mNumMeshes == 1);
      }
    }
    for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
      model_.clips.push_back(convert_clip(*animation, format_, names_));
    }
  }

 private:
  void add_mesh(const aiMesh& mesh) {
    std::vector<ModelFile::Part>& parts = parts_.emplace_back();
    for (ModelFile::Mesh& piece : convert_mesh(mesh, format_)) {
      ModelFile::Part& part = parts.emplace_back();
      part.mesh = static_cast<std::uint32_t>(model_.meshes.size());
      if (mesh.mMaterialIndex < scene_.mNumMaterials) part.material = mesh.mMaterialIndex;
      model_.meshes.push_back(std::move(piece));
    }
  }

  // Returns assimp's node for each of the model's.
  std::vector<const aiNode*> add_hierarchy() {
    std::vector<const aiNode*> nodes{scene_.mRootNode};
    model_.nodes.emplace_back();
    for (std::uint32_t number = 0; number < nodes.size(); ++number) {
      const aiNode& node = *nodes[number];
      ModelNode& desc = model_.nodes[number].desc;
      desc.name = node.mName.C_Str();
      names_.nodes.try_emplace(desc.name, number);
      const glm::mat4 matrix = matrix_of(node.mTransformation);
      for (int column = 0; column < 4; ++column) {
        if (is_finite(matrix[column])) continue;
        fail(ErrorKind::bad_file, "node \"{}\": its matrix is not finite",
             text::excerpt_of(desc.name));
      }
      desc.transform = transform_of_matrix(matrix);
      for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        nodes.push_back(child);
        model_.nodes.emplace_back().desc.parent = number;
      }
    }
    return nodes;
  }

  // A skin and morph weights belong to a mesh in assimp, and to a node here.
  void show_mesh(unsigned mesh_number, std::uint32_t owner, bool is_alone) {
    if (mesh_number >= scene_.mNumMeshes) fail(ErrorKind::bad_file, "a node names a missing mesh");
    const aiMesh& mesh = *scene_.mMeshes[mesh_number];
    std::uint32_t number = owner;
    if (!is_alone && (mesh.HasBones() || mesh.mNumAnimMeshes > 0)) {
      number = static_cast<std::uint32_t>(model_.nodes.size());
      model_.nodes.emplace_back().desc.parent = owner;
    }
    ModelFile::Node& node = model_.nodes[number];
    node.parts.insert(node.parts.end(), parts_[mesh_number].begin(), parts_[mesh_number].end());
    if (mesh.HasBones()) {
      node.desc.skin = static_cast<std::uint32_t>(model_.skins.size());
      model_.skins.push_back(skin_of(mesh, owner));
    }
    if (mesh.mNumAnimMeshes > 0) {
      names_.morphed.emplace(model_.nodes[owner].desc.name,
                             MorphedNode{number, mesh.mNumAnimMeshes});
    }
  }

  // What no bone moves, or only one that the hierarchy lacks, follows the mesh's own node.
  [[nodiscard]] Skin skin_of(const aiMesh& mesh, std::uint32_t owner) const {
    Skin skin{std::vector(mesh.mNumBones + 1, owner),
              std::vector(mesh.mNumBones + 1, glm::mat4(1.0F))};
    for (unsigned joint = 0; joint < mesh.mNumBones; ++joint) {
      const auto node = names_.nodes.find(mesh.mBones[joint]->mName.C_Str());
      if (node == names_.nodes.end()) continue;
      skin.joints[joint] = node->second;
      skin.inverse_bind_matrices[joint] = matrix_of(mesh.mBones[joint]->mOffsetMatrix);
    }
    return skin;
  }

  const aiScene& scene_;
  LegacyFormat format_;
  ModelFile& model_;
  std::vector<std::vector<ModelFile::Part>> parts_;  // For each of assimp's meshes.
  NodeNames names_;
};

}  // namespace

void convert_nodes(const aiScene& scene, LegacyFormat format, ModelFile& model) {
  NodeConverter(scene, format, model).convert();
}

}  // namespace daedal

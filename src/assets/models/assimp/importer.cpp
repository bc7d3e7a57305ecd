#include "assets/models/assimp/importer.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>

#include "assets/models/assimp/loose_names.hpp"
#include "assets/models/assimp/materials.hpp"
#include "assets/models/assimp/nodes.hpp"
#include "assets/models/gltf/writer.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// Serves the model under `model_name`, and other files by the rules of `ModelSource`.
class ConfinedFiles : public Assimp::IOSystem {
 public:
  ConfinedFiles(ModelSource& source, std::string model_name, std::string_view content)
      : source_(source), model_name_(std::move(model_name)), content_(content) {}

  // The first file that was asked for in vain, and why.
  [[nodiscard]] const std::string& first_failure() const { return first_failure_; }
  [[nodiscard]] bool has_served_another_file() const { return has_served_another_file_; }

  bool Exists(const char* name) const override { return content_of(name).has_value(); }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const std::optional<std::string_view> bytes = content_of(name);
    if (!bytes) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                      bytes->size());
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  std::optional<std::string_view> content_of(const std::string& name) const {
    if (name == model_name_) return content_;
    try {
      const std::string_view bytes = source_.read(find_loosely(source_, name));
      has_served_another_file_ = true;
      return bytes;
    } catch (const Error& error) {
      if (first_failure_.empty()) first_failure_ = error.what();
      return std::nullopt;
    }
  }

  ModelSource& source_;
  std::string model_name_;
  std::string_view content_;
  // assimp asks through a const function.
  mutable std::string first_failure_;
  mutable bool has_served_another_file_ = false;
};

void keep_one_importer(Assimp::Importer& importer, LegacyFormat format) {
  const Assimp::BaseImporter* wanted =
      importer.GetImporter(std::string(extension_of(format)).c_str());
  for (std::size_t number = importer.GetImporterCount(); number-- > 0;) {
    Assimp::BaseImporter* other = importer.GetImporter(number);
    if (other == wanted) continue;
    importer.UnregisterLoader(other);
    delete other;
  }
}

bool is_directx_text(std::string_view content) {
  return content.size() > 12 && content.starts_with("xof ") && content.substr(8, 4) == "txt ";
}

// assimp would take the list "1,0" for one number with a decimal comma.
std::string with_spaces_after_commas(std::string_view text) {
  std::string spaced;
  bool in_string = false;
  for (const char letter : text) {
    spaced += letter;
    if (letter == '"' || letter == '\n') in_string = letter == '"' && !in_string;
    if (letter == ',' && !in_string) spaced += ' ';
  }
  return spaced;
}

}  // namespace

std::string convert_to_glb(ModelSource& source, LegacyFormat format, std::string_view content,
                           std::vector<std::string>& warnings) {
  const std::string name = source.path().stem().string().append(extension_of(format));
  if (is_directx_text(content)) content = source.keep(with_spaces_after_commas(content));
  auto* files = new ConfinedFiles(source, name, content);
  Assimp::Importer importer;
  importer.SetIOHandler(files);  // Takes it over.
  keep_one_importer(importer, format);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);

  const aiScene* scene = importer.ReadFile(name, 0);
  if (scene == nullptr || scene->mRootNode == nullptr) {
    const std::string_view cause = importer.GetErrorString();
    if (cause.find("bad_alloc") != std::string_view::npos) throw std::bad_alloc();
    fail(ErrorKind::bad_file, "{}", text::excerpt_of(cause));
  }
  // The triangulator refuses a cloud of points, which has no faces.
  if (std::ranges::all_of(std::span(scene->mMeshes, scene->mNumMeshes), &aiMesh::HasFaces)) {
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (scene == nullptr) {
      fail(ErrorKind::bad_file, "{}", text::excerpt_of(importer.GetErrorString()));
    }
  }
  if (!files->first_failure().empty() && !files->has_served_another_file()) {
    warnings.push_back(files->first_failure() + "; plain materials stand in");
  }

  ModelFile model;
  convert_nodes(*scene, format, model);
  if (model.meshes.empty() && model.clips.empty())
    fail(ErrorKind::bad_file, "it holds no geometry");
  return gltf::write_glb(model, convert_materials(*scene, format, source, model));
}

}  // namespace daedal

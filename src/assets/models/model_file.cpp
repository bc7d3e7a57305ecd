// The choice of reader for a model file, and the way in to the writer.
#include "assets/models/model_file.hpp"

#include "assets/models/assimp/reader.hpp"
#include "assets/models/gltf/container.hpp"
#include "assets/models/gltf/reader.hpp"
#include "assets/models/gltf/writer.hpp"
#include "assets/models/model_source.hpp"
#include "core/fail.hpp"

namespace daedal {
namespace {

ModelFile read_any_format(ModelSource& source, ThreadPool& threads) {
  const ModelOptions& options = source.options();
  if (source.bytes().empty()) fail(ErrorKind::bad_file, "{}: the file is empty", source.name());
  if (gltf::is_gltf(source.bytes()) && !is_binary_stl(source.bytes())) {
    return gltf::read_gltf(source.bytes(), source, threads);
  }
  const std::optional<LegacyFormat> format = find_legacy_format(source);
  if (!format) {
    fail(ErrorKind::bad_file, "{}: not a glTF, DirectX, OBJ, FBX, STL, PLY or Collada model",
         source.name());
  }
  if (options.scene.value_or(0) != 0) {
    fail(ErrorKind::invalid_argument, "{}: there is no scene {}: {} files have one", source.name(),
         *options.scene, name_of(*format));
  }
  return read_legacy_model(source, *format, threads);
}

}  // namespace

ModelFile read_model_file(const std::filesystem::path& path, const ModelOptions& options,
                          ThreadPool& threads, FileWatch* watched) {
  ModelSource source(path, options, watched);
  ModelFile model = read_any_format(source, threads);
  source.report_assets();
  return model;
}

std::string encode_glb(const ModelFile& model, ThreadPool& threads) {
  std::vector<std::string> pngs(model.images.size());
  std::vector<gltf::ImageFile> images(pngs.size());
  threads.run(static_cast<std::uint32_t>(pngs.size()), [&](std::uint32_t image) {
    pngs[image] = model.images[image].encode(ImageFormat::png);
    images[image].bytes = pngs[image];
  });
  return gltf::write_glb(model, images);
}

}  // namespace daedal

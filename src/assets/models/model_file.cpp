// The choice of reader for a model file.
#include "assets/models/model_file.hpp"

#include "assets/models/gltf/container.hpp"
#include "assets/models/gltf/reader.hpp"
#include "assets/models/model_source.hpp"
#include "core/fail.hpp"

namespace daedal {

ModelFile read_model_file(const std::filesystem::path& path, const ModelOptions& options,
                          ThreadPool& threads) {
  ModelSource source(path, options);
  if (source.bytes().empty()) fail(ErrorKind::bad_file, "{}: the file is empty", source.name());
  if (gltf::is_gltf(source.bytes())) return gltf::read_gltf(source, threads);
  fail(ErrorKind::bad_file, "{}: not a glTF model", source.name());
}

}  // namespace daedal

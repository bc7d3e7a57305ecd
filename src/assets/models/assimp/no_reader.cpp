// Takes the reader's place in a build without assimp.
#include "assets/models/assimp/reader.hpp"
#include "core/fail.hpp"

namespace daedal {

ModelFile read_legacy_model(ModelSource& source, LegacyFormat format, ThreadPool& /*threads*/) {
  fail(ErrorKind::unavailable, "{}: {} files need assimp, and this build has DAEDAL_ASSIMP off",
       source.name(), name_of(format));
}

}  // namespace daedal

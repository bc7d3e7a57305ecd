// assimp crashes, hangs or takes all memory on some damaged files. So it runs in a copy of the
// process, which sends back glTF; and the glTF reader checks that as it would any other file.
#include "assets/models/assimp/reader.hpp"

#include <algorithm>

#include "assets/models/assimp/importer.hpp"
#include "assets/models/gltf/reader.hpp"
#include "assets/models/limits.hpp"
#include "core/fail.hpp"
#include "platform/isolation.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// The copy's reply is lines that start with one of these marks, an empty line, and the glTF. An
// error is the last line, and has its kind as a digit.
constexpr char warning_mark = 'w';
constexpr char error_mark = 'e';
constexpr char file_mark = 'f';  // One that it looked for.

std::string reply_line(std::string_view mark, std::string_view text) {
  std::string line = fmt::format("{}{}", mark, text);
  std::ranges::replace(line, '\n', ' ');
  return line + '\n';
}

std::string convert_for_reply(ModelSource& source, LegacyFormat format, std::string_view content) {
  const auto file_lines = [&source] {
    std::string lines;
    for (const auto& path : source.watched_paths()) {
      lines += reply_line({&file_mark, 1}, path.string());
    }
    return lines;
  };
  const auto error_line = [&](ErrorKind kind, std::string_view message) {
    return file_lines() +
           reply_line(fmt::format("{}{}", error_mark, static_cast<int>(kind)), message);
  };
  try {
    std::vector<std::string> warnings;
    const std::string glb = convert_to_glb(source, format, content, warnings);
    std::string lines = file_lines();
    for (const std::string& warning : warnings) lines += reply_line({&warning_mark, 1}, warning);
    return lines + '\n' + glb;
  } catch (const Error& error) {
    return error_line(error.kind(), error.what());
  } catch (const std::bad_alloc&) {
    return error_line(ErrorKind::limit, "it asks for more memory than a file of its size may");
  }
}

// Passes on the reply's warnings or its error, and returns its glTF.
std::string_view open_reply(std::string_view reply, ModelSource& source, LegacyFormat format) {
  while (true) {
    const std::string_view line = text::take_line(reply);
    if (line.empty()) return reply;
    if (line.front() == error_mark) {
      fail(static_cast<ErrorKind>(line.at(1) - '0'), "{}: cannot load the {} file: {}",
           source.name(), name_of(format), line.substr(2));
    }
    if (line.front() == file_mark) {
      source.watch(line.substr(1));
    } else {
      source.warn(std::string(line.substr(1)));
    }
  }
}

// Some writers leave alpha at 0 throughout, and mean nothing by it.
bool has_holes(const Image& image) {
  const auto is_hole = [](Pixel pixel) { return pixel.a < 128; };
  return std::ranges::any_of(image.pixels(), is_hole) &&
         !std::ranges::all_of(image.pixels(), is_hole);
}

bool is_grey_throughout(const Image& image) {
  constexpr int compression_noise = 16;
  return std::ranges::all_of(image.pixels(), [](Pixel pixel) {
    return std::abs(pixel.r - pixel.b) <= compression_noise &&
           std::abs(pixel.g - pixel.b) <= compression_noise;
  });
}

// These formats leave it to the pictures whether a texture has holes, and whether a "bump map"
// holds normals or heights.
void judge_textures_by_content(ModelFile& model) {
  std::vector<bool> holed;
  std::vector<bool> grey;
  for (const Image& image : model.images) {
    holed.push_back(has_holes(image));
    grey.push_back(is_grey_throughout(image));
  }
  for (ModelFile::Material& material : model.materials) {
    const auto color = material.textures[number_of(MaterialSlot::base_color)];
    if (color && holed[model.textures[*color].image] &&
        material.desc.alpha_mode == AlphaMode::opaque) {
      material.desc.alpha_mode = AlphaMode::cutout;
    }
    auto& normals = material.textures[number_of(MaterialSlot::normal)];
    if (normals && grey[model.textures[*normals].image]) normals.reset();
  }
}

// Survey data has more digits than the floats that assimp reads it into.
void warn_of_lost_precision(const ModelFile& model, ModelSource& source) {
  Bounds box;
  for (const ModelFile::Mesh& mesh : model.meshes) {
    for (const glm::vec3& position : mesh.positions) box.include(position);
  }
  if (box.empty()) return;
  const auto greatest = [](const glm::vec3& of) { return std::max({of.x, of.y, of.z}); };
  const float size = greatest(box.max - box.min);
  const float step = greatest(glm::max(-box.min, box.max)) * std::numeric_limits<float>::epsilon();
  constexpr float visible_share = 0.001F;
  if (size == 0 || step <= size * visible_share) return;
  source.warn(
      fmt::format("its vertices are so far from the origin that they are rounded to steps "
                  "of up to {:.2g}; move them nearer before saving",
                  step));
}

}  // namespace

ModelFile read_legacy_model(ModelSource& source, LegacyFormat format, ThreadPool& threads) {
  std::string rewritten;
  const std::string_view content = checked_content(source, format, rewritten);
  const IsolationLimits limits{
      .memory_bytes = import_memory_allowance + model_memory_per_file_byte * content.size(),
      .processor_seconds = static_cast<std::uint32_t>(import_seconds_allowance +
                                                      content.size() / import_bytes_per_second)};
  const IsolatedResult result =
      run_isolated(limits, [&] { return convert_for_reply(source, format, content); });
  if (result.end == IsolatedEnd::timed_out) {
    fail(ErrorKind::limit, "{}: the {} file is damaged, or takes over the limit of {} s to load",
         source.name(), name_of(format), limits.processor_seconds);
  }
  if (result.end == IsolatedEnd::crashed) {
    fail(ErrorKind::bad_file, "{}: the {} file is damaged: assimp broke down on it", source.name(),
         name_of(format));
  }
  ModelFile model = gltf::read_gltf(open_reply(result.bytes, source, format), source, threads);
  judge_textures_by_content(model);
  warn_of_lost_precision(model, source);
  return model;
}

}  // namespace daedal

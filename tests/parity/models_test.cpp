// Every sample model, in every variant, as `daedal view` frames and lights it.
#include <algorithm>
#include <cctype>
#include <daedal/daedal.hpp>

#include "parity/agreement.hpp"
#include "studio/clip_bounds.hpp"
#include "studio/shot.hpp"
#include "studio/studio.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

namespace fs = std::filesystem;

constexpr Size sample_size{480, 270};

std::vector<fs::path> model_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
    const fs::path extension = entry.path().extension();
    if (extension == ".gltf" || extension == ".glb" || extension == ".x" || extension == ".X") {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

// The files of one model.
struct Sample {
  std::string name;
  std::vector<fs::path> variants;
};

std::ostream& operator<<(std::ostream& out, const Sample& sample) { return out << sample.name; }

std::vector<Sample> find_samples() {
  std::vector<Sample> samples;
  const std::optional<fs::path> data = data_folder();
  if (!data) return samples;
  const auto add = [&](std::string name, const fs::path& file) {
    std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    if (samples.empty() || samples.back().name != name) samples.push_back({name, {}});
    samples.back().variants.push_back(file);
  };
  for (const fs::path& file : model_files_in(*data / "gltf")) {
    add(*file.lexically_relative(*data / "gltf").begin(), file);
  }
  for (const fs::path& file : model_files_in(*data / "x")) {
    const std::string stem = file.stem();
    add("X" + (stem.starts_with("test_cube") ? "cube" : stem), file);
  }
  return samples;
}

// A little way into the first clip, if there is one.
Drawing draw_sample(Engine& engine, const fs::path& file) {
  const Model model = engine.load_model(file, {.on_warning = [](std::string_view) {}});
  const ModelDesc& desc = engine.describe(model);
  studio::Studio studio(engine, {});
  Scene& scene = studio.scene();
  const Node node = scene.add(model);
  const Bounds bounds =
      desc.clips.empty() ? scene.bounds() : studio::bounds_over_clip(scene, node, desc, 0);
  scene.advance(0.4);
  View view = studio.prepare_frame(studio::frame(bounds, {.size = sample_size}).camera);
  view.samples = 4;
  return draw_with_depth(engine, scene, view, sample_size);
}

class Samples : public testing::TestWithParam<Sample> {};

TEST_P(Samples, EveryVariantShowsTheSameOnEveryBackEnd) {
  std::vector<Engine> engines = start_every_backend();
  std::optional<Image> first;
  for (const fs::path& file : GetParam().variants) {
    SCOPED_TRACE(file);
    const Drawing native = draw_sample(engines.front(), file);
    const Image& picture = native.picture;
    const auto background = std::ranges::count(picture.pixels(), picture.at(0, 0));
    EXPECT_LT(background, sample_size.width * sample_size.height * 99 / 100);
    for (Engine& engine : std::span(engines).subspan(1)) {
      expect_agreement(native, draw_sample(engine, file), engine.info().backend,
                       file.parent_path().filename() / file.filename(), least_decibels);
    }
    if (!first) first = picture;
    // Draco and quantisation move vertices a little.
    EXPECT_GE(psnr(picture, *first), 40.0) << "against the first variant";
  }
}

INSTANTIATE_TEST_SUITE_P(Data, Samples, testing::ValuesIn(find_samples()),
                         testing::PrintToStringParamName());
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Samples);

TEST(SampleFolder, HoldsTheModels) {
  if (!data_folder()) GTEST_SKIP() << "DAEDAL_TEST_DATA is not set";
  EXPECT_GE(find_samples().size(), 32);
}

}  // namespace
}  // namespace daedal::test

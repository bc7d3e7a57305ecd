// Gathers the images that a model's materials use, so that each is decoded once, and in parallel.
#pragma once

#include <map>
#include <tuple>

#include "assets/models/model_file.hpp"
#include "assets/models/model_source.hpp"

namespace daedal {

class TextureTable {
 public:
  explicit TextureTable(ModelSource& source) : source_(source) {}

  // These return the image's number. An image file's `bytes` must last until it is decoded.
  std::uint32_t add_image(std::string_view bytes, const std::string& place);
  std::uint32_t add_missing_image(std::string_view place, std::string_view cause);

  // The number for `ModelFile::Material::textures`.
  std::uint32_t add_texture(std::uint32_t image, const TextureDesc& desc);

  // The images to decode, largest first, so that threads finish together.
  [[nodiscard]] std::vector<std::uint32_t> decoding_order() const;
  // Different images may be decoded at the same time.
  void decode(std::uint32_t image);

  // Gives `model` its images and textures. Warns of those that are lost, and takes them out of its
  // materials.
  void move_into(ModelFile& model);

 private:
  struct Entry {
    std::string place{};
    std::string_view bytes{};
    std::uint64_t pixels = 0;
    Image image{};
    std::string failure{};
  };

  std::uint32_t add(Entry entry);

  ModelSource& source_;
  std::vector<Entry> images_;
  std::vector<ModelFile::Texture> textures_;
  std::map<std::pair<const char*, std::size_t>, std::uint32_t> image_numbers_;
  std::map<std::tuple<std::uint32_t, ColorSpace, Wrap, Wrap, Filter>, std::uint32_t>
      texture_numbers_;
  std::uint64_t pixels_ = 0;
};

}  // namespace daedal

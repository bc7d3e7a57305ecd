#include "assets/models/texture_table.hpp"

#include <algorithm>

#include "assets/codecs.hpp"
#include "assets/models/limits.hpp"
#include "core/fail.hpp"

namespace daedal {

std::uint32_t TextureTable::add(Entry entry) {
  images_.push_back(std::move(entry));
  return static_cast<std::uint32_t>(images_.size() - 1);
}

std::uint32_t TextureTable::add_image(std::string_view bytes, const std::string& place) {
  const std::pair key(bytes.data(), bytes.size());
  if (const auto known = image_numbers_.find(key); known != image_numbers_.end()) {
    return known->second;
  }
  Entry entry{.place = place};
  try {
    const Size size = size_of_image_file(bytes, place);
    entry.pixels = static_cast<std::uint64_t>(size.width) * size.height;
    entry.bytes = bytes;
  } catch (const Error& error) {
    entry.failure = error.what();
  }
  pixels_ += entry.pixels;
  if (pixels_ > max_model_pixels) {
    fail(ErrorKind::limit, "{}: {}: the model's images have more than the limit of {} pixels",
         source_.name(), place, max_model_pixels);
  }
  return image_numbers_[key] = add(std::move(entry));
}

std::uint32_t TextureTable::add_missing_image(std::string_view place, std::string_view cause) {
  return add({.failure = fmt::format("{}: {}", place, cause)});
}

std::uint32_t TextureTable::add_texture(std::uint32_t image, const TextureDesc& desc) {
  const auto [entry, is_new] =
      texture_numbers_.try_emplace({image, desc.color_space, desc.wrap_u, desc.wrap_v, desc.filter},
                                   static_cast<std::uint32_t>(textures_.size()));
  if (is_new) textures_.push_back({image, desc});
  return entry->second;
}

std::vector<std::uint32_t> TextureTable::decoding_order() const {
  std::vector<std::uint32_t> order;
  for (std::uint32_t image = 0; image < images_.size(); ++image) {
    if (!images_[image].bytes.empty()) order.push_back(image);
  }
  // A byte of the file takes about as long as two pixels.
  const auto cost = [&](std::uint32_t image) {
    return images_[image].pixels + 2 * images_[image].bytes.size();
  };
  std::ranges::sort(order, std::greater(), cost);
  return order;
}

void TextureTable::decode(std::uint32_t image) {
  Entry& entry = images_[image];
  try {
    entry.image = Image::decode(entry.bytes, entry.place);
  } catch (const Error& error) {
    entry.failure = error.what();
  }
}

void TextureTable::move_into(ModelFile& model) {
  std::vector<std::optional<std::uint32_t>> kept_images(images_.size());
  for (std::size_t image = 0; image < images_.size(); ++image) {
    if (images_[image].failure.empty()) {
      kept_images[image] = static_cast<std::uint32_t>(model.images.size());
      model.images.push_back(std::move(images_[image].image));
    } else {
      model.unread_images.push_back(images_[image].failure);
      source_.warn(images_[image].failure + "; a plain colour stands in for the texture");
    }
  }

  std::vector<std::optional<std::uint32_t>> kept_textures(textures_.size());
  for (std::size_t texture = 0; texture < textures_.size(); ++texture) {
    if (const auto image = kept_images[textures_[texture].image]) {
      kept_textures[texture] = static_cast<std::uint32_t>(model.textures.size());
      model.textures.push_back({*image, textures_[texture].desc});
    }
  }

  for (ModelFile::Material& material : model.materials) {
    // Emissive textures are mostly black, so without one the whole surface would glow.
    const auto glow = material.textures[number_of(MaterialSlot::emissive)];
    if (glow && !kept_textures[*glow]) material.desc.emissive = glm::vec3(0.0F);
    for (std::optional<std::uint32_t>& texture : material.textures) {
      if (texture) texture = kept_textures[*texture];
    }
  }
}

}  // namespace daedal

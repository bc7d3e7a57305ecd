// The materials that a maze is dressed in, generated or from the user's files.
#include "maze/world/decor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "maze/art/shrink.hpp"
#include "maze/art/signs.hpp"
#include "maze/art/sky.hpp"
#include "maze/fail.hpp"
#include "text/text_file.hpp"

namespace daedal::maze {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_adverts = 256;
// A pixel takes about 16 bytes as a texture, so a folder of photographs must be shrunk to fit.
constexpr std::size_t max_pixels_an_advert = std::size_t{2} << 20U;
constexpr std::size_t max_pixels_in_all_adverts = std::size_t{32} << 20U;

constexpr TextureDesc tiled{};
constexpr TextureDesc tiled_sideways{.wrap_v = Wrap::clamp};
constexpr TextureDesc not_tiled{.wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp};

bool is_picture(const fs::path& path) {
  constexpr std::array<std::string_view, 5> extensions{".png", ".jpg", ".jpeg", ".bmp", ".tga"};
  const std::string extension = text::in_lower_case(path.extension().string());
  const bool is_hidden = path.filename().string().starts_with('.');
  return !is_hidden && std::ranges::find(extensions, extension) != extensions.end();
}

// In order of name, so that they hang in the same places on every machine.
std::vector<fs::path> pictures_in(const Files& files, const fs::path& folder) {
  const std::vector<std::string> names = files.list(folder);
  std::error_code error;
  if (names.empty() && !is_directory(folder, error)) {
    fail(ErrorKind::io, "cannot list the adverts in {}: {}", folder.string(),
         error ? error.message() : "it is not a folder");
  }
  std::vector<fs::path> paths(names.begin(), names.end());
  std::erase_if(paths, [](const fs::path& path) { return !is_picture(path); });
  if (paths.empty()) {
    fail(ErrorKind::invalid_argument, "{} holds no PNG, JPEG, BMP or TGA file to use as an advert",
         folder.string());
  }
  if (paths.size() > max_adverts) {
    fail(ErrorKind::limit, "{} holds {} pictures; the limit for adverts is {}", folder.string(),
         paths.size(), max_adverts);
  }
  return paths;
}

}  // namespace

Decor::Decor(Engine& engine, const GameDesc& desc)
    : engine_(&engine),
      owned_(engine),
      replacements_(load_replacements(desc.textures)),
      looks_(themes().size()) {
  if (desc.adverts.empty()) {
    for (Image& picture : paint_adverts()) add_advert(std::move(picture));
  } else {
    const std::vector<fs::path> paths = pictures_in(engine.files(), desc.adverts);
    const std::size_t share =
        std::min(max_pixels_an_advert, max_pixels_in_all_adverts / paths.size());
    for (const fs::path& path : paths) add_advert(shrunk(Image::load(engine.files(), path), share));
  }
  replacements_.marks = create_floor_marks(AlphaMode::blend);
  furnishings_.frame = owned_.keep(
      engine.create(MaterialDesc{.base_color = {from_srgb(rgb(0x4A3526)), 1.0F}, .specular = 0}));
}

const Look& Decor::look(std::size_t theme) {
  if (!looks_[theme]) looks_[theme] = paint_look(themes()[theme]);
  return *looks_[theme];
}

Material Decor::create(MaterialDesc material, Texture color) {
  material.specular = 0;  // The maze is matte.
  material.base_color_texture = color;
  return owned_.keep(engine_->create(material));
}

Material Decor::create(const MaterialDesc& material, Image color, const TextureDesc& sampling) {
  return create(material, owned_.keep(engine_->create(std::move(color), sampling)));
}

Material Decor::create(MaterialDesc material, SurfaceImages images, const TextureDesc& sampling) {
  TextureDesc as_data = sampling;
  as_data.color_space = ColorSpace::linear;
  material.normal_texture = owned_.keep(engine_->create(std::move(images.normals), as_data));
  return create(material, std::move(images.color), sampling);
}

// The engine keeps these textures, which anything else that loads their files shares.
Look Decor::load_replacements(const TextureFiles& files) {
  const auto load = [this](const fs::path& path, const MaterialDesc& material) {
    return path.empty() ? Material{} : create(material, engine_->load_texture(path, tiled));
  };
  Look look;
  look.materials.walls = load(files.wall, {});
  look.materials.floor = load(files.floor, {});
  look.materials.roof =
      load(files.roof, {.base_color = {1, 1, 1, 0.5F}, .alpha_mode = AlphaMode::blend});
  if (!files.sky.empty()) look.skybox = engine_->load_skybox(files.sky);
  return look;
}

Look Decor::paint_look(const Theme& theme) {
  Look look = replacements_;
  auto& [floor, walls, roof] = look.materials;
  look.floor_is_quartered = !floor;
  if (!floor) floor = create({}, paint_floor(theme, noise_), tiled);
  if (!walls) walls = create({}, paint_wall(theme, noise_), tiled_sideways);
  if (!roof) roof = create({.alpha_mode = AlphaMode::blend}, paint_roof(theme, noise_), tiled);
  if (!look.skybox) look.skybox = owned_.keep(engine_->create_skybox(paint_sky(theme, noise_)));
  if (theme.is_glazed) {
    look.glazing = create_glazing(*engine_, owned_);
    look.marks = create_floor_marks(AlphaMode::cutout);  // Water would hide blended ones.
  }
  return look;
}

FloorMarks Decor::create_floor_marks(AlphaMode alpha_mode) {
  const auto mark = [&](std::string_view letter, const Color& color) {
    return create({.base_color = {from_srgb(color), 1.0F}, .unlit = true, .alpha_mode = alpha_mode},
                  paint_floor_mark(letter), not_tiled);
  };
  return {mark("S", start_color), mark("G", goal_color)};
}

void Decor::add_advert(Image picture) {
  const float aspect = float(picture.size().width) / float(picture.size().height);
  furnishings_.adverts.push_back({create({}, std::move(picture), not_tiled), aspect});
}

}  // namespace daedal::maze

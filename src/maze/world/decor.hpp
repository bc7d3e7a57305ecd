// The materials that a maze is dressed in, generated or from the user's files.
#pragma once

#include <daedal/maze.hpp>
#include <optional>
#include <vector>

#include "maze/art/surfaces.hpp"
#include "maze/world/glazing.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::maze {

inline constexpr Color start_color = rgb(0x4DE08A);
inline constexpr Color goal_color = rgb(0xFFC933);

// The letters on the floor.
struct FloorMarks {
  Material start;
  Material goal;
};

// What changes with the theme.
struct Look {
  CellMaterials materials;
  bool floor_is_quartered = false;  // Its texture is laid out as by `paint_floor`.
  Texture skybox;
  FloorMarks marks;
  std::optional<Glazing> glazing;
};

struct Advert {
  Material picture;
  float aspect = 1.0F;  // Width over height.
};

// What does not.
struct Furnishings {
  Material frame;
  std::vector<Advert> adverts;  // At least one.
};

class Decor {
 public:
  // Reads the user's files now, so that a bad one fails at once.
  Decor(Engine& engine, const GameDesc& desc);

  // For one of `themes()`. It is painted when first asked for, and then kept.
  const Look& look(std::size_t theme);
  [[nodiscard]] const Furnishings& furnishings() const { return furnishings_; }

 private:
  Material create(MaterialDesc material, Texture color);
  Material create(const MaterialDesc& material, Image color, const TextureDesc& sampling);
  Material create(MaterialDesc material, SurfaceImages images, const TextureDesc& sampling);
  Look load_replacements(const TextureFiles& files);
  Look paint_look(const Theme& theme);
  FloorMarks create_floor_marks(AlphaMode alpha_mode);
  void add_advert(Image picture);

  Engine* engine_;
  toolkit::OwnedResources owned_;
  Noise noise_;
  Look replacements_;  // Null where the user gave no file.
  std::vector<std::optional<Look>> looks_;
  Furnishings furnishings_;
};

}  // namespace daedal::maze

// A texture as back ends see it. The mip levels are made here, so that all sample the same texels.
#pragma once

#include <cstdint>
#include <daedal/image.hpp>
#include <daedal/material.hpp>
#include <vector>

#include "resources/device_copy.hpp"

namespace daedal {

class ThreadPool;

inline constexpr int cube_faces = 6;

struct TextureResource {
  TextureResource(Image image, const TextureDesc& desc);
  static TextureResource skybox(const Image& image);

  // Replaces the picture and keeps the way that it is sampled.
  void assign(Image image);
  // The same for a picture that changes often: these allocate only for a new size.
  void copy_from(const Image& picture);
  void assign(const Image& picture, ThreadPool& threads);
  // Gives the levels their sizes for a new picture of this one, which the caller then writes.
  void resize(Size size);

  // Level 0 alone unless the filter is trilinear; else down to 1x1, each side halved and rounded
  // down. A skybox has one level: a column of six square faces, in the order and orientation of an
  // OpenGL cube map, to be looked up with the world direction (x, y, -z), clamped at each face.
  std::vector<Image> levels;
  ColorSpace color_space = ColorSpace::srgb;
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;
  Filter filter = Filter::trilinear;
  bool is_skybox = false;
  bool shows_target = false;
  // Not while only a GPU has the target's latest picture.
  bool levels_are_current = true;
  std::uint64_t version = 0;  // From 1.
  mutable DeviceCopies copies;
};

}  // namespace daedal

// Comparing a picture with a reference, as a test does. See examples/picture_test.cpp.
#pragma once

#include <cstddef>
#include <daedal/image.hpp>

namespace daedal {

/// How two images differ. Colours count times their alpha, so that what cannot be seen does not.
struct Comparison {
  /// From 0 to 1: the root mean square over the sRGB channels, or over alpha if that is greater. It
  /// is what the program's `--reference` prints. Back ends are usually within 0.02 of each other.
  double difference = 0.0;
  /// How many pixels have a channel that is off by more than the tolerance.
  std::size_t changed_pixels = 0;
};

/// `tolerance` is in a channel's steps, from 0 to 255. Throws if the sizes differ.
Comparison compare(const Image& picture, const Image& reference, int tolerance = 0);

/// The reference in pale grey, with the pixels that `compare` counts as changed in red: the more
/// they are off, the deeper. Throws as that does.
Image difference_image(const Image& picture, const Image& reference, int tolerance = 0);

/// How well the colours of two images of one size agree, as the peak signal-to-noise ratio in
/// decibels: infinity if they are equal, and over 40 if they look the same. Alpha does not count.
/// Throws if the sizes differ.
double psnr(const Image& first, const Image& second);

}  // namespace daedal

// The image formats' decoders and encoders. Errors call the file `name`.
#pragma once

#include <cstdint>
#include <daedal/image.hpp>
#include <string>
#include <string_view>

#include "text/grey_image.hpp"

namespace daedal {

// Codecs read and write pixels as plain RGBA bytes.
static_assert(sizeof(Pixel) == 4);

bool is_png(std::string_view bytes);
Size size_of_png(std::string_view bytes, std::string_view name);
Image decode_png(std::string_view bytes, std::string_view name);
GreyImage decode_grey_png(std::string_view bytes, std::string_view name);
std::string encode_png(const Image& image);

bool is_jpeg(std::string_view bytes);
// As it is stored, before any turn that its Exif data asks for.
Size size_of_jpeg(std::string_view bytes, std::string_view name);
Image decode_jpeg(std::string_view bytes, std::string_view name);
// JPEG has no alpha, so it is dropped.
std::string encode_jpeg(const Image& image);

bool is_bmp(std::string_view bytes);
Size size_of_bmp(std::string_view bytes, std::string_view name);
Image decode_bmp(std::string_view bytes, std::string_view name);

// TGA has no signature, so ask this last.
bool is_tga(std::string_view bytes);
Size size_of_tga(std::string_view bytes, std::string_view name);
Image decode_tga(std::string_view bytes, std::string_view name);

// The size of the image in a file of any of these formats, from its header alone.
Size size_of_image_file(std::string_view bytes, std::string_view name);

// The size that a file's header claims, if an image may have it. Call it before allocating.
Size checked_image_size(std::int64_t width, std::int64_t height, std::string_view name,
                        int max_side = max_image_side);

[[noreturn]] void fail_truncated(std::string_view name, std::string_view format);

}  // namespace daedal

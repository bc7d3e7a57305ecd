// JPEG files, through libjpeg-turbo.
// clang-format off
#include <cstdio>  // jpeglib.h needs FILE first, and jerror.h needs jpeglib.h.
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <array>
#include <csetjmp>
#include <cstdlib>
#include <utility>

#include "assets/codecs.hpp"
#include "assets/exif.hpp"
#include "core/fail.hpp"

namespace daedal {
namespace {

// Owns one of libjpeg's two kinds of state, and turns its errors into exceptions.
template <typename State>
class Codec {
 public:
  explicit Codec(std::string_view name) : name_(name) {
    state_.err = jpeg_std_error(&errors_);
    state_.client_data = this;
    errors_.error_exit = escape;
    errors_.emit_message = escape_if_pixels_are_lost;
  }
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() { jpeg_destroy(common()); }

  const State* operator->() const { return &state_; }

  // libjpeg leaves `steps` by a long jump, so nothing in there may have a destructor.
  template <typename Steps>
  void run(const Steps& steps) {
    if (setjmp(escape_) != 0) throw_error();
    steps(state_);
  }

 private:
  j_common_ptr common() { return reinterpret_cast<j_common_ptr>(&state_); }

  [[noreturn]] void throw_error() {
    if (errors_.msg_code == JWRN_JPEG_EOF) fail_truncated(name_, "JPEG");
    std::array<char, JMSG_LENGTH_MAX> cause{};
    errors_.format_message(common(), cause.data());
    if (state_.is_decompressor == FALSE) {
      fail(ErrorKind::io, "cannot encode a JPEG file: {}", cause.data());
    }
    fail(ErrorKind::bad_file, "{}: the JPEG file is damaged or unsupported: {}", name_,
         cause.data());
  }

  [[noreturn]] static void escape(j_common_ptr state) {
    std::longjmp(static_cast<Codec*>(state->client_data)->escape_, 1);
  }

  // libjpeg only warns of missing data, and paints grey. Other warnings are cameras' quirks.
  static void escape_if_pixels_are_lost(j_common_ptr state, int level) {
    const int code = state->err->msg_code;
    const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                          code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !harmless) escape(state);
  }

  std::string_view name_;
  State state_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
};

// Where libjpeg puts a file that it writes.
struct OutputBuffer {
  unsigned char* bytes = nullptr;
  unsigned long size = 0;

  OutputBuffer() = default;
  OutputBuffer(const OutputBuffer&) = delete;
  OutputBuffer& operator=(const OutputBuffer&) = delete;
  ~OutputBuffer() { std::free(bytes); }
};

int orientation_in(jpeg_saved_marker_ptr segment) {
  int orientation = 1;
  for (; segment != nullptr && orientation == 1; segment = segment->next) {
    orientation =
        exif_orientation({reinterpret_cast<const char*>(segment->data), segment->data_length});
  }
  return orientation;
}

// CMYK files follow Photoshop, in which 255 is no ink.
void convert_inks_to_light(Image& image) {
  for (Pixel& pixel : image.pixels()) {
    const auto darkened = [black = pixel.a](int ink) {
      return static_cast<std::uint8_t>((ink * black + 127) / 255);
    };
    pixel = {darkened(pixel.r), darkened(pixel.g), darkened(pixel.b), 255};
  }
}

Size read_jpeg_header(Codec<jpeg_decompress_struct>& codec, std::string_view bytes,
                      std::string_view name) {
  codec.run([&](jpeg_decompress_struct& state) {
    jpeg_create_decompress(&state);
    jpeg_mem_src(&state, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&state, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(&state, TRUE);
  });
  const Size size = checked_image_size(codec->image_width, codec->image_height, name);
  // With Huffman codes, a block of 8x8 pixels takes at least one bit.
  constexpr std::size_t max_pixels_per_byte = 512;
  const std::size_t pixels = static_cast<std::size_t>(size.width) * size.height;
  if (codec->arith_code == FALSE && bytes.size() < pixels / max_pixels_per_byte) {
    fail_truncated(name, "JPEG");
  }
  return size;
}

}  // namespace

bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8"); }

Size size_of_jpeg(std::string_view bytes, std::string_view name) {
  Codec<jpeg_decompress_struct> codec(name);
  return read_jpeg_header(codec, bytes, name);
}

Image decode_jpeg(std::string_view bytes, std::string_view name) {
  Codec<jpeg_decompress_struct> codec(name);
  Image image(read_jpeg_header(codec, bytes, name));
  const int orientation = orientation_in(codec->marker_list);
  const bool has_inks = codec->out_color_space == JCS_CMYK;

  codec.run([&](jpeg_decompress_struct& state) {
    if (!has_inks) state.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&state);
    for (int y = 0; y < image.size().height; ++y) {
      auto* row = reinterpret_cast<JSAMPROW>(&image.at(0, y));
      jpeg_read_scanlines(&state, &row, 1);
    }
    jpeg_finish_decompress(&state);
  });
  if (has_inks) convert_inks_to_light(image);
  return upright(std::move(image), orientation);
}

std::string encode_jpeg(const Image& image) {
  constexpr int quality = 92;
  OutputBuffer output;
  Codec<jpeg_compress_struct> codec("image");
  codec.run([&](jpeg_compress_struct& state) {
    jpeg_create_compress(&state);
    jpeg_mem_dest(&state, &output.bytes, &output.size);
    state.image_width = static_cast<JDIMENSION>(image.size().width);
    state.image_height = static_cast<JDIMENSION>(image.size().height);
    state.input_components = sizeof(Pixel);
    state.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&state);
    jpeg_set_quality(&state, quality, TRUE);
    // Rendered edges are sharp, and would bleed if colour had half the resolution.
    state.comp_info[0].h_samp_factor = 1;
    state.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&state, TRUE);
    for (int y = 0; y < image.size().height; ++y) {
      auto* row = reinterpret_cast<JSAMPROW>(const_cast<Pixel*>(&image.at(0, y)));
      jpeg_write_scanlines(&state, &row, 1);
    }
    jpeg_finish_compress(&state);
  });
  return {reinterpret_cast<const char*>(output.bytes), output.size};
}

}  // namespace daedal

// PNG files, through libspng.
#include <spng.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <vector>

#include "assets/codecs.hpp"
#include "core/fail.hpp"

namespace daedal {
namespace {

constexpr std::size_t max_metadata_bytes = std::size_t{64} << 20;

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Context make_context(int flags) {
  Context context(spng_ctx_new(flags), &spng_ctx_free);
  if (!context) throw std::bad_alloc();
  return context;
}

void check_encoding(int status) {
  if (status == SPNG_OK || status == SPNG_EOI) return;
  fail(ErrorKind::io, "cannot encode a PNG file: {}", spng_strerror(status));
}

int append_to_string(spng_ctx* /*context*/, void* text, void* bytes, std::size_t count) noexcept {
  try {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    return SPNG_OK;
  } catch (const std::bad_alloc&) {
    return SPNG_IO_ERROR;
  }
}

void encode_rows_without_alpha(spng_ctx* context, const Image& image) {
  check_encoding(spng_encode_image(context, nullptr, 0, SPNG_FMT_PNG,
                                   SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
  std::vector<std::uint8_t> row(3 * static_cast<std::size_t>(image.size().width));
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < image.size().width; ++x) {
      const Pixel pixel = image.at(x, y);
      row[3 * x] = pixel.r;
      row[3 * x + 1] = pixel.g;
      row[3 * x + 2] = pixel.b;
    }
    check_encoding(spng_encode_row(context, row.data(), row.size()));
  }
}

void check_png_decoding(int status, std::string_view name) {
  if (status == SPNG_OK) return;
  if (status == SPNG_IO_EOF) fail_truncated(name, "PNG");
  if (status == SPNG_ECHUNK_LIMITS) {
    fail(ErrorKind::limit,
         "{}: the PNG file has more metadata than the limit of {} MiB or 1000 chunks", name,
         max_metadata_bytes >> 20);
  }
  fail(ErrorKind::bad_file, "{}: the PNG file is damaged: {}", name, spng_strerror(status));
}

Size read_png_header(spng_ctx* context, std::string_view bytes, std::string_view name,
                     int max_side = max_image_side) {
  check_png_decoding(spng_set_chunk_limits(context, max_metadata_bytes, max_metadata_bytes), name);
  check_png_decoding(spng_set_png_buffer(context, bytes.data(), bytes.size()), name);

  spng_ihdr header{};
  check_png_decoding(spng_get_ihdr(context, &header), name);
  const Size size = checked_image_size(header.width, header.height, name, max_side);
  // libspng stops short of the closing chunk's checksum.
  if (bytes.rfind("IEND\xAE\x42\x60\x82") == std::string_view::npos) fail_truncated(name, "PNG");
  // A pixel takes at least one sample's bits, and deflate shrinks by at most 1032 to 1.
  const std::size_t max_pixels_per_byte = std::size_t{8} * 1032 / header.bit_depth;
  if (bytes.size() < std::size_t{header.width} * header.height / max_pixels_per_byte) {
    fail_truncated(name, "PNG");
  }
  return size;
}

}  // namespace

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Size size_of_png(std::string_view bytes, std::string_view name) {
  return read_png_header(make_context(0).get(), bytes, name);
}

Image decode_png(std::string_view bytes, std::string_view name) {
  const Context context = make_context(0);
  Image image(read_png_header(context.get(), bytes, name));
  check_png_decoding(
      spng_decode_image(context.get(), image.pixels().data(), image.pixels().size_bytes(),
                        SPNG_FMT_RGBA8, SPNG_DECODE_TRNS),
      name);
  check_png_decoding(spng_decode_chunks(context.get()), name);  // Checks what follows the pixels.
  return image;
}

GreyImage decode_grey_png(std::string_view bytes, std::string_view name) {
  const Context context = make_context(0);
  const Size size = read_png_header(context.get(), bytes, name, max_image_side + 1);
  const auto width = static_cast<std::size_t>(size.width);
  GreyImage image{size, std::vector<std::uint16_t>(width * size.height)};
  check_png_decoding(
      spng_decode_image(context.get(), nullptr, 0, SPNG_FMT_RGBA16, SPNG_DECODE_PROGRESSIVE), name);

  using Channels = std::array<std::uint16_t, 4>;
  std::vector<Channels> row(width);
  for (int status = SPNG_OK; status != SPNG_EOI;) {
    spng_row_info next{};
    check_png_decoding(spng_get_row_info(context.get(), &next), name);
    const std::span values = std::span(image.values).subspan(next.row_num * width, width);
    // An interlaced file comes back to a row, and each time writes only some of its pixels.
    std::ranges::transform(values, row.begin(), [](std::uint16_t grey) {
      return Channels{grey, grey, grey, 0};
    });
    status = spng_decode_row(context.get(), row.data(), width * sizeof(Channels));
    if (status != SPNG_EOI) check_png_decoding(status, name);
    std::ranges::transform(row, values.begin(), [](const Channels& pixel) {
      return static_cast<std::uint16_t>((pixel[0] + pixel[1] + pixel[2]) / 3);
    });
  }
  check_png_decoding(spng_decode_chunks(context.get()), name);
  return image;
}

std::string encode_png(const Image& image) {
  const bool opaque = std::ranges::all_of(image.pixels(), [](Pixel p) { return p.a == 255; });
  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(image.size().width);
  header.height = static_cast<std::uint32_t>(image.size().height);
  header.bit_depth = 8;
  header.color_type = opaque ? SPNG_COLOR_TYPE_TRUECOLOR : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;

  std::string bytes;
  const Context context = make_context(SPNG_CTX_ENCODER);
  check_encoding(spng_set_png_stream(context.get(), append_to_string, &bytes));
  check_encoding(spng_set_ihdr(context.get(), &header));
  // Encoding takes longer than drawing a frame, so speed counts for more than the last bytes.
  // After the filter, runs are most of what repeats in a rendered picture.
  check_encoding(spng_set_option(context.get(), SPNG_IMG_COMPRESSION_STRATEGY, Z_RLE));
  check_encoding(spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
  if (opaque) {
    encode_rows_without_alpha(context.get(), image);
  } else {
    check_encoding(spng_encode_image(context.get(), image.pixels().data(),
                                     image.pixels().size_bytes(), SPNG_FMT_PNG,
                                     SPNG_ENCODE_FINALIZE));
  }
  return bytes;
}

}  // namespace daedal

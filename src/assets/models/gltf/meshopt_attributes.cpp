#include "assets/models/gltf/meshopt_attributes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace daedal::gltf {
namespace {

constexpr std::size_t deltas_per_group = 16;
constexpr std::size_t max_block_elements = 256;

// The deltas of one byte of each element in a block.
using DeltaRow = std::array<std::uint8_t, max_block_elements>;

class DeltaStream {
 public:
  explicit DeltaStream(std::string_view bytes) : left_(bytes) {}

  [[nodiscard]] bool ran_out() const { return ran_out_; }
  [[nodiscard]] bool at_end() const { return left_.empty(); }

  // Gives zeros once the stream has run out.
  void read(std::span<std::uint8_t> bytes) {
    std::ranges::generate(bytes, [this] { return next(); });
  }

  DeltaRow read_row(unsigned control, std::size_t count) {
    constexpr unsigned all_zero = 2;
    constexpr unsigned literal = 3;
    DeltaRow row{};
    if (control == literal) read(std::span(row).first(count));
    if (control == literal || control == all_zero) return row;

    constexpr std::array<unsigned, 5> widths{0, 1, 2, 4, 8};
    const std::size_t groups = (count + deltas_per_group - 1) / deltas_per_group;
    std::array<std::uint8_t, 4> header{};
    read(std::span(header).first((groups + 3) / 4));
    for (std::size_t group = 0; group < groups; ++group) {
      read_group(widths[control + pair_of_bits(header[group / 4], group % 4)],
                 std::span(row).subspan(group * deltas_per_group, deltas_per_group));
    }
    return row;
  }

  static unsigned pair_of_bits(unsigned byte, std::size_t pair) { return byte >> (2 * pair) & 3; }

 private:
  std::uint8_t next() {
    ran_out_ = ran_out_ || left_.empty();
    if (ran_out_) return 0;
    const auto byte = static_cast<std::uint8_t>(left_.front());
    left_.remove_prefix(1);
    return byte;
  }

  void read_group(unsigned width, std::span<std::uint8_t> deltas) {
    if (width == 8) read(deltas);
    if (width == 8 || width == 0) return;
    std::array<std::uint8_t, 8> packed{};
    read(std::span(packed).first(2 * width));
    // With all bits set, a delta is too large for them, and follows as a byte.
    const unsigned sentinel = (1U << width) - 1;
    for (unsigned at = 0; at < deltas_per_group; ++at) {
      const unsigned shift = width == 1 ? at % 8 : 8 - width - at * width % 8;
      const unsigned delta = packed[at * width / 8] >> shift & sentinel;
      deltas[at] = delta == sentinel ? next() : static_cast<std::uint8_t>(delta);
    }
  }

  std::string_view left_;
  bool ran_out_ = false;
};

// Four bytes of an element, from those of the one before and their deltas.
std::uint32_t apply_channel_deltas(unsigned mode, std::uint32_t previous, std::uint32_t deltas) {
  constexpr unsigned rotated_xor = 2;
  if (mode % 16 == rotated_xor) return previous ^ std::rotr(deltas, static_cast<int>(mode / 16));
  const unsigned width = mode == 0 ? 8 : 16;
  const std::uint32_t mask = (1U << width) - 1;
  std::uint32_t word = 0;
  for (unsigned shift = 0; shift < 32; shift += width) {
    const std::uint32_t zigzag = deltas >> shift & mask;
    const std::uint32_t delta = zigzag % 2 == 0 ? zigzag / 2 : ~(zigzag / 2);
    word |= (((previous >> shift) + delta) & mask) << shift;
  }
  return word;
}

// `last` holds the element before the block, and then its last one.
void decode_attribute_block(DeltaStream& stream, std::string_view modes,
                            std::span<std::uint32_t> last, std::span<char> block) {
  const std::size_t stride = last.size_bytes();
  const std::size_t count = block.size() / stride;
  std::vector<std::uint8_t> controls(last.size());
  stream.read(controls);
  for (std::size_t channel = 0; channel < last.size(); ++channel) {
    std::array<DeltaRow, 4> rows{};
    for (std::size_t byte = 0; byte < rows.size(); ++byte) {
      rows[byte] = stream.read_row(DeltaStream::pair_of_bits(controls[channel], byte), count);
    }
    for (std::size_t at = 0; at < count; ++at) {
      const auto deltas = std::bit_cast<std::uint32_t>(
          std::array{rows[0][at], rows[1][at], rows[2][at], rows[3][at]});
      last[channel] =
          apply_channel_deltas(static_cast<std::uint8_t>(modes[channel]), last[channel], deltas);
      std::memcpy(&block[at * stride + 4 * channel], &last[channel], 4);
    }
  }
}

}  // namespace

bool is_attribute_stream_version_1(std::string_view packed) { return packed.starts_with('\xA1'); }

bool decode_attribute_stream_version_1(std::string_view packed, std::size_t stride,
                                       std::span<char> elements) {
  // The stream ends with the element before the first, and a mode for each four of its bytes.
  const std::size_t channels = stride / 4;
  const std::size_t padded_tail = std::max<std::size_t>(stride + channels, 24);
  if (packed.size() < 1 + padded_tail) return false;
  const std::string_view modes = packed.substr(packed.size() - channels);
  if (std::ranges::any_of(modes, [](unsigned char mode) { return mode > 1 && mode % 16 != 2; })) {
    return false;
  }
  std::vector<std::uint32_t> last(channels);
  std::memcpy(last.data(), modes.data() - stride, stride);

  DeltaStream stream(packed.substr(1, packed.size() - 1 - padded_tail));
  const std::size_t block_bytes =
      stride * std::min(8192 / stride / deltas_per_group * deltas_per_group, max_block_elements);
  for (std::size_t at = 0; at < elements.size() && !stream.ran_out(); at += block_bytes) {
    decode_attribute_block(stream, modes, last,
                           elements.subspan(at, std::min(block_bytes, elements.size() - at)));
  }
  return !stream.ran_out() && stream.at_end();
}

}  // namespace daedal::gltf

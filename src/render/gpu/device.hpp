// The thin interface between the GPU renderer and a graphics API.
//
// Clip space has x right and y down from -w to w, and z from w at the near plane to 0 at the far
// one, so that row 0 of an attachment is the picture's top.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <daedal/image.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "platform/window_surface.hpp"
#include "render/device_lost.hpp"
#include "render/gpu/bindings.hpp"
#include "render/gpu/fixed_state.hpp"
#include "resources/mesh.hpp"
#include "resources/texture.hpp"

namespace daedal::gpu {

// Something that a device made. It may be destroyed at any time before its device, even while the
// GPU still uses it.
struct DeviceObject {
  DeviceObject() = default;
  DeviceObject(const DeviceObject&) = delete;
  DeviceObject& operator=(const DeviceObject&) = delete;
  virtual ~DeviceObject() = default;
};

struct Buffer : DeviceObject {};    // Vertices, indices, uniforms and tables, in any mix.
struct Sampled : DeviceObject {};   // A texture with its way of sampling.
struct Pipeline : DeviceObject {};  // Shaders with their fixed state, for any attachments.

struct DeviceInfo {
  std::string name;
  bool is_software = false;  // It draws on the CPU.
  // Its fragments read a flat varying much faster than a uniform, and it has 32 varyings.
  bool has_slow_fragment_uniforms = false;
  int max_texture_side = 0;
  int max_cube_side = 0;
  int max_canvas_side = 0;
  int max_samples = 0;
  std::size_t max_fragment_samplers = 0;
  // Uniform blocks, samplers and tables in both stages of a pipeline.
  std::size_t max_bindings = std::numeric_limits<std::size_t>::max();
  std::size_t max_varyings = 0;      // Vectors of four floats, beside the position.
  std::size_t max_table_texels = 0;  // Shaders cannot read the rest of a longer buffer.
  std::size_t uniform_alignment = 0;
};

enum class Format {
  color,   // Four bytes, sRGB but for alpha.
  depth,   // A float. With layers, shaders compare with it: 1 where theirs is at least as great.
  number,  // A float.
  id,      // An unsigned 32-bit integer.
  vector,  // Three floats.
  data,    // Four bytes, which shaders read as they are.
  light,   // Four half floats.
};

// A texture that passes draw into, or that the CPU fills again and again.
struct CanvasDesc {
  bool operator==(const CanvasDesc&) const = default;

  Size size{};
  Format format = Format::color;
  int samples = 1;  // 4 lie at `sample_offsets`.
  int levels = 1;   // Passes draw into the first.
  int layers = 0;   // Above 0 it is an array.
  Filter filter = Filter::bilinear;
  Wrap wrap_u = Wrap::clamp;
  Wrap wrap_v = Wrap::clamp;
  bool is_filled = false;  // By `Device::fill`, and by no pass or copy.
  bool is_read = false;    // Shaders read it, though it is depth without layers.
};

// One level, or one layer, of texels of four bytes.
struct TexelRows {
  const void* first = nullptr;
  std::size_t stride = 0;  // In texels.
  int level = 0;
  int layer = 0;
};

struct PassDesc {
  // A later pass that goes on with what this one drew.
  [[nodiscard]] PassDesc resumed() const { return {.colors = colors, .depth = depth}; }

  // Canvases of one size. Any may be null.
  std::array<const Sampled*, 3> colors{};
  const Sampled* depth = nullptr;
  int depth_layer = 0;
  // What is not cleared keeps its content. Ids, light and depth are cleared to 0.
  std::optional<glm::vec4> clear_color{};
  bool clears_depth = false;
};

// Where a mesh's tightly packed arrays start in a buffer, in bytes.
struct GeometryLayout {
  std::array<std::optional<std::size_t>, attribute_widths.size()> attributes{};
  std::size_t indices = 0;
  std::size_t index_size = 0;  // 2 or 4.
  // If set, the indices fill this buffer and are not with the attributes.
  const Buffer* index_buffer = nullptr;
};

struct ByteRange {
  std::size_t offset = 0;
  std::size_t size = 0;
};

struct PipelineDesc {
  // GLSL without a version line. The device defines `vec4 device_position(vec4 clip_position)` for
  // vertices, and `DEVICE_ZERO`, an int to add where uniforms alone would decide a branch or loop;
  // that is not for the vertices of draws with several instances.
  std::string vertex_source;
  std::string fragment_source;
  Primitive primitive = Primitive::triangle;
  FixedState state{};
};

// More submissions than drivers let a program run ahead, so that lists of them need not grow.
inline constexpr std::size_t usual_most_in_flight = 256;

// Every call but `info` lies between `acquire` and `release`, which `DeviceScope` pairs. Any that
// may throw may throw `DeviceLost`; `submit`, `read` and `present` do if it is lost by then.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;
  // Ties the device to the calling thread, and frees it for any other.
  virtual void acquire() = 0;
  virtual void release() noexcept = 0;

  // Outside passes. Running out of memory throws `ErrorKind::limit`.
  virtual std::unique_ptr<Buffer> create_static_buffer(std::span<const std::byte> bytes) = 0;
  // Gives a static buffer new content of any size; frames in flight keep the old.
  virtual void replace(Buffer& buffer, std::span<const std::byte> bytes) = 0;
  virtual std::unique_ptr<Buffer> create_stream_buffer(std::size_t size) = 0;
  virtual std::unique_ptr<Sampled> create_texture(const TextureResource& texture) = 0;
  // Of numbers from 0 to 1, with a bilinear filter.
  virtual std::unique_ptr<Sampled> create_texture(Size size,
                                                  std::span<const glm::u16vec4> texels) = 0;
  virtual std::unique_ptr<Sampled> create_canvas(const CanvasDesc& desc) = 0;
  virtual std::unique_ptr<Pipeline> create_pipeline(const PipelineDesc& desc) = 0;
  // Writes to a stream buffer without waiting: no unfinished submission may use those bytes.
  virtual void write(Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) = 0;
  // The texels are taken at once. It need wait only for submissions that use this canvas.
  virtual void fill(Sampled& canvas, const TexelRows& rows) = 0;
  // Copies the bytes of a colour or data canvas of one sample into another's level of that size.
  virtual void copy(const Sampled& source, const Sampled& destination, int level) = 0;
  // Likewise into an area of another's first level, with a bilinear filter.
  virtual void stretch(const Sampled& source, const Sampled& destination, const Area& area) = 0;

  // A pass sees all that earlier ones drew.
  virtual void begin_pass(const PassDesc& pass) = 0;
  virtual void end_pass() = 0;

  // Inside passes. A binding lasts until it is replaced or the pass ends.
  // From now on clip space is this area, and nothing is drawn outside it. A colour clears the area
  // of the first attachment. A pipeline must be bound anew.
  virtual void set_area(const Area& area, const std::optional<glm::vec4>& clear_color) = 0;
  virtual void bind_pipeline(const Pipeline& pipeline) = 0;
  virtual void bind_geometry(const Buffer& buffer, std::size_t offset,
                             const GeometryLayout& layout) = 0;
  virtual void bind_uniforms(UniformSlot slot, const Buffer& buffer, ByteRange range) = 0;
  virtual void bind_texture(SamplerSlot slot, const Sampled& texture) = 0;
  virtual void bind_table(SamplerSlot slot, const Buffer& buffer) = 0;
  // Fronts are counter-clockwise in the picture, or clockwise if `mirrored`.
  virtual void draw_indexed(std::uint32_t first_index, std::uint32_t count, bool mirrored,
                            std::uint32_t instances) = 0;
  // Draws vertices that have no attributes.
  virtual void draw_generated(std::uint32_t vertex_count) = 0;

  // Starts the work so far, and returns its number. They rise from 1 and finish in order.
  virtual std::uint64_t submit() = 0;
  // The number of the latest submission that has finished, or 0. It never waits.
  virtual std::uint64_t finished_submission() = 0;

  // Waits for a canvas of one sample, and copies its pixels, tightly packed.
  virtual void read(const Sampled& canvas, std::span<std::byte> pixels) = 0;
  // Shows a colour canvas of one sample in the window that the device was made for.
  virtual void present(const Sampled& canvas) = 0;
};

// Holds a device for the calling thread.
class DeviceScope {
 public:
  explicit DeviceScope(Device& device) : device_(device) { device_.acquire(); }
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope() { device_.release(); }

 private:
  Device& device_;
};

}  // namespace daedal::gpu

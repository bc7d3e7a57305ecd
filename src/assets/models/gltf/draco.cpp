#include "assets/models/gltf/draco.hpp"

#include <draco/attributes/attribute_octahedron_transform.h>
#include <draco/attributes/attribute_quantization_transform.h>
#include <draco/compression/attributes/normal_compression_utils.h>
#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <cstring>
#include <span>

namespace daedal::gltf {
namespace {

draco::DecoderBuffer draco_buffer_over(std::string_view bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  return buffer;
}

// How many faces and vertices the stream claims to hold, together. Draco allocates for them before
// it finds out whether they are there.
std::uint64_t claimed_draco_elements(const Json& extension, std::string_view bytes) {
  draco::DecoderBuffer buffer = draco_buffer_over(bytes);
  draco::DracoHeader header{};
  if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok() ||
      header.encoder_type != draco::TRIANGULAR_MESH || header.version_major != 2 ||
      header.version_minor != 2) {
    extension.refuse("the data is not a Draco mesh of version 2.2");
  }
  bool is_whole = true;
  if ((header.flags & METADATA_FLAG_MASK) != 0) {
    draco::GeometryMetadata metadata;
    is_whole = draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata);
  }
  std::uint8_t traversal = 0;
  if (header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING) {
    is_whole = is_whole && buffer.Decode(&traversal);
  }
  std::uint64_t elements = 0;
  for (int counts = 0; counts < 2; ++counts) {
    std::uint32_t count = 0;
    is_whole = is_whole && draco::DecodeVarint(&count, &buffer);
    elements += count;
  }
  if (!is_whole) extension.refuse("the Draco data is damaged in its header");
  return elements;
}

template <typename Number>
std::span<Number> numbers_in(const draco::PointAttribute& attribute) {
  return {reinterpret_cast<Number*>(attribute.buffer()->data()),
          attribute.buffer()->data_size() / sizeof(Number)};
}

// Works out an attribute's floats again from the whole numbers in the stream. Draco's own build may
// fuse these multiplications and additions, as it does on Arm, and so round them differently.
void dequantize_repeatably(const draco::PointAttribute& stored, draco::PointAttribute& attribute) {
  if (attribute.data_type() != draco::DT_FLOAT32 || stored.size() == 0) return;
  const std::span steps = numbers_in<const std::int32_t>(stored);
  const std::span values = numbers_in<float>(attribute);
  draco::AttributeQuantizationTransform grid;
  draco::AttributeOctahedronTransform octahedron;
  draco::OctahedronToolBox directions;
  if (grid.InitFromAttribute(stored)) {
    const std::vector<float>& least = grid.min_values();
    const float step = grid.range() / static_cast<float>((1U << grid.quantization_bits()) - 1);
    for (std::size_t i = 0; i < std::min(steps.size(), values.size()); ++i) {
      values[i] = static_cast<float>(steps[i]) * step + least[i % least.size()];
    }
  } else if (octahedron.InitFromAttribute(stored) &&
             directions.SetQuantizationBits(octahedron.quantization_bits())) {
    for (std::size_t i = 0; i < std::min(steps.size() / 2, values.size() / 3); ++i) {
      directions.QuantizedOctahedralCoordsToUnitVector(steps[2 * i], steps[2 * i + 1],
                                                       &values[3 * i]);
    }
  }
}

// Null if the data is damaged.
template <typename Decoder>
std::unique_ptr<draco::Mesh> decode_draco_with(std::string_view bytes) {
  draco::DecoderBuffer buffer = draco_buffer_over(bytes);
  const draco::DecoderOptions options;
  Decoder decoder;
  auto mesh = std::make_unique<draco::Mesh>();
  if (!decoder.Decode(options, &buffer, mesh.get()).ok()) return nullptr;
  for (int i = 0; i < mesh->num_attributes(); ++i) {
    const draco::PointAttribute* stored = decoder.GetPortableAttribute(i);
    if (stored != nullptr) dequantize_repeatably(*stored, *mesh->attribute(i));
  }
  return mesh;
}

std::unique_ptr<draco::Mesh> decode_draco(std::string_view bytes) {
  draco::DecoderBuffer buffer = draco_buffer_over(bytes);
  draco::DracoHeader header{};
  if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return nullptr;
  switch (header.encoder_method) {
    case draco::MESH_SEQUENTIAL_ENCODING:
      return decode_draco_with<draco::MeshSequentialDecoder>(bytes);
    case draco::MESH_EDGEBREAKER_ENCODING:
      return decode_draco_with<draco::MeshEdgebreakerDecoder>(bytes);
    default:
      return nullptr;
  }
}

std::optional<ComponentType> component_type_of_draco(draco::DataType type) {
  if (type == draco::DT_INT8) return ComponentType::int8;
  if (type == draco::DT_UINT8) return ComponentType::uint8;
  if (type == draco::DT_INT16) return ComponentType::int16;
  if (type == draco::DT_UINT16) return ComponentType::uint16;
  if (type == draco::DT_UINT32) return ComponentType::uint32;
  if (type == draco::DT_FLOAT32) return ComponentType::float32;
  return std::nullopt;
}

}  // namespace

DracoPrimitive::DracoPrimitive(const Document& document, const Json& extension)
    : document_(document), extension_(extension) {
  const std::string_view bytes = document.buffers.view(extension["bufferView"]).bytes;
  // About what the indices and the decoder's own tables take.
  constexpr std::uint64_t bytes_per_element = 32;
  document.source.reserve_memory(claimed_draco_elements(extension, bytes) * bytes_per_element,
                                 extension.place());

  try {
    mesh_ = decode_draco(bytes);
  } catch (const std::exception&) {
    // Damage can also show as a vector of an impossible length.
    mesh_.reset();
  }
  if (!mesh_) extension.refuse("the Draco data is damaged");
}

DracoPrimitive::~DracoPrimitive() = default;

std::vector<std::uint32_t> DracoPrimitive::indices() const {
  std::vector<std::uint32_t> indices;
  indices.reserve(std::size_t{3} * mesh_->num_faces());
  for (std::uint32_t face = 0; face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(draco::FaceIndex(face))) {
      indices.push_back(corner.value());
    }
  }
  return indices;
}

std::optional<Elements> DracoPrimitive::attribute(std::string_view name) {
  const Json id = extension_["attributes"][name];
  if (!id) return std::nullopt;
  const draco::PointAttribute* values =
      id.whole() <= std::numeric_limits<std::uint32_t>::max()
          ? mesh_->GetAttributeByUniqueId(static_cast<std::uint32_t>(id.whole()))
          : nullptr;
  if (values == nullptr) id.refuse("the Draco data has no attribute {}", id.whole());
  const std::optional<ComponentType> type = component_type_of_draco(values->data_type());
  if (!type) id.refuse("the Draco attribute has a type that glTF lacks");

  const std::size_t count = mesh_->num_points();
  const auto stride = static_cast<std::size_t>(values->byte_stride());
  if (!values->is_mapping_identity() && values->indices_map_size() < count) {
    id.refuse("the Draco data is damaged");
  }
  document_.source.reserve_memory(count * stride, id.place());
  std::string& bytes = unpacked_.emplace_back(count * stride, '\0');
  for (std::uint32_t point = 0; point < count; ++point) {
    const draco::AttributeValueIndex value = values->mapped_index(draco::PointIndex(point));
    if (value.value() >= values->size()) id.refuse("the Draco data is damaged");
    std::memcpy(&bytes[point * stride], values->GetAddress(value), stride);
  }
  return Elements{.first = bytes.data(),
                  .stride = stride,
                  .count = count,
                  .components = values->num_components(),
                  .type = *type};
}

}  // namespace daedal::gltf

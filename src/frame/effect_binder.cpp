#include "frame/effect_binder.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

#include "core/geometry.hpp"
#include "scene/overrides.hpp"

namespace daedal {
namespace {

using effects::Source;

// Lays a value out as `effects::Uniform::slot` describes.
struct RowWriter {
  void operator()(Texture /*texture*/) const {}
  void operator()(bool value) const { rows[0].x = value ? 1.0F : 0.0F; }
  void operator()(int value) const { rows[0].x = static_cast<float>(value); }
  void operator()(float value) const { rows[0].x = value; }
  template <glm::length_t Width>
  void operator()(const glm::vec<Width, float>& vector) const {
    for (int i = 0; i < Width; ++i) rows[0][i] = vector[i];
  }
  template <glm::length_t Side>
  void operator()(const glm::mat<Side, Side, float>& matrix) const {
    for (int column = 0; column < Side; ++column) RowWriter{rows.subspan(column)}(matrix[column]);
  }

  std::span<glm::vec4> rows;
};

// Zero for a node that is flattened.
glm::mat4 inverse_or_zero(const glm::mat4& matrix) {
  const glm::mat4 inverse(glm::inverse(glm::dmat4(matrix)));
  return is_finite(inverse[0] + inverse[1] + inverse[2] + inverse[3]) ? inverse : glm::mat4(0.0F);
}

std::optional<ParameterValue> instance_value(const effects::Uniform& uniform, Parameter parameter,
                                             const Instance& instance) {
  if (uniform.source == Source::model_matrix) return instance.world;
  if (uniform.source == Source::inverse_model_matrix) return inverse_or_zero(instance.world);
  for (const Overrides* link = instance.overrides; link != nullptr; link = link->outer) {
    if (const ParameterValue* value = link->values.find(parameter, uniform.type)) return *value;
  }
  return std::nullopt;
}

}  // namespace

void EffectBinder::begin_frame(const ViewGeometry& geometry, double time) {
  geometry_ = &geometry;
  time_ = static_cast<float>(time);
}

const BoundEffect& EffectBinder::bind(const EffectResource& effect,
                                      const ParameterValues& material_values) {
  const Draft draft = copy_of({&effect, &effect.compiled.surface, effect.compiled.default_rows});
  for (std::size_t i = 0; i < effect.parameters.size(); ++i) {
    const effects::Uniform& uniform = effect.compiled.uniforms[i];
    const ParameterValue* value = material_values.find(effect.parameters[i], uniform.type);
    if (value == nullptr) value = effect.values.find(effect.parameters[i], uniform.type);
    if (value != nullptr) {
      write(uniform, *value, draft);
    } else if (uniform.type == effects::ValueType::texture) {
      write(uniform, Texture{}, draft);
    } else if (const std::optional<ParameterValue> known = frame_value(uniform.source)) {
      write(uniform, *known, draft);
    }
  }
  return draft.bound;
}

const BoundEffect& EffectBinder::for_instance(const BoundEffect& shared, const Instance& instance) {
  const EffectResource& effect = *shared.resource;
  std::optional<Draft> draft;
  for (std::size_t i = 0; i < effect.parameters.size(); ++i) {
    const effects::Uniform& uniform = effect.compiled.uniforms[i];
    const auto value = instance_value(uniform, effect.parameters[i], instance);
    if (!value) continue;
    if (!draft) draft.emplace(copy_of(shared));
    write(uniform, *value, *draft);
  }
  return draft ? draft->bound : shared;
}

const BoundEffect& EffectBinder::alpha_only(const BoundEffect& bound) {
  BoundEffect& alpha = arena_.copy(bound);
  alpha.shader = &bound.resource->compiled.alpha;
  return alpha;
}

EffectBinder::Draft EffectBinder::copy_of(const BoundEffect& original) {
  const Draft draft{arena_.copy(original), arena_.allocate<glm::vec4>(original.rows.size())};
  std::ranges::copy(original.rows, draft.rows.begin());
  draft.bound.rows = draft.rows;
  return draft;
}

void EffectBinder::write(const effects::Uniform& uniform, const ParameterValue& value,
                         const Draft& draft) {
  if (const Texture* texture = std::get_if<Texture>(&value)) {
    draft.bound.textures.at(uniform.slot) =
        &store_.get(*texture ? *texture : store_.white_texture());
  } else {
    std::visit(RowWriter{draft.rows.subspan(uniform.slot)}, value);
  }
}

std::optional<ParameterValue> EffectBinder::frame_value(Source source) const {
  if (source == Source::time) return time_;
  if (source == Source::camera_position) return geometry_->camera().position;
  if (source == Source::view_matrix) return geometry_->view_from_world();
  if (source == Source::projection_matrix) return glm::mat4(geometry_->projection());
  return std::nullopt;
}

}  // namespace daedal

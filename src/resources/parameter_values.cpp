#include "resources/parameter_values.hpp"

#include <algorithm>

namespace daedal {

void ParameterValues::set(Parameter parameter, const ParameterValue& value) {
  const auto found = std::ranges::find(entries_, parameter, &Entry::parameter);
  if (found == entries_.end()) {
    entries_.push_back({parameter, value});
  } else {
    found->value = value;
  }
}

const ParameterValue* ParameterValues::find(Parameter parameter, effects::ValueType type) const {
  const auto found = std::ranges::find(entries_, parameter, &Entry::parameter);
  return found != entries_.end() && fits(found->value, type) ? &found->value : nullptr;
}

}  // namespace daedal

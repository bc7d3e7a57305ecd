// The values that an effect, a material or a node gives to parameters.
#pragma once

#include <daedal/effect.hpp>
#include <vector>

#include "effects/compiler.hpp"

namespace daedal {

inline effects::ValueType type_of(const ParameterValue& value) {
  return static_cast<effects::ValueType>(value.index());
}

inline bool fits(const ParameterValue& value, effects::ValueType type) {
  using enum effects::ValueType;
  return type_of(value) == type || (type_of(value) == integer && type == number);
}

// A value stays while no effect can use it, since an edit to the effect may bring its use back.
class ParameterValues {
 public:
  // It allocates only for a parameter that is new here.
  void set(Parameter parameter, const ParameterValue& value);
  void clear() { entries_.clear(); }

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  // Null if the parameter has no value here that fits `type`.
  [[nodiscard]] const ParameterValue* find(Parameter parameter, effects::ValueType type) const;

 private:
  struct Entry {
    Parameter parameter;
    ParameterValue value;
  };

  std::vector<Entry> entries_;
};

}  // namespace daedal

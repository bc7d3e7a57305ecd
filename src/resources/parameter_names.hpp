// Every name that an engine's effects have given a parameter. None is ever forgotten, so a
// `Parameter` outlives the effect that it came from, and serves for all that have the name.
#pragma once

#include <daedal/handle.hpp>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/pool.hpp"
#include "effects/compiler.hpp"

namespace daedal {

struct ParameterName {
  std::string text;
  std::vector<effects::ValueType> types;  // Each that an effect has declared it with.
};

class ParameterNames {
 public:
  using Index = std::map<std::string, Parameter, std::less<>>;

  Parameter declare(const std::string& name, effects::ValueType type);

  // Null if no effect has declared it.
  [[nodiscard]] Parameter find(std::string_view name) const;
  // Throws for a null or foreign handle.
  [[nodiscard]] const ParameterName& get(Parameter parameter) const {
    return names_.get(parameter.bits, "parameter");
  }
  [[nodiscard]] const Index& all() const { return index_; }

 private:
  Pool<ParameterName> names_;
  Index index_;
};

}  // namespace daedal

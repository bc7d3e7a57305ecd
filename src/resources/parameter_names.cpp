#include "resources/parameter_names.hpp"

#include <algorithm>

namespace daedal {

Parameter ParameterNames::declare(const std::string& name, effects::ValueType type) {
  Parameter parameter = find(name);
  if (!parameter) {
    parameter = {names_.insert({name, {}})};
    index_.emplace(name, parameter);
  }
  std::vector<effects::ValueType>& types = names_.get(parameter.bits, "parameter").types;
  if (std::ranges::count(types, type) == 0) types.push_back(type);
  return parameter;
}

Parameter ParameterNames::find(std::string_view name) const {
  const auto found = index_.find(name);
  return found == index_.end() ? Parameter{} : found->second;
}

}  // namespace daedal

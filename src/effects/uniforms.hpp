// An effect's uniforms: what they are, and how they come to read the rows and bound textures.
#pragma once

#include <string>
#include <vector>

#include "effects/compiler.hpp"
#include "effects/module.hpp"
#include "effects/tokens.hpp"

namespace daedal::effects {

class DeclaredUniforms {
 public:
  // Throws a `Refusal`. The code must have passed `check_syntax`, and must outlive this.
  explicit DeclaredUniforms(Tokens code);

  [[nodiscard]] std::vector<Uniform> uniforms() const;
  // From the code compiled as it was written.
  [[nodiscard]] std::vector<glm::vec4> default_rows(const Module& module) const;
  // `text`, where the tokens lie, with each value a global variable that is filled from the rows.
  // Lines keep their numbers.
  [[nodiscard]] std::string bind(std::string_view text) const;

 private:
  struct Declared {
    Uniform uniform;
    int line;
  };
  struct Statement {
    std::string_view written;
    std::string bound;
  };

  void read_statement(Tokens statement);
  const Uniform& add(const Token& name, ValueType type);

  std::vector<Declared> declared_;
  std::vector<Statement> statements_;
  std::uint32_t row_count_ = 0;
  std::uint32_t texture_count_ = 0;
};

}  // namespace daedal::effects

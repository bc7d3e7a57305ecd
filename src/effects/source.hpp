// From a file as it was saved to plain GLSL.
#pragma once

#include <string>
#include <string_view>

namespace daedal::effects {

struct PlainSource {
  // Without comments, directives or macros. Every token is on the line where the file has it.
  std::string text;
  bool cuts_out = false;
};

// Throws a `Refusal` or a `GlslError`.
PlainSource plain_source(std::string_view file);

}  // namespace daedal::effects

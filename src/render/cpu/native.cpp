#include "render/cpu/native.hpp"

#include <daedal/engine.hpp>

#include "core/fail.hpp"
namespace daedal {
std::vector<std::string> simd_targets() { return {"portable"}; }
std::string choose_simd_target(std::string_view) { return "portable"; }
std::unique_ptr<Renderer> make_native_renderer(int, std::string_view) {
  fail(ErrorKind::unavailable, "this build has no native back end");
}
}  // namespace daedal

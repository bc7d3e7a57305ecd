// daedal info: what this build can do on this machine.
#include <fmt/format.h>

#include <daedal/engine.hpp>
#include <daedal/error.hpp>
#include <daedal/version.hpp>

#include "backends.hpp"
#include "command.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

std::string device_or_reason(Backend backend) {
  try {
    return Engine({.backend = backend}).info().device;
  } catch (const Error& error) {
    return fmt::format("unavailable: {}", error.what());
  }
}

void print_row(std::string_view name, std::string_view value) {
  write_standard_output(fmt::format("{:<9}{}\n", name, value));
}

void print_info() {
  const EngineInfo native = Engine({.backend = Backend::native}).info();
  print_row("daedal", to_string(engine_version()));
  print_row("simd", fmt::format("{} (of {})", native.simd, fmt::join(simd_targets(), ", ")));
  print_row("threads", std::to_string(native.threads));
  const auto all = backends();
  for (const std::string& name : all.names()) {
    const Backend backend = all.parse(name);
    if (backend != Backend::automatic) print_row(name, device_or_reason(backend));
  }
}

}  // namespace

Command info_command() {
  return {.name = "info",
          .summary = "Print the version, the SIMD target and each back end's device",
          .run = print_info};
}

}  // namespace daedal::app

// Calling spirv-opt.
#include "effects/optimiser.hpp"

#include <spirv-tools/optimizer.hpp>

#include "effects/refusal.hpp"

namespace daedal::effects {
namespace {

Module run_passes(const Module& module, const std::vector<std::string>& flags) {
  std::string complaint;
  spvtools::Optimizer optimizer(SPV_ENV_UNIVERSAL_1_0);
  optimizer.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&,
                                   const char* message) { complaint = message; });
  spvtools::OptimizerOptions options;
  options.set_run_validator(false);
  const Words before = module.words();
  Words after;
  if (!optimizer.RegisterPassesFromFlags(flags) ||
      !optimizer.Run(before.data(), before.size(), &after, options)) {
    refuse(0, "spirv-opt cannot handle it: {}", complaint);
  }
  return Module(after);
}

}  // namespace

Module flatten(const Module& module) {
  std::vector<std::string> flags{
      "--graphics-robust-access",         "--eliminate-dead-branches",  "--merge-return",
      "--inline-entry-points-exhaustive", "--eliminate-dead-functions", "--private-to-local"};
  // The first round makes constants of indices that came through arguments.
  for (int round = 0; round < 2; ++round) {
    flags.insert(flags.end(), {"--scalar-replacement=0", "--convert-local-access-chains",
                               "--ssa-rewrite", "--simplify-instructions"});
  }
  return run_passes(module, flags);
}

Module tidy(const Module& module) {
  return run_passes(
      module, {"--strip-debug", "--eliminate-dead-code-aggressive", "--eliminate-dead-branches",
               "--merge-blocks", "--redundancy-elimination", "--simplify-instructions"});
}

Module prune(const Module& module) {
  return run_passes(
      module,
      {"--eliminate-dead-code-aggressive", "--vector-dce", "--eliminate-dead-inserts",
       "--eliminate-dead-code-aggressive", "--merge-blocks", "--remove-unused-interface-variables",
       "--eliminate-dead-variables", "--eliminate-dead-const", "--compact-ids"});
}

}  // namespace daedal::effects

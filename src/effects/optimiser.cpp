// Calling spirv-opt.
#include "effects/optimiser.hpp"

#include <set>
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

// They would keep their variables from becoming values. The optimiser's own way of removing them
// would also remove a loop that never ends, which is yet to be refused.
Module without_unused_pointers(Module module) {
  std::set<Id> used;
  for (const Instruction& each : module.instructions()) {
    if (accesses_memory(each)) used.insert(each.operands[0]);
  }
  std::vector<Instruction> kept = module.instructions();
  std::erase_if(kept, [&](const Instruction& each) {
    return each.opcode == spv::OpAccessChain && !used.contains(each.result);
  });
  module.replace(std::move(kept));
  return module;
}

}  // namespace

Module flatten(const Module& module) {
  Module flat = run_passes(module, {"--graphics-robust-access", "--eliminate-dead-branches",
                                    "--merge-return", "--inline-entry-points-exhaustive",
                                    "--eliminate-dead-functions", "--private-to-local"});
  // The first round makes constants of indices that came through arguments.
  for (int round = 0; round < 2; ++round) {
    flat = run_passes(flat, {"--scalar-replacement=0", "--convert-local-access-chains"});
    flat = run_passes(without_unused_pointers(flat), {"--ssa-rewrite", "--simplify-instructions"});
  }
  return flat;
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

// Runs an effect once on ranges in place of numbers, down every way that some pixel might take.
#include "effects/loops.hpp"

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "effects/limits.hpp"
#include "effects/ranges.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects {
namespace {

struct BasicBlock {
  Id label = 0;
  std::vector<const Instruction*> phis{};
  std::vector<const Instruction*> body{};  // The last one branches.
  const Instruction* merge = nullptr;      // If it heads a selection or a loop.

  std::size_t position = 0;
  // Set while some way leads here that has not been followed: what each phi gets on those ways.
  std::optional<std::vector<Range>> arrival{};
  std::size_t trips = 0;  // Of a loop that is running.
};

std::vector<Id> targets_of(const Instruction& branch) {
  const Words& operands = branch.operands;
  if (branch.opcode == spv::OpBranch) return {operands[0]};
  if (branch.opcode == spv::OpBranchConditional) return {operands[1], operands[2]};
  std::vector<Id> targets;
  if (branch.opcode != spv::OpSwitch) return targets;
  for (std::size_t index = 1; index < operands.size(); index += 2)
    targets.push_back(operands[index]);
  return targets;
}

class Rehearsal {
 public:
  explicit Rehearsal(const Module& module) : module_(module), ranges_(module.id_bound()) {
    BasicBlock* block = nullptr;
    Id entry = 0;
    for (const Instruction& each : module.instructions()) {
      if (each.opcode == spv::OpLabel) {
        block = &blocks_.emplace(each.result, BasicBlock{each.result}).first->second;
        if (entry == 0) entry = each.result;
      } else if (block == nullptr) {
        evaluate(each);
      } else if (each.opcode == spv::OpLoopMerge || each.opcode == spv::OpSelectionMerge) {
        block->merge = &each;
      } else if (each.opcode != spv::OpLine && each.opcode != spv::OpNoLine &&
                 each.opcode != spv::OpFunctionEnd) {
        (each.opcode == spv::OpPhi ? block->phis : block->body).push_back(&each);
      }
    }
    std::set<Id> placed;
    place_backwards(entry, placed);
    std::ranges::reverse(order_);
    for (std::size_t position = 0; position < order_.size(); ++position) {
      order_[position]->position = position;
    }
  }

  void run() {
    order_.front()->arrival.emplace();
    std::size_t steps = 0;
    for (std::size_t position = 0; position < order_.size(); position = next_) {
      BasicBlock& block = *order_[position];
      next_ = position + 1;
      // A block that no pixel reaches counts too: a back end may run it with every lane masked.
      steps += block.phis.size() + block.body.size();
      if (steps > max_steps) refuse_longest_loop();
      if (!loops_.empty() && loops_.back()->merge->operands[0] == block.label) leave_loop(position);
      if (block.arrival) run_block(block);
    }
  }

 private:
  // Reversed, this order has each block after all that lead to it, and each loop in one piece.
  void place_backwards(Id label, std::set<Id>& placed) {
    if (!placed.insert(label).second) return;
    BasicBlock& block = blocks_.at(label);
    if (block.merge != nullptr) {
      place_backwards(block.merge->operands[0], placed);
      if (block.merge->opcode == spv::OpLoopMerge)
        place_backwards(block.merge->operands[1], placed);
    }
    for (const Id target : targets_of(*block.body.back())) place_backwards(target, placed);
    order_.push_back(&block);
  }

  void evaluate(const Instruction& instruction) {
    if (instruction.type != 0)
      ranges_[instruction.result] = range_of(module_, instruction, ranges_);
  }

  void run_block(BasicBlock& block) {
    const bool heads_loop = block.merge != nullptr && block.merge->opcode == spv::OpLoopMerge;
    if (heads_loop && block.trips++ == 0) loops_.push_back(&block);
    for (std::size_t index = 0; index < block.phis.size(); ++index) {
      ranges_[block.phis[index]->result] = (*block.arrival)[index];
    }
    block.arrival.reset();
    for (const Instruction* instruction : block.body) evaluate(*instruction);

    const Instruction& branch = *block.body.back();
    if (branch.opcode != spv::OpBranchConditional) {
      for (const Id target : targets_of(branch)) follow(block, blocks_.at(target));
      return;
    }
    // On each way the condition is known, which is how `&&` hands it on.
    Range& condition = ranges_[branch.operands[0]];
    const Range possible = condition;
    for (const int value : {0, 1}) {
      if (value < possible.low || value > possible.high) continue;
      condition.low = condition.high = value;
      follow(block, blocks_.at(branch.operands[2 - value]));
    }
    condition = possible;
  }

  void follow(const BasicBlock& from, BasicBlock& to) {
    std::vector<Range> given;
    for (const Instruction* phi : to.phis) {
      std::size_t index = 0;
      while (phi->operands[index + 1] != from.label) index += 2;
      const Range range = ranges_[phi->operands[index]];
      given.push_back(to.arrival ? range.joined((*to.arrival)[given.size()]) : range);
    }
    to.arrival = std::move(given);
    next_ = std::min(next_, to.position);
  }

  // Pixels leave in different trips, so the last trip's ranges do not hold for them all.
  void leave_loop(std::size_t end) {
    BasicBlock& header = *loops_.back();
    loops_.pop_back();
    header.trips = 0;
    for (std::size_t position = header.position; position < end; ++position) {
      for (const auto* list : {&order_[position]->phis, &order_[position]->body}) {
        for (const Instruction* each : *list) {
          if (each->type != 0) ranges_[each->result] = whole_range(module_, each->type);
        }
      }
    }
  }

  [[noreturn]] void refuse_longest_loop() const {
    const auto longest = std::ranges::max_element(loops_, {}, &BasicBlock::trips);
    refuse(longest != loops_.end() ? (*longest)->merge->line : 0,
           "this loop may run beyond the limit of {} instructions for a pixel: bound it by a small "
           "constant, as in i < min(count, 16)",
           max_steps);
  }

  const Module& module_;
  std::vector<Range> ranges_;  // By id.
  std::map<Id, BasicBlock> blocks_;
  std::vector<BasicBlock*> order_;
  std::vector<BasicBlock*> loops_;  // The headers of those that are running, the outermost first.
  std::size_t next_ = 0;
};

}  // namespace

void check_loops(const Module& module) { Rehearsal(module).run(); }

}  // namespace daedal::effects

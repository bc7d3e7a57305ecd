// From nodes to instructions. A register is free again once its value's last reader has run.
#include <algorithm>
#include <utility>

#include "effects/lowering/stages.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects::lowering {
namespace {

bool needs_register(Op op) {
  return !is_control(op) && op != Op::output && op != Op::read && op != Op::carry;
}

// Which registers some nodes get, when they run in a given order.
class Registers {
 public:
  Registers(std::span<const Node> nodes, std::span<const NodeId> order)
      : numbers_(nodes.size()), steps_(order.size()) {
    find_lifetimes(nodes, order);
    for (const Step& step : steps_) {
      for (const NodeId id : step.dying) free_.push_back(numbers_[id]);
      for (const NodeId id : step.born) numbers_[id] = take();
    }
  }

  [[nodiscard]] std::uint16_t of(NodeId id) const { return numbers_[id]; }

 private:
  struct Step {
    std::vector<NodeId> dying;
    std::vector<NodeId> born;
    std::size_t loop_end = 0;  // Of a loop that starts here.
  };

  void find_lifetimes(std::span<const Node> nodes, std::span<const NodeId> order) {
    std::vector<std::size_t> loops;
    for (std::size_t step = 0; step < order.size(); ++step) {
      if (nodes[order[step]].op == Op::loop) loops.push_back(step);
      if (nodes[order[step]].op != Op::repeat) continue;
      steps_[loops.back()].loop_end = step;
      loops.pop_back();
    }

    std::vector<std::size_t> births(nodes.size());
    std::vector<std::size_t> deaths(nodes.size());
    for (std::size_t step = 0; step < order.size(); ++step) {
      const NodeId id = order[step];
      const Node& node = nodes[id];
      for (const NodeId operand : node.operands) {
        // What comes from outside a loop is read again in each round.
        const auto loop = std::ranges::upper_bound(loops, births[operand]);
        deaths[operand] =
            std::max(deaths[operand], loop == loops.end() ? step : steps_[*loop].loop_end);
      }
      // A latch keeps earlier rounds' results, so its register is taken for the whole loop.
      births[id] = node.op == Op::latch ? loops.back() : step;
      deaths[id] = step + 1;
      if (node.op == Op::loop) loops.push_back(step);
      if (node.op == Op::repeat) loops.pop_back();
    }

    for (const NodeId id : order) {
      if (!needs_register(nodes[id].op)) continue;
      steps_[births[id]].born.push_back(id);
      if (deaths[id] < steps_.size()) steps_[deaths[id]].dying.push_back(id);
    }
  }

  // The latest to be freed is the likeliest to be in the cache.
  std::uint16_t take() {
    if (free_.empty()) {
      if (count_ == max_registers) {
        refuse(0, "the effect holds over {} numbers at once", max_registers);
      }
      return count_++;
    }
    const std::uint16_t number = free_.back();
    free_.pop_back();
    return number;
  }

  std::vector<std::uint16_t> numbers_;  // By node.
  std::vector<Step> steps_;
  std::vector<std::uint16_t> free_;
  std::uint16_t count_ = 0;
};

class Assembler {
 public:
  Assembler(std::span<const Node> nodes, Program& program)
      : nodes_(nodes), program_(program), operands_(nodes.size()), shared_(nodes.size()) {}

  void run(std::span<const NodeId> order) {
    std::vector<NodeId> per_draw;
    std::vector<NodeId> per_pixel;
    for (const NodeId id : order) (nodes_[id].is_shared ? per_draw : per_pixel).push_back(id);
    for (const NodeId id : per_pixel) {
      for (const NodeId operand : nodes_[id].operands) share(operand);
    }

    write(per_draw, program_.per_draw);
    for (const NodeId id : per_draw) operands_[id] = {shared_[id].value_or(0), true};
    write(per_pixel, program_.per_pixel);
  }

 private:
  void share(NodeId id) {
    if (!nodes_[id].is_shared || shared_[id]) return;
    if (program_.shared_count == max_shared_values) {
      refuse(0, "the effect has over {} constants and parameters", max_shared_values);
    }
    shared_[id] = static_cast<std::uint16_t>(program_.shared_count++);
  }

  void write(std::span<const NodeId> order, std::vector<Operation>& code) {
    const Registers registers(nodes_, order);
    std::vector<std::size_t> scopes;  // Where each starts.
    for (const NodeId id : order) {
      const Node& node = nodes_[id];
      operands_[id] = {registers.of(id), false};
      if (node.op == Op::branch || node.op == Op::loop) scopes.push_back(code.size());
      if (is_control(node.op)) latest_read_ = nullptr;
      if (node.op != Op::loop) code.push_back(operation_for(node, registers.of(id)));
      if (node.op == Op::join) code[scopes.back()].number = static_cast<std::uint32_t>(code.size());
      if (node.op == Op::repeat) code.back().number = static_cast<std::uint32_t>(scopes.back());
      if (node.op == Op::join || node.op == Op::repeat) scopes.pop_back();
      if (shared_[id]) code.push_back({Op::share, 0, {operands_[id]}, *shared_[id]});
    }
  }

  Operation operation_for(const Node& node, std::uint16_t result) {
    std::vector<Operand> operands;
    operands.reserve(node.operands.size());
    for (const NodeId id : node.operands) operands.push_back(operands_[id]);
    Operation made{node.op, result, {}, node.number};
    std::copy_n(operands.begin(), std::min(operands.size(), made.operands.size()),
                made.operands.begin());
    if (node.op == Op::carried) made.op = Op::copy;
    if (node.op == Op::carry) made = {Op::copy, operands[0].number, {operands[1]}};
    if (node.op == Op::channel && node.number == 3) program_.reads.back().needs_alpha = true;
    if (node.op == Op::input) {
      const Fields field = bit_of(field_of(node.number % field_scalars));
      program_.inputs |= field;
      if (node.number >= field_scalars) program_.slopes |= field;
    } else if (node.op == Op::pick) {
      made.number = static_cast<std::uint32_t>(program_.choices.size());
      program_.choices.emplace_back(operands.begin() + 1, operands.end());
    } else if (node.op == Op::read) {
      const Node* before = std::exchange(latest_read_, &node);
      made.number = static_cast<std::uint32_t>(program_.reads.size());
      program_.reads.push_back(
          {.texture = node.number,
           .places = std::move(operands),
           .repeats_places = before != nullptr && before->operands == node.operands});
    }
    return made;
  }

  std::span<const Node> nodes_;
  Program& program_;
  std::vector<Operand> operands_;                     // By node.
  std::vector<std::optional<std::uint16_t>> shared_;  // By node, for those that pixels read.
  const Node* latest_read_ = nullptr;                 // Since the last branch, join or loop.
};

}  // namespace

Program assemble(std::span<const Node> nodes, std::span<const NodeId> order) {
  Program program;
  Assembler(nodes, program).run(order);
  return program;
}

}  // namespace daedal::effects::lowering

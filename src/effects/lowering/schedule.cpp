// Removes dead code, and the branches that would cost more to test than to run.
#include <algorithm>

#include "effects/lowering/stages.hpp"

namespace daedal::effects::lowering {
namespace {

// In additions.
constexpr int cost_of_a_branch = 4;

int cost_of(Op op) {
  switch (op) {
    case Op::sine:
    case Op::cosine:
    case Op::arc_tangent:
    case Op::exp2:
    case Op::log2:
    case Op::int_divide:
    case Op::uint_divide:
    case Op::pick:
    case Op::read:
      return cost_of_a_branch;
    default:
      return 1;
  }
}

class Liveness {
 public:
  explicit Liveness(std::span<const Node> nodes) : nodes_(nodes), facts_(nodes.size()) {
    find_structure();
    for (NodeId id = 0; id < nodes.size(); ++id) {
      if (nodes[id].op == Op::output) keep(id);
    }
    while (!waiting_.empty()) {
      const NodeId id = waiting_.back();
      waiting_.pop_back();
      keep_needs_of(id);
    }
  }

  [[nodiscard]] bool is_live(NodeId id) const { return facts_[id].is_live; }

 private:
  struct Facts {
    std::optional<NodeId> scope;  // The innermost branch or loop around it.
    // A branch's join, a loop's repeat, or a carried value's carry.
    std::optional<NodeId> partner;
    int cost = 0;  // Of what lives in a branch.
    bool is_live = false;
  };

  void find_structure() {
    std::optional<NodeId> scope;
    for (NodeId id = 0; id < nodes_.size(); ++id) {
      const Op op = nodes_[id].op;
      if (op == Op::carry) facts_[nodes_[id].operands[0]].partner = id;
      if (op == Op::join || op == Op::repeat) {
        facts_[*scope].partner = id;
        scope = facts_[*scope].scope;
      }
      facts_[id].scope = scope;
      if (op == Op::branch || op == Op::loop) scope = id;
    }
  }

  void keep(NodeId id) {
    if (facts_[id].is_live) return;
    facts_[id].is_live = true;
    waiting_.push_back(id);
  }

  void keep_needs_of(NodeId id) {
    const Node& node = nodes_[id];
    for (const NodeId operand : node.operands) keep(operand);
    if (facts_[id].partner) keep(*facts_[id].partner);
    if (!facts_[id].scope || node.is_shared) return;
    const NodeId scope = *facts_[id].scope;
    facts_[scope].cost += cost_of(node.op);
    if (nodes_[scope].op == Op::loop || facts_[scope].cost >= cost_of_a_branch) keep(scope);
  }

  std::span<const Node> nodes_;
  std::vector<Facts> facts_;
  std::vector<NodeId> waiting_;
};

// Brings later reads of the same places up behind each read, so that they can share their lookup.
void gather_reads(std::span<const Node> nodes, std::vector<NodeId>& order) {
  const auto end_of_read = [&](auto read) {
    return std::find_if(read + 1, order.end(),
                        [&](NodeId id) { return nodes[id].op != Op::channel; });
  };
  for (auto read = order.begin(); read != order.end(); ++read) {
    if (nodes[*read].op != Op::read) continue;
    const auto next = std::find_if(read + 1, order.end(), [&](NodeId id) {
      return is_control(nodes[id].op) ||
             (nodes[id].op == Op::read && nodes[id].operands == nodes[*read].operands);
    });
    if (next != order.end() && nodes[*next].op == Op::read) {
      std::rotate(end_of_read(read), next, end_of_read(next));
    }
  }
}

}  // namespace

std::vector<NodeId> schedule(std::span<const Node> nodes) {
  const Liveness liveness(nodes);
  std::vector<NodeId> order;
  for (NodeId id = 0; id < nodes.size(); ++id) {
    if (liveness.is_live(id)) order.push_back(id);
  }
  gather_reads(nodes, order);
  return order;
}

}  // namespace daedal::effects::lowering

// One operation in place of two spares a store, a load and a jump, and gives the same bits.
#include <algorithm>
#include <array>

#include "effects/lowering/stages.hpp"

namespace daedal::effects::lowering {
namespace {

// `outer(inner(a, b), c)` is `both(a, b, c)`.
struct Fusion {
  Op outer;
  Op inner;
  Op both;
  bool commutes;  // So is `outer(c, inner(a, b))`.
};

constexpr std::array fusions{Fusion{Op::add, Op::multiply, Op::multiply_add, true},
                             Fusion{Op::multiply, Op::add, Op::add_multiply, true},
                             Fusion{Op::multiply, Op::multiply, Op::multiply_multiply, true},
                             Fusion{Op::minimum, Op::maximum, Op::clamp, false}};

class Fuser {
 public:
  Fuser(std::span<Node> nodes, std::span<const NodeId> order)
      : nodes_(nodes), facts_(nodes.size()) {
    int stretch = 0;
    for (const NodeId id : order) {
      if (is_control(nodes[id].op)) ++stretch;
      facts_[id].stretch = stretch;
      for (const NodeId operand : nodes[id].operands) ++facts_[operand].readers;
    }
  }

  [[nodiscard]] bool is_absorbed(NodeId id) const { return facts_[id].is_absorbed; }

  void fuse_into(NodeId id) {
    Node& node = nodes_[id];
    if (node.is_shared || is_absorbed(id)) return;
    for (const Fusion& fusion : fusions) {
      if (node.op != fusion.outer) continue;
      if (fusion.commutes && !can_absorb(id, 0, fusion.inner)) {
        std::swap(node.operands[0], node.operands[1]);
      }
      if (can_absorb(id, 0, fusion.inner)) absorb(node, 0, fusion.both, node.operands[1]);
    }
    for (int factor = 0; factor < 2 && node.op == Op::multiply_add; ++factor) {
      if (!can_absorb(id, factor, Op::subtract)) continue;
      if (nodes_[node.operands[factor]].operands[1] != node.operands[2]) continue;
      absorb(node, factor, Op::mix, node.operands[1 - factor]);
      std::swap(node.operands[0], node.operands[1]);
    }
  }

 private:
  struct Facts {
    int stretch = 0;  // Which run between branches, joins and loops holds it.
    int readers = 0;
    bool is_absorbed = false;
  };

  // What is shared costs pixels nothing as it is.
  [[nodiscard]] bool can_absorb(NodeId id, int position, Op op) const {
    const NodeId inner = nodes_[id].operands[position];
    return nodes_[inner].op == op && !nodes_[inner].is_shared && facts_[inner].readers == 1 &&
           facts_[inner].stretch == facts_[id].stretch;
  }

  // Its operands become the absorbed node's two, and `last`.
  void absorb(Node& node, int position, Op both, NodeId last) {
    const NodeId inner = node.operands[position];
    facts_[inner].is_absorbed = true;
    node.op = both;
    node.operands = {nodes_[inner].operands[0], nodes_[inner].operands[1], last};
  }

  std::span<Node> nodes_;
  std::vector<Facts> facts_;
};

}  // namespace

void fuse(std::span<Node> nodes, std::vector<NodeId>& order) {
  Fuser fuser(nodes, order);
  // From the end, so that a sum takes its product before that product takes its own operand.
  std::for_each(order.rbegin(), order.rend(), [&fuser](NodeId id) { fuser.fuse_into(id); });
  std::erase_if(order, [&fuser](NodeId id) { return fuser.is_absorbed(id); });
}

}  // namespace daedal::effects::lowering

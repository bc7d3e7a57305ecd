// A program being made: scalar operations in the order of running, each of which names a new value.
//
// All pixels go through all of it. A branch only marks operations that may be skipped, and values
// meet again in selections by mask. A loop runs until its last pixel has left:
//
//   carried(first)...  loop  body...  latch(mask, value)...  carry(carried, next)...  repeat(mask)
//
// Only latches may be read after it. They hold what each pixel had in its own last round.
// `sloped_like(a, b)` is a, with the slopes of b.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "effects/program.hpp"

namespace daedal::effects::lowering {

using NodeId = std::uint32_t;

struct Node {
  auto operator<=>(const Node&) const = default;

  Op op = Op::constant;
  std::uint32_t number = 0;  // As in `Operation`, but a read's is its texture.
  std::vector<NodeId> operands;
  bool is_shared = false;  // It depends on uniforms alone.
};

inline bool is_control(Op op) {
  return op == Op::branch || op == Op::join || op == Op::loop || op == Op::repeat;
}

class Graph;

// A node's result, for writing formulas with.
struct Value {
  bool operator==(const Value&) const = default;

  Graph* graph = nullptr;
  NodeId id = 0;
};

using Scalars = std::vector<Value>;

class Graph {
 public:
  struct Carry {
    Value carried;
    Value next;
  };

  Graph() = default;
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;
  ~Graph() = default;

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::vector<Node> take_nodes() && { return std::move(nodes_); }

  // Finds a simpler or an earlier value that is the same, or else adds a node.
  Value add(Op op, const Scalars& operands, std::uint32_t number = 0);
  Value bits(std::uint32_t bits) { return add(Op::constant, {}, bits); }
  Value number(float number);
  Value boolean(bool truth) { return bits(truth ? ~0U : 0U); }
  [[nodiscard]] std::optional<std::uint32_t> constant_bits(Value value) const;

  // The four channels.
  Scalars read(std::uint32_t texture, const Scalars& places);

  void begin_branch(Value mask);
  void end_branch();

  Value carried(Value first);
  void begin_loop();
  Value latch(Value mask, Value value);
  // `mask` is one of the carried values.
  void end_loop(std::vector<Carry> carries, Value mask);

 private:
  using Known = std::map<Node, NodeId>;

  // A branch or a loop, whose values cannot be found again once it has ended.
  struct Scope {
    NodeId start = 0;
    std::vector<Known::iterator> known;
  };

  static Node make_node(Op op, const Scalars& operands, std::uint32_t number);
  Value append(Node node);
  void end_scope();
  std::optional<Value> simplify_arithmetic(Op op, const Scalars& operands);
  std::optional<Value> simplify_logic(Op op, const Scalars& operands);
  [[nodiscard]] std::optional<NodeId> mask_before_split(Value taken, Value not_taken) const;

  std::vector<Node> nodes_;
  Known known_;
  std::vector<Scope> scopes_;
};

inline Value apply(Op op, Value a) { return a.graph->add(op, {a}); }
inline Value apply(Op op, Value a, Value b) { return a.graph->add(op, {a, b}); }
inline Value apply(Op op, Value a, float b) { return apply(op, a, a.graph->number(b)); }

inline Value operator+(Value a, Value b) { return apply(Op::add, a, b); }
inline Value operator-(Value a, Value b) { return apply(Op::subtract, a, b); }
inline Value operator*(Value a, Value b) { return apply(Op::multiply, a, b); }
inline Value operator/(Value a, Value b) { return apply(Op::divide, a, b); }
inline Value operator+(Value a, float b) { return apply(Op::add, a, b); }
inline Value operator*(Value a, float b) { return apply(Op::multiply, a, b); }
inline Value operator-(float a, Value b) { return b.graph->number(a) - b; }
inline Value operator/(float a, Value b) { return b.graph->number(a) / b; }
inline Value operator-(Value a) { return a * -1.0F; }

inline Value less(Value a, Value b) { return apply(Op::less, a, b); }
inline Value is_negative(Value a) { return apply(Op::less, a, 0.0F); }
inline Value negation(Value a) { return apply(Op::bit_and_not, a.graph->boolean(true), a); }
inline Value select(Value mask, Value yes, Value no) {
  return mask.graph->add(Op::select, {mask, yes, no});
}
// NaN becomes the limit.
inline Value at_least(Value a, float limit) { return apply(Op::maximum, a, limit); }
inline Value at_most(Value a, float limit) { return apply(Op::minimum, a, limit); }
inline Value saturate(Value a) { return at_most(at_least(a, 0), 1); }

}  // namespace daedal::effects::lowering

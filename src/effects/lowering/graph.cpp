#include "effects/lowering/graph.hpp"

#include <algorithm>
#include <bit>

#include "effects/refusal.hpp"

namespace daedal::effects::lowering {
namespace {

// Before dead code is removed. It bounds the time and memory that lowering takes.
constexpr std::size_t max_nodes = std::size_t{1} << 19U;

bool differs_by_pixel(Op op) { return op == Op::input || op == Op::output || op == Op::read; }

}  // namespace

Value Graph::add(Op op, const Scalars& operands, std::uint32_t number) {
  if (const auto simpler = simplify_arithmetic(op, operands)) return *simpler;
  if (const auto simpler = simplify_logic(op, operands)) return *simpler;

  Node node = make_node(op, operands, number);
  node.is_shared = !differs_by_pixel(op) && std::ranges::all_of(node.operands, [this](NodeId id) {
    return nodes_[id].is_shared;
  });
  const auto [entry, is_new] = known_.try_emplace(node, static_cast<NodeId>(nodes_.size()));
  if (!is_new) return {this, entry->second};
  if (!node.is_shared && !scopes_.empty()) scopes_.back().known.push_back(entry);
  return append(std::move(node));
}

Value Graph::number(float number) { return bits(std::bit_cast<std::uint32_t>(number)); }

std::optional<std::uint32_t> Graph::constant_bits(Value value) const {
  const Node& node = nodes_[value.id];
  return node.op == Op::constant ? std::optional(node.number) : std::nullopt;
}

Scalars Graph::read(std::uint32_t texture, const Scalars& places) {
  const Value texel = add(Op::read, places, texture);
  Scalars channels;
  for (std::uint32_t k = 0; k < 4; ++k) channels.push_back(add(Op::channel, {texel}, k));
  return channels;
}

void Graph::begin_branch(Value mask) {
  scopes_.push_back({append(make_node(Op::branch, {mask}, 0)).id, {}});
}

void Graph::end_branch() {
  append(make_node(Op::join, {}, 0));
  end_scope();
}

Value Graph::carried(Value first) { return append(make_node(Op::carried, {first}, 0)); }

void Graph::begin_loop() { scopes_.push_back({append(make_node(Op::loop, {}, 0)).id, {}}); }

Value Graph::latch(Value mask, Value value) {
  const Node& node = nodes_[value.id];
  const bool is_from_outside = value.id < scopes_.back().start && node.op != Op::carried;
  if (node.is_shared || is_from_outside) return value;
  return append(make_node(Op::latch, {mask, value}, 0));
}

void Graph::end_loop(std::vector<Carry> carries, Value mask) {
  std::erase_if(carries, [](const Carry& carry) { return carry.next == carry.carried; });
  // They all change at once, so one that takes another's value must save it first.
  for (Carry& carry : carries) {
    if (nodes_[carry.next.id].op == Op::carried) carry.next = apply(Op::copy, carry.next);
  }
  for (const Carry& carry : carries) append(make_node(Op::carry, {carry.carried, carry.next}, 0));
  append(make_node(Op::repeat, {mask}, 0));
  end_scope();
}

Node Graph::make_node(Op op, const Scalars& operands, std::uint32_t number) {
  Node node{.op = op, .number = number, .operands = {}};
  for (const Value operand : operands) node.operands.push_back(operand.id);
  return node;
}

Value Graph::append(Node node) {
  if (nodes_.size() == max_nodes) refuse(0, "the effect is too long for a CPU to run");
  nodes_.push_back(std::move(node));
  return {this, static_cast<NodeId>(nodes_.size() - 1)};
}

void Graph::end_scope() {
  for (const Known::iterator entry : scopes_.back().known) known_.erase(entry);
  scopes_.pop_back();
}

// Most slopes are 0, and vanish here. GLSL lets 0 times anything be 0.
std::optional<Value> Graph::simplify_arithmetic(Op op, const Scalars& operands) {
  const auto is = [&](int k, float number) {
    return constant_bits(operands[k]) == std::bit_cast<std::uint32_t>(number);
  };
  switch (op) {
    case Op::add:
      if (is(0, 0)) return operands[1];
      if (is(1, 0)) return operands[0];
      break;
    case Op::subtract:
      if (is(1, 0)) return operands[0];
      // Negating a shared value costs pixels nothing, and a sum has more ways to be fused.
      if (nodes_[operands[1].id].is_shared && !nodes_[operands[0].id].is_shared) {
        return operands[0] + -operands[1];
      }
      break;
    case Op::multiply:
      if (is(0, 0) || is(1, 1)) return operands[0];
      if (is(1, 0) || is(0, 1)) return operands[1];
      break;
    case Op::divide:
      if (is(0, 0) || is(1, 1)) return operands[0];
      break;
    default:
      break;
  }
  return std::nullopt;
}

std::optional<Value> Graph::simplify_logic(Op op, const Scalars& operands) {
  const auto is = [&](int k, std::uint32_t bits) { return constant_bits(operands[k]) == bits; };
  switch (op) {
    case Op::bit_and:
      if (is(0, 0) || is(1, ~0U)) return operands[0];
      if (is(1, 0) || is(0, ~0U)) return operands[1];
      break;
    case Op::bit_or:
      if (is(0, 0)) return operands[1];
      if (is(1, 0)) return operands[0];
      for (int k = 0; k < 2; ++k) {
        if (const auto mask = mask_before_split(operands[k], operands[1 - k]))
          return {{this, *mask}};
      }
      break;
    case Op::select:
      if (is(0, ~0U) || operands[1] == operands[2]) return operands[1];
      if (is(0, 0)) return operands[2];
      break;
    case Op::pick:
      if (std::equal(operands.begin() + 2, operands.end(), operands.begin() + 1))
        return operands[1];
      break;
    default:
      break;
  }
  return std::nullopt;
}

// If the two are the sides of one condition, the mask that it divided.
std::optional<NodeId> Graph::mask_before_split(Value taken, Value not_taken) const {
  const Node& yes = nodes_[taken.id];
  const Node& no = nodes_[not_taken.id];
  if (no.op != Op::bit_and_not) return std::nullopt;
  const bool divides_all = nodes_[no.operands[0]].op == Op::constant &&
                           nodes_[no.operands[0]].number == ~0U && no.operands[1] == taken.id;
  if (divides_all || (yes.op == Op::bit_and && yes.operands == no.operands)) return no.operands[0];
  return std::nullopt;
}

}  // namespace daedal::effects::lowering

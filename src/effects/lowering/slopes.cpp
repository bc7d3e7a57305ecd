// Carries each value's change to the next pixel, rightwards and downwards, forward through a
// graph by the chain rule. A GPU would compare neighbouring pixels instead.
#include <array>
#include <numbers>
#include <utility>

#include "effects/lowering/stages.hpp"

namespace daedal::effects::lowering {
namespace {

constexpr std::array slope_axes{Measure::per_x, Measure::per_y};

// `of` are the operands, and `slopes` theirs along one axis. Steps count as level.
Value chain_rule(Op op, Value result, const Scalars& of, const Scalars& slopes) {
  constexpr float ln2 = std::numbers::ln2_v<float>;
  // clang-format off
  switch (op) {
    case Op::add: return slopes[0] + slopes[1];
    case Op::subtract: return slopes[0] - slopes[1];
    case Op::multiply: return slopes[0] * of[1] + of[0] * slopes[1];
    case Op::divide: return (slopes[0] - result * slopes[1]) / of[1];
    case Op::minimum: return select(less(of[0], of[1]), slopes[0], slopes[1]);
    case Op::maximum: return select(less(of[1], of[0]), slopes[0], slopes[1]);
    case Op::absolute: return select(is_negative(of[0]), -slopes[0], slopes[0]);
    case Op::fraction:
    case Op::copy: return slopes[0];
    case Op::square_root: return slopes[0] * (0.5F / result);
    case Op::sine: return slopes[0] * apply(Op::cosine, of[0]);
    case Op::cosine: return slopes[0] * -apply(Op::sine, of[0]);
    case Op::arc_tangent:
      return (slopes[0] * of[1] - of[0] * slopes[1]) / (of[0] * of[0] + of[1] * of[1]);
    case Op::exp2: return slopes[0] * (result * ln2);
    case Op::log2: return slopes[0] / (of[0] * ln2);
    case Op::select: return select(of[0], slopes[1], slopes[2]);
    default: return result.graph->number(0);
  }
  // clang-format on
}

class SlopeCarrier {
 public:
  explicit SlopeCarrier(Graph& graph) : graph_(graph) {}

  // Each node of the old graph in turn.
  void copy(const Node& node) {
    const Value zero = graph_.number(0);
    Sloped operands;
    for (const NodeId id : node.operands) {
      operands.values.push_back(copies_[id].value);
      for (int axis = 0; axis < 2; ++axis)
        operands.slopes[axis].push_back(copies_[id].slopes[axis]);
    }
    Copy& made = copies_.emplace_back(Copy{zero, {zero, zero}});
    if (copy_structure(node.op, operands)) return;
    if (node.op == Op::read) return copy_read(node.number, std::move(operands));

    made.value = copy_value(node, operands.values);
    for (int axis = 0; axis < 2; ++axis) made.slopes[axis] = slope_of(node, operands, axis);
  }

 private:
  struct Copy {
    Value value;
    std::array<Value, 2> slopes;
  };
  struct Sloped {
    Scalars values;
    std::array<Scalars, 2> slopes;
  };

  bool copy_structure(Op op, const Sloped& operands) {
    if (op == Op::branch) {
      graph_.begin_branch(operands.values[0]);
    } else if (op == Op::join) {
      graph_.end_branch();
    } else if (op == Op::loop) {
      graph_.begin_loop();
    } else if (op == Op::carry) {
      carries_.push_back({operands.values[0], operands.values[1]});
      for (const Scalars& slopes : operands.slopes) carries_.push_back({slopes[0], slopes[1]});
    } else if (op == Op::repeat) {
      graph_.end_loop(std::exchange(carries_, {}), operands.values[0]);
    } else {
      return false;
    }
    return true;
  }

  // A texture's slope is the change to where the next pixel would read it.
  void copy_read(std::uint32_t texture, Sloped operands) {
    Scalars& places = operands.values;
    const bool has_level = places.size() > 2;
    for (int axis = 0; axis < 2 && !has_level; ++axis) {
      places.insert(places.end(), operands.slopes[axis].begin(), operands.slopes[axis].end());
    }
    texel_.values = graph_.read(texture, places);
    for (int axis = 0; axis < 2; ++axis) {
      Scalars shifted = places;
      for (std::size_t k = 0; k < operands.slopes[axis].size(); ++k) {
        shifted[k] = places[k] + operands.slopes[axis][k];
      }
      Scalars& slopes = texel_.slopes[axis] = graph_.read(texture, shifted);
      for (std::size_t k = 0; k < slopes.size(); ++k) slopes[k] = slopes[k] - texel_.values[k];
    }
  }

  Value copy_value(const Node& node, const Scalars& operands) {
    // clang-format off
    switch (node.op) {
      case Op::channel: return texel_.values[node.number];
      case Op::carried: return graph_.carried(operands[0]);
      case Op::latch: return graph_.latch(operands[0], operands[1]);
      case Op::sloped_like: return operands[0];
      default: return graph_.add(node.op, operands, node.number);
    }
    // clang-format on
  }

  Value slope_of(const Node& node, const Sloped& operands, int axis) {
    Scalars slopes = operands.slopes[axis];
    switch (node.op) {
      case Op::input:
        if ((sloped_fields & bit_of(field_of(node.number))) == 0) return graph_.number(0);
        return graph_.add(Op::input, {}, input_number(node.number, slope_axes[axis]));
      case Op::channel:
        return texel_.slopes[axis][node.number];
      case Op::carried:
        return graph_.carried(slopes[0]);
      case Op::latch:
        return graph_.latch(operands.values[0], slopes[1]);
      case Op::sloped_like:
        return slopes[1];
      case Op::pick:
        slopes[0] = operands.values[0];
        return graph_.add(Op::pick, slopes);
      default:
        return chain_rule(node.op, copies_.back().value, operands.values, slopes);
    }
  }

  Graph& graph_;
  std::vector<Copy> copies_;           // By node of the old graph.
  std::vector<Graph::Carry> carries_;  // Of the loop that is ending.
  Sloped texel_;                       // Of the latest read, whose channels follow it.
};

}  // namespace

void add_slopes(const Graph& from, Graph& to) {
  SlopeCarrier carrier(to);
  for (const Node& node : from.nodes()) carrier.copy(node);
}

}  // namespace daedal::effects::lowering

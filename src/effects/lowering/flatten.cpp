// Follows every way through a function at once. Each way has a mask of the pixels that take it, and
// its own view of memory; where ways meet, selections choose between what they bring.
#include <algorithm>
#include <set>
#include <utility>

#include "effects/lowering/fields.hpp"
#include "effects/lowering/formulas.hpp"
#include "effects/lowering/stages.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects::lowering {
namespace {

// The pixels that reach a block by one way.
struct Way {
  Value mask;
  Scalars memory;  // Every variable's scalars.
  Scalars phis;    // Those of the block's phis, in a row.
};

// Adds a way to those that have reached a place so far.
void meet(Way way, std::optional<Way>& all) {
  if (!all) {
    all = std::move(way);
    return;
  }
  const auto take = [&way](const Scalars& from, Scalars& to) {
    for (std::size_t k = 0; k < to.size(); ++k) {
      if (from[k] != to[k]) to[k] = select(way.mask, from[k], to[k]);
    }
  };
  take(way.memory, all->memory);
  take(way.phis, all->phis);
  all->mask = apply(Op::bit_or, all->mask, way.mask);
}

class Flattener {
 public:
  Flattener(const Outline& outline, Graph& graph)
      : outline_(outline),
        graph_(graph),
        items_(outline.id_count()),
        variables_(outline.id_count()),
        arrivals_(outline.blocks().size()) {}

  void run(Fields writes) {
    Way start{graph_.boolean(true), {}, {}};
    for (const Statement& statement : outline_.globals()) run(statement, start.memory);
    for (const Block& block : outline_.blocks()) find_variables(block);
    arrivals_[0] = std::move(start);
    run_blocks(0, arrivals_.size());
    if (!end_) refuse(0, "the effect never ends");

    for (const Id output : outputs_) {
      const auto field = static_cast<Field>(outline_.number_of(output));
      if ((writes & bit_of(field)) == 0) continue;
      add_field_output(field, load(items_[output], end_->memory), graph_);
    }
  }

 private:
  void run_blocks(std::size_t first, std::size_t end) {
    for (std::size_t position = first; position < end; ++position) {
      if (!arrivals_[position]) continue;
      Way way = *std::exchange(arrivals_[position], {});
      const Block& block = outline_.blocks()[position];
      if (block.continue_target == 0) {
        run_block(block, std::move(way));
      } else {
        run_loop(position, outline_.position_of(block.merge), std::move(way));
      }
    }
  }

  void run_block(const Block& block, Way way) {
    auto scalar = way.phis.begin();
    for (const Statement& phi : block.phis) {
      items_[phi.result] = {phi.type, {scalar, scalar + phi.type->scalar_count}};
      scalar += phi.type->scalar_count;
    }
    const bool may_be_skipped = way.mask != graph_.boolean(true);
    if (may_be_skipped) graph_.begin_branch(way.mask);
    for (const Statement& statement : block.body) run(statement, way.memory);
    // Masks are made outside the branch, so that they are empty when it is skipped.
    if (may_be_skipped) graph_.end_branch();
    leave(block, std::move(way));
  }

  void leave(const Block& block, Way way) {
    const auto operands = block.exit.operands;
    const auto go_if = [&](Value condition, Id label) {
      go(block, label, apply(Op::bit_and, way.mask, condition), way.memory);
      way.mask = apply(Op::bit_and_not, way.mask, condition);
    };
    if (block.exit.opcode == spv::OpBranch) {
      go(block, operands[0], way.mask, std::move(way.memory));
    } else if (block.exit.opcode == spv::OpBranchConditional) {
      go_if(items_[operands[0]].scalars[0], operands[1]);
      go(block, operands[2], way.mask, std::move(way.memory));
    } else if (block.exit.opcode == spv::OpSwitch) {
      for (std::size_t k = 2; k < operands.size(); k += 2) {
        const Value selector = items_[operands[0]].scalars[0];
        go_if(apply(Op::int_equal, selector, graph_.bits(operands[k])), operands[k + 1]);
      }
      go(block, operands[1], way.mask, std::move(way.memory));
    } else if (block.exit.opcode == spv::OpReturn) {
      if (loop_depth_ != 0) refuse(0, "the effect ends within a loop");
      meet({way.mask, std::move(way.memory), {}}, end_);
    }
  }

  void go(const Block& from, Id label, Value mask, Scalars memory) {
    const std::size_t position = outline_.position_of(label);
    Way way{mask, std::move(memory), {}};
    for (const Statement& phi : outline_.blocks()[position].phis) {
      std::size_t k = 0;
      while (phi.operands[k + 1] != from.label) k += 2;
      const Scalars& scalars = items_[phi.operands[k]].scalars;
      way.phis.insert(way.phis.end(), scalars.begin(), scalars.end());
    }
    meet(std::move(way), arrivals_[position]);
  }

  void run_loop(std::size_t header, std::size_t merge, Way way) {
    const auto blocks = outline_.blocks().subspan(header, merge - header);
    const std::set<std::uint32_t> stored = places_stored(blocks);
    const auto changing = [&stored](Way& of) {
      std::vector<Value*> values{&of.mask};
      for (Value& value : of.phis) values.push_back(&value);
      for (const std::uint32_t place : stored) values.push_back(&of.memory[place]);
      return values;
    };
    const Value entering = way.mask;
    std::vector<Graph::Carry> carries;
    for (Value* value : changing(way)) {
      *value = graph_.carried(*value);
      carries.push_back({*value, *value});
    }

    const Value running = way.mask;
    ++loop_depth_;
    graph_.begin_loop();
    run_block(blocks[0], std::move(way));
    run_blocks(header + 1, merge);
    --loop_depth_;
    if (!arrivals_[merge]) refuse(0, "a loop never ends");

    Way& exit = *arrivals_[merge];
    exit.mask = entering;
    for (Value* value : changing(exit)) {
      if (value != &exit.mask) *value = graph_.latch(running, *value);
    }
    latch_results(blocks, running);
    carries[0].next = graph_.boolean(false);
    if (std::optional<Way> again = std::exchange(arrivals_[header], {})) {
      const std::vector<Value*> next = changing(*again);
      for (std::size_t k = 0; k < next.size(); ++k) carries[k].next = *next[k];
    }
    graph_.end_loop(std::move(carries), running);
  }

  // Later blocks may use any of them. Those that they do not are dead code.
  void latch_results(std::span<const Block> blocks, Value running) {
    for (const Block& block : blocks) {
      for (const auto* statements : {&block.phis, &block.body}) {
        for (const Statement& statement : *statements) {
          for (Value& value : items_[statement.result].scalars)
            value = graph_.latch(running, value);
        }
      }
    }
  }

  void find_variables(const Block& block) {
    for (const Statement& statement : block.body) {
      if (statement.opcode == spv::OpAccessChain || statement.opcode == spv::OpCopyObject) {
        variables_[statement.result] = variables_[statement.operands[0]];
      }
    }
  }

  [[nodiscard]] std::set<std::uint32_t> places_stored(std::span<const Block> blocks) const {
    std::set<std::uint32_t> places;
    for (const Block& block : blocks) {
      for (const Statement& statement : block.body) {
        if (statement.opcode != spv::OpStore) continue;
        const Item& variable = items_[variables_[statement.operands[0]]];
        if (places.contains(variable.places[0])) continue;
        for (std::uint32_t k = 0; k < variable.type->part(0).scalar_count; ++k) {
          places.insert(variable.places[0] + k);
        }
      }
    }
    return places;
  }

  void run(const Statement& statement, Scalars& memory) {
    const auto operands = statement.operands;
    Item& result = items_[statement.result];
    if (statement.opcode == spv::OpVariable) {
      result = declare(statement, memory);
    } else if (statement.opcode == spv::OpAccessChain) {
      result = narrow(statement);
    } else if (statement.opcode == spv::OpCopyObject) {
      result = items_[operands[0]];
    } else if (statement.opcode == spv::OpLoad) {
      result = {statement.type, load(items_[operands[0]], memory)};
    } else if (statement.opcode == spv::OpStore) {
      store(items_[operands[0]], items_[operands[1]].scalars, memory);
    } else {
      result = {statement.type, evaluate(statement, items_, graph_)};
    }
  }

  Item declare(const Statement& variable, Scalars& memory) {
    const auto first = static_cast<std::uint32_t>(memory.size());
    const Scalars scalars = first_content(variable);
    memory.insert(memory.end(), scalars.begin(), scalars.end());
    if (memory.size() > max_scalars) {
      refuse(0, "the effect's variables hold over {} numbers", max_scalars);
    }
    if (variable.operands[0] == spv::StorageClassOutput) outputs_.push_back(variable.result);
    variables_[variable.result] = variable.result;
    return {variable.type, {graph_.bits(0)}, {first}};
  }

  Scalars first_content(const Statement& variable) {
    if (variable.operands.size() > 1) return items_[variable.operands[1]].scalars;
    const std::uint32_t storage = variable.operands[0];
    const std::uint32_t number = outline_.number_of(variable.result);
    if (storage == spv::StorageClassInput) return field_input(static_cast<Field>(number), graph_);
    if (storage == spv::StorageClassUniformConstant) return {graph_.bits(number)};
    Scalars scalars(variable.type->part(0).scalar_count, graph_.bits(0));
    for (std::uint32_t k = 0; k < scalars.size() && storage == spv::StorageClassUniform; ++k) {
      scalars[k] = graph_.add(Op::uniform, {}, k);
    }
    return scalars;
  }

  // A computed index multiplies the places that a pointer may lead to.
  Item narrow(const Statement& chain) {
    Item pointer = items_[chain.operands[0]];
    const Type* type = &pointer.type->part(0);
    for (const Id id : chain.operands.subspan(1)) {
      const Value index = items_[id].scalars[0];
      if (const auto fixed = graph_.constant_bits(index)) {
        const std::uint32_t part = std::min(*fixed, type->length - 1);
        for (std::uint32_t& place : pointer.places) place += type->first_scalar_of(part);
        type = &type->part(part);
        continue;
      }
      Value& choice = pointer.scalars[0];
      choice = pointer.places.size() == 1
                   ? index
                   : apply(Op::int_add, apply(Op::int_multiply, choice, graph_.bits(type->length)),
                           index);
      for (const std::uint32_t place : std::exchange(pointer.places, {})) {
        for (std::uint32_t part = 0; part < type->length; ++part) {
          pointer.places.push_back(place + type->first_scalar_of(part));
        }
      }
      type = &type->part(0);
    }
    pointer.type = chain.type;
    return pointer;
  }

  static Scalars load(const Item& pointer, const Scalars& memory) {
    Scalars scalars;
    for (std::uint32_t k = 0; k < pointer.type->part(0).scalar_count; ++k) {
      Scalars choices;
      for (const std::uint32_t place : pointer.places) choices.push_back(memory[place + k]);
      scalars.push_back(pick(pointer.scalars[0], choices));
    }
    return scalars;
  }

  void store(const Item& pointer, const Scalars& scalars, Scalars& memory) {
    for (std::uint32_t choice = 0; choice < pointer.places.size(); ++choice) {
      const Value is_chosen = pointer.places.size() == 1
                                  ? graph_.boolean(true)
                                  : apply(Op::int_equal, pointer.scalars[0], graph_.bits(choice));
      Value* target = &memory[pointer.places[choice]];
      for (std::size_t k = 0; k < scalars.size(); ++k) {
        target[k] = select(is_chosen, scalars[k], target[k]);
      }
    }
  }

  const Outline& outline_;
  Graph& graph_;
  std::vector<Item> items_;    // By id.
  std::vector<Id> variables_;  // By id: the one that a pointer leads into.
  std::vector<Id> outputs_;
  std::vector<std::optional<Way>> arrivals_;  // By block, until it has run.
  std::optional<Way> end_;
  int loop_depth_ = 0;
};

}  // namespace

void flatten(const Outline& outline, Fields writes, Graph& graph) {
  Flattener(outline, graph).run(writes);
}

}  // namespace daedal::effects::lowering

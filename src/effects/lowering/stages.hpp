// The stages from SPIR-V to a program.
#pragma once

#include "effects/lowering/graph.hpp"
#include "effects/lowering/outline.hpp"

namespace daedal::effects::lowering {

// Turns the function's control flow into masks, and its values and variables into scalars.
void flatten(const Outline& outline, Fields writes, Graph& graph);

// Copies a graph, and gives each read that has no level the slopes of its coordinates. Every value
// gets its slopes here; few of them turn out to be needed.
void add_slopes(const Graph& from, Graph& to);

// The nodes that the outputs need, in the order of running.
std::vector<NodeId> schedule(std::span<const Node> nodes);

// Lets a node do the work of an operand that nothing else reads, and takes that out of the order.
void fuse(std::span<Node> nodes, std::vector<NodeId>& order);

// Gives those nodes registers, and parts what is done once from what is done for each pixel.
Program assemble(std::span<const Node> nodes, std::span<const NodeId> order);

// Runs the stages. The outputs are the fields in `writes`, brought into their ranges. Refuses a
// program that would be too large.
inline Program lower(const Module& module, Fields writes) {
  Graph plain;
  flatten(Outline(module), writes, plain);
  Graph sloped;
  add_slopes(plain, sloped);
  std::vector<Node> nodes = std::move(sloped).take_nodes();
  std::vector<NodeId> order = schedule(nodes);
  fuse(nodes, order);
  return assemble(nodes, order);
}

}  // namespace daedal::effects::lowering

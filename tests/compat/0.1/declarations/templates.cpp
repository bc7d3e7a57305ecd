// Uses each template, and each class that users derive from. See any.hpp.
#include <daedal/daedal.hpp>
#include <daedal/maze.hpp>
#include <daedal/path.hpp>
#include <map>
#include <unordered_map>

#include "any.hpp"

namespace compat {

using namespace daedal;

struct Sound {};

void use_resource_templates() {
  using Path = std::filesystem::path;
  auto& resources = any<Resources&>();
  resources.register_type<Sound>({.name = "sound",
                                  .load = [](const Path&) { return Sound{}; },
                                  .save = [](const Sound&, const Path&) {},
                                  .disable = [](Sound&) {},
                                  .restore = [](Sound&) {}});
  gives<Handle<Sound>>(resources.create(Sound{}));
  gives<Handle<Sound>>(resources.create(Sound{}, "name"));
  gives<Resources::HandleOf<Sound>>(resources.load<Sound>("file"));
  gives<Texture>(resources.load<Texture>("file"));
  gives<Mesh>(any<const Resources&>().find<Mesh>("name"));
  gives<Sound&>(resources.get(Handle<Sound>{}));
  gives<bool>(any<const Resources&>().contains(Material{}));
  resources.save(Model{}, "file");
  resources.destroy(Target{});
  any<Engine&>().destroy(Effect{});
}

void use_other_templates() {
  gives<bool>(Node{} == Node{} || !Node{});
  gives<std::uint64_t>(Node{}.bits);
  std::map<Node, int>()[{}] = 1;
  std::unordered_map<Node, int>()[{}] = 1;
  any<Random&>().shuffle(any<std::span<int>>());
  gives<MessageArguments>({{"name", "text"}, {"number", 3}});
  gives<MaterialTexture>(Texture{});
  gives<std::runtime_error>(any<Error>());
}

// These compile only while no further function is pure.
struct LeastSolver : maze::Solver {
  std::optional<maze::Direction> next_move(maze::Cell, maze::Direction) override { return {}; }
} least_solver;

struct LeastStrategy : path::Strategy {
  std::string name() const override { return {}; }
  bool is_optimal() const override { return false; }
  void begin(path::Search&) override {}
  void step(path::Search&) override {}
} least_strategy;

}  // namespace compat

int main() {}

// The figure that stands for the walker: the mouse, or the user's model.
#pragma once

#include <daedal/scene.hpp>
#include <memory>
#include <string>

#include "maze/character/casting.hpp"
#include "maze/play/simulation.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::maze {

class Character {
 public:
  // An empty path is the mouse. The figure starts hidden.
  Character(Engine& engine, Scene& scene, const std::filesystem::path& file);

  // Shows it as the walker was a moment ago, after `seconds` of play. It keeps no time of its own,
  // so the user may advance the scene for their own models. It stands `setback` metres behind the
  // walker.
  void show(const Simulation& simulation, double seconds_ago, double seconds, float setback = 0);
  void hide();
  [[nodiscard]] bool is_mouse() const { return !loaded_; }

 private:
  void place(Model model);
  void cast_from_file();
  void follow_file();
  // Mixes a role into the pose, at so many plays into it.
  void mix_in(const std::optional<Role>& role, double plays, float weight);

  Engine* engine_;
  Scene* scene_;
  toolkit::OwnedResources owned_;
  std::string file_name_;
  Model loaded_;  // Null for the mouse.
  int times_reloaded_ = 0;
  // The model that is made from the loaded one.
  std::unique_ptr<toolkit::OwnedResources> stranger_;
  Casting casting_;
  Node stand_;  // On the floor under the walker, with +Z ahead.
  Node figure_;
};

}  // namespace daedal::maze

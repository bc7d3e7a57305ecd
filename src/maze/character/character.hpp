// The figure that stands for the walker: the mouse, or the user's model.
#pragma once

#include <daedal/scene.hpp>

#include "maze/character/casting.hpp"
#include "maze/play/simulation.hpp"
#include "maze/world/owned_resources.hpp"

namespace daedal::maze {

class Character {
 public:
  // An empty path is the mouse. The figure starts hidden.
  Character(Engine& engine, Scene& scene, const std::filesystem::path& file);

  // Shows it as the walker was a moment ago, after `seconds` of play. It keeps no time of its own,
  // so the user may advance the scene for their own models.
  void show(const Simulation& simulation, double seconds_ago, double seconds);
  void hide();

 private:
  // Mixes a role into the pose, at so many plays into it.
  void mix_in(const std::optional<Role>& role, double plays, float weight);

  Scene* scene_;
  OwnedResources owned_;
  Casting casting_;
  Node stand_;  // On the floor under the walker, with +Z ahead.
  Node figure_;
};

}  // namespace daedal::maze

// The tables of keys.
#include "display/keys.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace daedal::app {
namespace {

// Puts a message into the translators' template.
constexpr std::string_view translatable(std::string_view message) { return message; }

// Those of every replay, around a command's own.
std::vector<KeyHelp> replay_keys(std::vector<KeyHelp> keys) {
  keys.insert(keys.begin(),
              {{translatable("Space"), translatable("Pause")},
               {translatable("Left, Right"), translatable("One step back or on")},
               {translatable("R, Enter"), translatable("Start again, skip to the end")},
               {"-, =", translatable("Slower, faster")}});
  keys.insert(keys.end(), {{translatable("Drag, wheel"), translatable("Orbit, zoom")},
                           {translatable("Shift-drag, right drag"), translatable("Pan")}});
  return keys;
}

std::vector<KeyHelp> own_keys(std::string_view command) {
  if (command == "maze") {
    return {{"M, C", translatable("Own view, chase camera")},
            {"K, F", translatable("Sky camera, free camera")},
            {translatable("Space"), translatable("Autopilot on or off")},
            {translatable("W, A, S, D, arrows, mouse"), translatable("Steer")},
            {"P, N", translatable("Pause, new maze")},
            {"T", translatable("Ray tracing on or off")}};
  }
  if (command == "view") {
    return {{translatable("Drag, wheel"), translatable("Orbit, zoom")},
            {translatable("Shift-drag, right drag"), translatable("Pan")},
            {translatable("Enter"), translatable("Reset the camera")},
            {translatable("Left, Right"), translatable("Previous and next file")},
            {translatable("Up, Down"), translatable("Previous and next clip")},
            {translatable("Click"), translatable("Pick a node")},
            {translatable("Space, T"), translatable("Pause, turntable")}};
  }
  if (command == "terrain") {
    return {{"T, F, G", translatable("Tour, fly, go on foot")},
            {"W, A, S, D", translatable("Move")},
            {translatable("E, Q, Shift"), translatable("Rise, sink, hurry")},
            {translatable("Arrows, mouse"), translatable("Look around")}};
  }
  if (command == "path") {
    return replay_keys({{translatable("Up, Down"), translatable("Previous and next query")},
                        {translatable("Tab"), translatable("Next algorithm")}});
  }
  return replay_keys({{translatable("Up, Down"), translatable("Previous and next file")},
                      {"K, T, C", translatable("Sky, top and chase camera")}});
}

}  // namespace

std::vector<KeyHelp> keys_of(std::string_view command) {
  std::vector<KeyHelp> keys = own_keys(command);
  const bool captures_mouse = command == "maze" || command == "terrain";
  keys.insert(keys.end(),
              {{"B", translatable("Next back end")},
               {"F1, F2", translatable("Show or hide the keys, the display")},
               {"F3", translatable("Next language")},
               {"F11, F12", translatable("Fullscreen, screenshot")},
               {translatable("Escape"), captures_mouse ? translatable("Release the mouse, or quit")
                                                       : translatable("Quit")}});
  return keys;
}

std::string key_table(std::string_view command) {
  const std::vector<KeyHelp> keys = keys_of(command);
  std::size_t widest = 0;
  for (const KeyHelp& key : keys) widest = std::max(widest, key.keys.size());
  std::string table;
  for (const KeyHelp& key : keys)
    table += fmt::format("  {:{}}  {}\n", key.keys, widest, key.action);
  return table;
}

}  // namespace daedal::app

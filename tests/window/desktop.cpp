// Running Xvfb, openbox, xdotool and xwd.
#include "window/desktop.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <utility>

namespace daedal::test {
namespace {

std::string output_of(const std::vector<std::string>& command) {
  Process process(command);
  std::string output = process.read_all();
  if (const int status = process.wait(); status != 0) {
    throw std::runtime_error(fmt::format("`{}` ended with {}", fmt::join(command, " "), status));
  }
  return output;
}

// A server prints the number that it found free once it is ready.
std::string display_of(const Process& server) {
  const std::string number = server.read_line();
  if (number.empty()) throw std::runtime_error("Xvfb did not start; is it installed?");
  return ":" + number;
}

// An X window dump of 32-bit BGRX pixels, after a header of big-endian words and a palette.
Image decode_window_dump(const std::string& dump) {
  const auto byte = [&](std::size_t offset) { return static_cast<std::uint8_t>(dump.at(offset)); };
  const auto word = [&](std::size_t index) {
    int value = 0;
    for (std::size_t part = 0; part < 4; ++part) value = value * 256 + byte(index * 4 + part);
    return value;
  };
  enum { header_bytes = 0, width = 4, height = 5, row_bytes = 12, palette_entries = 19 };
  constexpr int palette_entry_bytes = 12;
  const int start = word(header_bytes) + word(palette_entries) * palette_entry_bytes;

  Image image({word(width), word(height)});
  for (int y = 0; y < image.size().height; ++y) {
    const int row = start + y * word(row_bytes);
    for (int x = 0; x < image.size().width; ++x) {
      image.at(x, y) = {byte(row + x * 4 + 2), byte(row + x * 4 + 1), byte(row + x * 4)};
    }
  }
  return image;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Desktop::Desktop(Size screen)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               fmt::format("{}x{}x24", screen.width, screen.height)}),
      display_("DISPLAY", display_of(server_)),
      window_manager_({"openbox", "--sm-disable", "--startup", "echo ready"}) {
  for (std::string line; line != "ready";) {
    line = window_manager_.read_line();
    if (line.empty()) throw std::runtime_error("openbox did not start; is it installed?");
  }
}

std::string Desktop::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  const std::string output = output_of(arguments);
  return output.substr(0, output.find('\n'));
}

std::string Desktop::find_window(const std::string& title) const {
  std::string window;
  const auto found = [&] {
    window = Process({"xdotool", "search", "--onlyvisible", "--name", title}).read_line();
    return !window.empty();
  };
  if (!eventually(found)) throw std::runtime_error("xdotool finds no window called " + title);
  return window;
}

Image Desktop::capture(const std::string& window) const {
  // xwd fails while the window manager is resizing the window or bringing it back.
  for (int tries_left = 100;; --tries_left) {
    try {
      return decode_window_dump(output_of({"xwd", "-silent", "-nobdrs", "-id", window}));
    } catch (const std::runtime_error&) {
      if (tries_left == 0) throw;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

}  // namespace daedal::test

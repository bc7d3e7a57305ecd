// An overlay on an empty scene, with a folder for its fonts.
#pragma once

#include <daedal/daedal.hpp>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "overlay/block_font.hpp"
#include "render/gpu/stage.hpp"
#include "support/support.hpp"

namespace daedal::test {

struct Page : Stage {
  explicit Page(Backend backend = Backend::native) : Stage(backend) { view.overlay = &overlay; }

  // Writes a file into a layer of its own.
  void mount_file(const std::string& name, std::string_view bytes) {
    const std::filesystem::path layer = folder / std::to_string(++layers);
    std::filesystem::create_directories((layer / name).parent_path());
    write_file(layer / name, bytes);
    engine.files().mount(layer);
  }

  // Each of these characters is then an em wide.
  void use_block_font() {
    mount_file("block.ttf", block_font(U" !(-5?abcdefא。「」一三二四"));
    overlay.set_font("block.ttf");
  }

  TemporaryFolder folder;
  int layers = 0;
  std::vector<std::string> font_errors;
  Overlay overlay{engine, {.on_font_error = [this](const Error& error) {
                    font_errors.emplace_back(error.what());
                  }}};
};

// Rows from the top: '#' for white, '.' for black and '+' for anything else.
inline std::vector<std::string> sketch_of(const Image& image) {
  std::vector<std::string> rows(image.size().height);
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < image.size().width; ++x) {
      const Pixel pixel = image.at(x, y);
      rows[y] += pixel == Pixel{255, 255, 255} ? '#' : pixel == Pixel{} ? '.' : '+';
    }
  }
  return rows;
}

}  // namespace daedal::test

#include "micromouse/robot.hpp"

#include <array>

namespace daedal::micromouse {

void add_robot(Blocks& blocks) {
  const glm::vec4 board = linear_color(0x0E8F4E);
  const glm::vec4 shell = linear_color(0xFFB300);
  const glm::vec4 rubber = linear_color(0x16171A);
  const glm::vec4 metal = linear_color(0xD5D9DE);
  const glm::vec4 lens = linear_color(0xFF3B30);

  constexpr std::array<glm::vec2, 8> board_outline{{{-0.18F, -0.27F},
                                                    {0.18F, -0.27F},
                                                    {0.23F, 0.1F},
                                                    {0.19F, 0.23F},
                                                    {0.08F, 0.31F},
                                                    {-0.08F, 0.31F},
                                                    {-0.19F, 0.23F},
                                                    {-0.23F, 0.1F}}};
  blocks.add_prism(board_outline, {0.04F, 0.065F, board});
  // An arrowhead, so that the heading shows from afar.
  constexpr std::array<glm::vec2, 5> shell_outline{
      {{-0.14F, -0.24F}, {0.14F, -0.24F}, {0.14F, 0.03F}, {0, 0.27F}, {-0.14F, 0.03F}}};
  blocks.add_prism(shell_outline, {0.065F, 0.17F, shell});
  blocks.add_box({0, -0.09F}, {0.065F, 0.065F}, {0.17F, 0.19F, metal, rubber});

  for (const float side : {-1.0F, 1.0F}) {
    blocks.add_wheel({side * 0.21F, -0.08F}, 0.125F, 0.085F, rubber, metal);
    blocks.add_box({side * 0.1F, 0.24F}, {0.02F, 0.035F}, {0.065F, 0.105F, lens, rubber});
    blocks.add_box({side * 0.17F, 0.15F}, {0.035F, 0.02F}, {0.065F, 0.105F, lens, rubber});
  }
}

}  // namespace daedal::micromouse

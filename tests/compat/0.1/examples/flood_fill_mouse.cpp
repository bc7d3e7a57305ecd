// A micromouse program. It speaks the mms protocol, and needs nothing of Daedal:
//
//   daedal mouse japan.txt --show -- build/bin/example-flood_fill_mouse
//
// It takes unseen walls to be open, and always steps towards its target by the flood of distances
// that this gives. It goes to the centre and back until it has seen all of a shortest route, and
// then races along that.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int unreached = 1 << 30;

// Reading flushes the output, since the two streams are tied.
std::string ask(const std::string& command) {
  std::cout << command << '\n';
  std::string reply;
  if (!(std::cin >> reply)) std::exit(EXIT_FAILURE);
  return reply;
}

// Cells are numbered row by row from the south-west, and ways clockwise from north.
class Mouse {
 public:
  void run() {
    const int left = (width_ - 1) / 2;
    const int right = width_ / 2;
    const int below = (height_ - 1) / 2 * width_;
    const int above = height_ / 2 * width_;
    const std::vector<int> goals{below + left, below + right, above + left, above + right};
    do {
      if (!search(goals) || !search({0})) return;
      flood(goals);
    } while (!has_seen_route());
    race();
  }

 private:
  [[nodiscard]] std::string name_of(int cell) const {
    return std::to_string(cell % width_) + ' ' + std::to_string(cell / width_);
  }

  // The next cell, or -1 beyond the edge.
  [[nodiscard]] int beyond(int cell, int way) const {
    const int x = cell % width_ + int{way == 1} - int{way == 3};
    const int y = cell / width_ + int{way == 0} - int{way == 2};
    return x < 0 || y < 0 || x >= width_ || y >= height_ ? -1 : y * width_ + x;
  }

  [[nodiscard]] bool is_open(int cell, int way) const {
    return !walls_[cell][way] && beyond(cell, way) >= 0;
  }

  void look_around() {
    if (seen_[cell_]) return;
    seen_[cell_] = true;
    std::cout << "setColor " << name_of(cell_) << " B\n";
    constexpr std::array sensors{"wallFront", "wallRight", "wallBack", "wallLeft"};
    for (int turn = 0; turn < 4; ++turn) {
      if (ask(sensors[turn]) != "true") continue;
      const int way = (facing_ + turn) % 4;
      walls_[cell_][way] = true;
      if (beyond(cell_, way) >= 0) walls_[beyond(cell_, way)][(way + 2) % 4] = true;
      std::cout << "setWall " << name_of(cell_) << ' ' << "nesw"[way] << '\n';
    }
  }

  // Numbers each cell with its distance from the targets, and shows the numbers that changed.
  void flood(std::vector<int> queue) {
    const std::vector<int> before = distances_;
    std::ranges::fill(distances_, unreached);
    for (const int cell : queue) distances_[cell] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (int way = 0; way < 4; ++way) {
        const int next = beyond(queue[i], way);
        if (!is_open(queue[i], way) || distances_[next] != unreached) continue;
        distances_[next] = distances_[queue[i]] + 1;
        queue.push_back(next);
      }
    }
    for (int cell = 0; cell < width_ * height_; ++cell) {
      if (distances_[cell] == before[cell]) continue;
      const std::string text =
          distances_[cell] == unreached ? "" : std::to_string(distances_[cell]);
      std::cout << "setText " << name_of(cell) << ' ' << text << '\n';
    }
  }

  [[nodiscard]] bool leads_downhill(int cell, int way) const {
    return is_open(cell, way) && distances_[beyond(cell, way)] < distances_[cell];
  }

  // Straight on where it can.
  [[nodiscard]] int way_downhill(int cell, int facing) const {
    for (const int turn : {0, 1, 3}) {
      if (leads_downhill(cell, (facing + turn) % 4)) return (facing + turn) % 4;
    }
    return (facing + 2) % 4;
  }

  [[nodiscard]] bool has_seen_route() const {
    for (int cell = cell_, way = facing_; distances_[cell] > 0; cell = beyond(cell, way)) {
      if (!seen_[cell]) return false;
      way = way_downhill(cell, way);
    }
    return true;
  }

  void face_downhill() {
    const int way = way_downhill(cell_, facing_);
    const int turn = (way - facing_ + 4) % 4;
    if (turn == 2) ask("turnRight");
    if (turn != 0) ask(turn == 3 ? "turnLeft" : "turnRight");
    facing_ = way;
  }

  // Returns false if the targets are walled off.
  bool search(const std::vector<int>& targets) {
    for (;;) {
      look_around();
      flood(targets);
      if (distances_[cell_] == 0 || distances_[cell_] == unreached) return distances_[cell_] == 0;
      face_downhill();
      ask("moveForward");
      cell_ = beyond(cell_, facing_);
    }
  }

  // One command for each straight, which scores better than single steps.
  void race() {
    while (distances_[cell_] > 0) {
      face_downhill();
      int length = 0;
      for (; leads_downhill(cell_, facing_); ++length) {
        std::cout << "setColor " << name_of(cell_) << " G\n";
        cell_ = beyond(cell_, facing_);
      }
      ask("moveForward " + std::to_string(length));
    }
  }

  int width_ = std::stoi(ask("mazeWidth"));
  int height_ = std::stoi(ask("mazeHeight"));
  std::vector<std::array<bool, 4>> walls_ = std::vector<std::array<bool, 4>>(width_ * height_);
  std::vector<bool> seen_ = std::vector<bool>(walls_.size());
  std::vector<int> distances_ = std::vector<int>(walls_.size(), unreached);
  int cell_ = 0;
  int facing_ = 0;
};

}  // namespace

int main() { Mouse().run(); }

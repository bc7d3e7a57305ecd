// Writes a picture of an overlay: a panel with wrapped text in three scripts, an image and a bar.
//
// Usage: example-caption [FILE.png]
#include <cstdio>
#include <daedal/daedal.hpp>

namespace {

daedal::Texture create_chequers(daedal::Engine& engine) {
  daedal::Image image({6, 6}, {255, 255, 255});
  for (int y = 0; y < 6; ++y) {
    for (int x = y % 2; x < 6; x += 2) image.at(x, y) = {90, 90, 90};
  }
  return engine.create(image, {.filter = daedal::Filter::nearest});
}

}  // namespace

int main(int argc, char** argv) try {
  daedal::Engine engine;
  daedal::Scene scene(engine);
  daedal::Overlay overlay(engine);
  overlay.set_scale(2);  // In a window: `window.scale()`.

  const glm::vec4 amber{1.0F, 0.55F, 0.1F, 1.0F};
  const daedal::Text body{.text =
                              "Lines wrap at the box's width, and each paragraph starts on the "
                              "side that its language reads from.\n"
                              "اضغط F1 لعرض المساعدة (أو Esc للخروج).\n"
                              "מצאת 3 מתוך 12 מפתחות!",
                          .position = {120, 76},
                          .width = 320};
  const float bar_top = body.position.y + overlay.measure(body).y + 14;
  overlay.add(daedal::Rectangle{{20, 20}, {440, bar_top + 8}, {0, 0, 0, 0.8F}, 12});
  overlay.add(daedal::Sprite{create_chequers(engine), {40, 40}, {60, 60}, amber, 8});
  overlay.add(daedal::Text{.text = "Daedal", .position = {120, 36}, .size = 26, .color = amber});
  overlay.add(body);
  overlay.add(daedal::Rectangle{{120, bar_top}, {320, 8}, {1, 1, 1, 0.1F}, 4});
  overlay.add(daedal::Rectangle{{120, bar_top}, {200, 8}, amber, 4});

  const char* file = argc > 1 ? argv[1] : "daedal-caption.png";
  const daedal::View view{.background = {0.1F, 0.2F, 0.35F}, .overlay = &overlay};
  engine.render_image(scene, view, {960, 480}).save(file);
  std::printf("Wrote %s\n", file);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

// Small meshes, pictures and views that tests build scenes from.
#pragma once

#include <daedal/daedal.hpp>

namespace daedal::test {

// From -1 to 1 in x and y, facing +Z, with one whole texture on it. It is a grid of `cells` squared
// quads, so that a test can choose between large and small triangles.
Mesh make_square(Engine& engine, int cells = 1, glm::vec2 first_uv = {0, 0},
                 glm::vec2 last_uv = {1, 1});

// Of radius 1, with normals, texture coordinates and vertex colours.
Mesh make_ball(Engine& engine, int rings);

// Every channel at random, alpha too.
Image noise_image(Size size, std::uint64_t seed);

// Looks at the square from +Z so that it just fills a square picture; no tone mapping.
View square_view();

// The opaque sRGB pixel for a linear colour, by the standard's formula.
Pixel pixel_of(const glm::vec3& linear);

}  // namespace daedal::test

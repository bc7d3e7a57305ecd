// The whole engine in one include. Windows (window.hpp) and the maze (maze.hpp) are separate
// libraries with their own headers.
#pragma once

#include <daedal/batch.hpp>
#include <daedal/camera.hpp>
#include <daedal/effect.hpp>
#include <daedal/engine.hpp>
#include <daedal/error.hpp>
#include <daedal/file.hpp>
#include <daedal/files.hpp>
#include <daedal/grey_image.hpp>
#include <daedal/handle.hpp>
#include <daedal/image.hpp>
#include <daedal/input.hpp>
#include <daedal/light.hpp>
#include <daedal/material.hpp>
#include <daedal/math.hpp>
#include <daedal/mesh.hpp>
#include <daedal/model.hpp>
#include <daedal/overlay.hpp>
#include <daedal/pack.hpp>
#include <daedal/post_effects.hpp>
#include <daedal/ray.hpp>
#include <daedal/resources.hpp>
#include <daedal/scene.hpp>
#include <daedal/translation.hpp>
#include <daedal/version.hpp>

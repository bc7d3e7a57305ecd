// The whole engine in one include (CMake target `daedal::daedal`). The headers of windows, mazes,
// terrain and paths belong to further libraries, and each names its own target.
//
// These rules hold in every header, wherever a declaration does not say otherwise:
//
// Units    Metres, seconds, radians, and linear colours. +Y is up, and cameras look along -Z.
//          Pictures count pixels from the top left. A quaternion may have any length but 0.
// Errors   A failure throws `Error`; error.hpp tells which kind to expect.
// Threads  One thread at a time uses an engine, with its scenes, overlays and window. Callbacks run
//          on that thread. Engines share nothing. Any thread may call a free function, and many may
//          read one value, such as an `Image`, at once.
// Lives    A span or a string view in an argument need last only until the call returns. An engine
//          or a scene that a constructor takes must outlive what is made, and not be moved
//          meanwhile. What has been moved from may only be assigned to or destroyed.
// Structs  A `...Desc` describes what is made or done, and `...Options` how a file is read. Name
//          the fields that you set, in the order in which they stand; later releases append more.
// Verbs    `create` makes from memory, `load` and `save` use a file, and `decode` and `encode` its
//          bytes. Only `Pack::create` writes a file, as `daedal pack create` does.
//
// docs/compatibility.md says what later releases keep.
#pragma once

#include <daedal/batch.hpp>
#include <daedal/camera.hpp>
#include <daedal/comparison.hpp>
#include <daedal/effect.hpp>
#include <daedal/engine.hpp>
#include <daedal/error.hpp>
#include <daedal/files.hpp>
#include <daedal/handle.hpp>
#include <daedal/image.hpp>
#include <daedal/input.hpp>
#include <daedal/light.hpp>
#include <daedal/material.hpp>
#include <daedal/math.hpp>
#include <daedal/mesh.hpp>
#include <daedal/model.hpp>
#include <daedal/npy.hpp>
#include <daedal/overlay.hpp>
#include <daedal/pack.hpp>
#include <daedal/post_effects.hpp>
#include <daedal/ray.hpp>
#include <daedal/resources.hpp>
#include <daedal/scene.hpp>
#include <daedal/shape.hpp>
#include <daedal/translation.hpp>
#include <daedal/version.hpp>

#include "frame/post_planner.hpp"

#include <algorithm>
#include <bit>
#include <glm/gtc/quaternion.hpp>

#include "core/fail.hpp"
#include "frame/placement.hpp"

namespace daedal {
namespace {

// The CPU keeps about a hundred bytes for each.
constexpr std::int64_t max_post_pixels = std::int64_t{1} << 26;

// From the camera's space with y down and z ahead, to (x w, y w, 0, w) in pixels.
glm::dmat4 place_from_eye(const Camera& camera, Size size) {
  const glm::dvec2 half = glm::dvec2(size.width, size.height) / 2.0;
  const glm::dmat4 to_pixels({half.x, 0, 0, 0}, {0, -half.y, 0, 0}, {0, 0, 0, 0}, {half, 0, 1});
  glm::dmat4 flip(1.0);
  flip[1][1] = flip[2][2] = -1;
  return to_pixels * ViewGeometry(camera, size).projection() * flip;
}

// From that space to positions.
glm::dmat4 position_from_eye(const Camera& camera, const glm::vec3& origin) {
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(camera.rotation)));
  glm::dmat4 matrix(glm::dmat3(axes[0], -axes[1], -axes[2]));
  matrix[3] = {glm::dvec3(camera.position) - glm::dvec3(origin), 1};
  return matrix;
}

void describe_cameras(const View& view, const ViewSnapshot& picture, PostNumbers& numbers) {
  const Camera& camera = view.camera;
  const bool perspective = camera.orthographic_height == 0;
  const glm::dmat4 projection = ViewGeometry(camera, picture.size).projection();
  numbers.perspective = perspective ? 1 : 0;
  numbers.depth_terms = perspective ? glm::dvec4(projection[3][2], 0, projection[2][2], 1)
                                    : glm::dvec4(projection[3][2], -1, projection[2][2], 0);

  const glm::dmat4 to_place = place_from_eye(camera, picture.size);
  const glm::dvec2 axis_place(to_place[perspective ? 2 : 3]);
  const glm::dvec2 pixel_size(1 / to_place[0][0], 1 / to_place[1][1]);
  numbers.axis_place = axis_place;
  numbers.pixel_size = pixel_size;
  const glm::dmat4 to_position = position_from_eye(camera, picture.origin);
  numbers.up = glm::transpose(to_position)[1];

  glm::dmat4 from_place(1.0);
  from_place[0][0] = pixel_size.x;
  from_place[1][1] = pixel_size.y;
  from_place[perspective ? 2 : 3] -= glm::dvec4(axis_place * pixel_size, 0, 0);
  const Camera previous = view.previous_camera.value_or(camera);
  const glm::dmat4 previous_place_of = place_from_eye(previous, picture.size) *
                                       glm::inverse(position_from_eye(previous, picture.origin));
  numbers.previous_place_of = previous_place_of;
  numbers.to_previous_place = previous_place_of * to_position * from_place;
}

void describe_effects(const View& view, Size size, PostPlan& plan) {
  PostNumbers& numbers = plan.numbers;
  const DepthOfField& lens = view.depth_of_field;
  const double focus = lens.focus_distance;
  const double texel_in_focus = 2.0 * numbers.pixel_size.y * (numbers.perspective > 0 ? focus : 1);
  const double radius = lens.aperture / 2.0 / texel_in_focus;
  numbers.blur_at_infinity = static_cast<float>(radius);
  numbers.blur_by_nearness = static_cast<float>(radius * focus);
  numbers.streak_share = view.shutter / 2;

  if (view.bloom.strength > 0) {
    // The last level has about a dozen rows, so that the glow looks the same at any size.
    const auto octaves = static_cast<int>(std::bit_width(unsigned(size.height) * 3 / 2));
    plan.bloom_levels = std::clamp(octaves - 5, 2, post::max_bloom_levels);
    numbers.bloom_threshold = view.bloom.threshold;
    numbers.bloom_per_level = view.bloom.strength / static_cast<float>(plan.bloom_levels);
  }

  // This much makes the crease between a floor and a wall lose about half of its light.
  constexpr float crease_gain = 4.0F;
  numbers.occlusion_gain = view.ambient_occlusion.strength * crease_gain / post::occlusion_taps;
  numbers.occlusion_radius = view.ambient_occlusion.radius;
  numbers.max_occlusion_pixels = static_cast<float>(size.height) / 4;
}

bool has_previous_pose(const Instance& instance) {
  const Pose& before = instance.previous_pose;
  return !before.empty() && before.joints.size() == instance.pose.joints.size() &&
         before.morph_weights.size() == instance.pose.morph_weights.size() &&
         (before.joints != instance.pose.joints ||
          before.morph_weights != instance.pose.morph_weights);
}

Draw as_it_was(const Draw& draw, const Instance& instance, const glm::vec3& origin) {
  Draw before = draw;
  const glm::mat4 model = relative_to(instance.previous_world, origin);
  before.model = Placement{instance, draw.instance, *draw.mesh, model, {}}.draw().model;
  if (has_previous_pose(instance)) before.pose = &instance.previous_pose;
  return before;
}

// Whether a surface hides what lies behind it, where its alpha allows.
bool is_a_body(const Surface& surface) {
  const PassState& pass = surface.pass;
  return !pass.is_overlay && pass.depth_test == DepthTest::visible &&
         (pass.blend == Blend::alpha || pass.blend == Blend::none);
}

void list_guide_draws(const ViewSnapshot& picture, std::span<const Instance> instances,
                      SurfaceCache& surfaces, Arena& arena, PostPlan& plan) {
  const std::size_t most =
      picture.opaque.size() + picture.refracting.size() + picture.blended.size();
  const std::span<Draw> draws = arena.allocate<Draw>(most);
  const std::span<Draw> previous = arena.allocate<Draw>(most);
  std::size_t count = 0;
  for (const std::span<const Draw> list : {picture.opaque, picture.refracting, picture.blended}) {
    for (const Draw& draw : list) {
      const Instance& instance = instances[draw.instance];
      const bool moves = plan.has_motion() &&
                         (instance.previous_world != instance.world || has_previous_pose(instance));
      if (!moves && !draw.surface->has(feature::blend)) continue;
      if (draw.mesh->primitive != Primitive::triangle || !is_a_body(*draw.surface)) continue;
      SurfaceForms forms{*draw.surface, true};
      Draw outline = draw;
      outline.surface = surfaces.truth(forms, *draw.mesh);
      outline.changes = {};
      if (outline.surface == nullptr) continue;
      previous[count] = moves ? as_it_was(outline, instance, picture.origin) : outline;
      draws[count++] = outline;
    }
  }
  plan.guide.opaque = draws.first(count);
  plan.previous_draws = previous.first(count);
}

}  // namespace

const PostPlan* plan_post_effects(const View& view, const ViewSnapshot& picture,
                                  std::span<const Instance> instances, SurfaceCache& surfaces,
                                  Arena& arena) {
  if (view.depth_of_field.aperture == 0 && view.shutter == 0 && view.bloom.strength == 0 &&
      view.ambient_occlusion.strength == 0) {
    return nullptr;
  }
  const Size size = picture.size;
  if (std::int64_t{size.width} * size.height > max_post_pixels) {
    fail(ErrorKind::limit, "a picture with post effects can have at most {} pixels, not {}x{}",
         max_post_pixels, size.width, size.height);
  }
  PostPlan& plan = arena.copy(PostPlan{});
  describe_cameras(view, picture, plan.numbers);
  describe_effects(view, size, plan);
  if (!plan.needs_depth()) return plan.has_bloom() ? &plan : nullptr;
  plan.guide = ViewGeometry(view.camera, size).empty_view(ViewKind::ground_truth, *picture.target);
  constexpr auto many = static_cast<int>(sample_offsets.size());
  plan.guide.samples = view.samples >= many ? many : 1;
  list_guide_draws(picture, instances, surfaces, arena, plan);
  return &plan;
}

}  // namespace daedal

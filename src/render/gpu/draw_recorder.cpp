// Resolving each draw's pipeline and resources, and staging its uniforms.
#include "render/gpu/draw_recorder.hpp"

#include <algorithm>
#include <utility>

#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

bool can_occlude(const Draw& draw) {
  return !draw.surface->has(feature::cutout) && draw.mesh->primitive == Primitive::triangle;
}

// The first draw, with those after it that one call can draw as its instances.
std::span<const Draw> first_run(std::span<const Draw> draws, const DeviceInfo& device) {
  // Fewer do not repay a pipeline of their own.
  constexpr std::size_t fewest_instances = 4;
  // A software driver saves a call's cost, but pays for the array at each vertex.
  constexpr std::uint32_t most_indices_in_software = 3 * 1024;
  const Draw& first = draws.front();
  if (device.is_software && first.mesh->parts[first.part].index_count > most_indices_in_software) {
    return draws.first(1);
  }
  const auto is_alike = [&first](const Draw& draw) {
    return draw.mesh == first.mesh && draw.part == first.part && draw.surface == first.surface &&
           draw.mirrored == first.mirrored && draw.pose == nullptr;
  };
  draws = draws.first(std::min(draws.size(), max_instances));
  const std::size_t count = std::ranges::find_if_not(draws, is_alike) - draws.begin();
  return draws.first(count < fewest_instances ? 1 : count);
}

}  // namespace

void DrawRecorder::begin_frame(std::span<const Instance> instances) {
  instances_ = instances;
  poses_.begin_frame(instances.size());
}

void DrawRecorder::record(std::span<const Draw> draws, const ListVariant& list) {
  CommandList& commands = recording_.commands;
  std::optional<Variant> bound;
  const EffectResource* bound_program = nullptr;
  const MeshCopy* bound_mesh = nullptr;
  const Surface* bound_surface = nullptr;
  for (std::span<const Draw> run; !draws.empty(); draws = draws.subspan(run.size())) {
    run = first_run(draws, recording_.device.info());
    const Draw& draw = run.front();
    if (list.output == Output::occluder && !can_occlude(draw)) continue;
    const MeshCopy& mesh = prepare_geometry(*draw.mesh);
    Variant variant(draw, mesh.bending, list, recording_.device.info());
    variant.is_instanced = run.size() > 1;
    const BoundEffect* effect = draw.surface->effect;
    const EffectResource* program = variant.effect.is_present ? effect->resource : nullptr;
    if (bound != variant || bound_program != program) {
      commands.add(command::BindPipeline{&recording_.pipelines.surface(variant, effect)});
      bound = variant;
      bound_program = program;
      bound_surface = nullptr;  // Its textures may have other samplers now.
    }
    if (std::exchange(bound_mesh, &mesh) != &mesh) commands.add(command::BindGeometry{&mesh});
    const bool reads_material = list.output == Output::color || variant.has(feature::cutout);
    if (reads_material && std::exchange(bound_surface, draw.surface) != draw.surface) {
      bind_material(*draw.surface, variant);
    }
    if (draw.pose != nullptr) bind_pose(draw, mesh);

    bind_objects(run);
    const MeshPart& part = draw.mesh->parts[draw.part];
    commands.add(command::DrawIndexed{part.first_index, part.index_count, draw.mirrored,
                                      static_cast<std::uint32_t>(run.size())});
  }
}

// A dynamic mesh joins the stream once in each frame that draws it, whether it changed or not, so
// that nothing in the ring buffer has to outlive its frame.
const MeshCopy& DrawRecorder::prepare_geometry(const MeshResource& mesh) {
  MeshCopy& copy = upload_mesh(recording_.device, mesh, recording_.scratch);
  const std::uint64_t frame = recording_.stream.frame_number();
  if (mesh.dynamic && std::exchange(copy.staged_in_frame, frame) != frame) {
    copy.stage(mesh, recording_.stream.geometry());
  }
  return copy;
}

void DrawRecorder::bind_mirror(const Mirror& mirror, ByteRange& uniforms) {
  recording_.stream.extend(uniforms, MirrorUniforms(mirror));
  const MirrorCanvases& canvases = recording_.mirrors;
  recording_.commands.add(
      command::BindTexture{SamplerSlot::mirror_colors, canvases.drawn_colors.at(mirror.number)});
  if (!mirror.is_bent) return;
  recording_.commands.add(
      command::BindTexture{SamplerSlot::mirror_depths, canvases.drawn_depths.at(mirror.number)});
}

void DrawRecorder::bind_material(const Surface& surface, const Variant& variant) {
  const TexturePlan& plan = variant.textures;
  ByteRange uniforms =
      recording_.stream.add(MaterialUniforms(surface, plan), MaterialUniforms::size(plan));
  if (variant.has(feature::waves)) recording_.stream.extend(uniforms, WaveUniforms(*surface.waves));
  if (variant.has(feature::mirror)) bind_mirror(*surface.mirror, uniforms);
  if (variant.effect.is_present) {
    recording_.stream.extend_by_each<glm::vec4>(uniforms, surface.effect->rows);
    bind_effect_textures(*surface.effect, variant);
  }
  recording_.commands.add(command::BindUniforms{UniformSlot::material, uniforms});
  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    if (!plan.has(slot)) continue;
    const Sampled& texture = texture_copy(recording_.device, *surface.textures.at(slot).texture);
    recording_.commands.add(
        command::BindTexture{material_sampler(plan.sampler.at(slot)), &texture});
  }
}

void DrawRecorder::bind_effect_textures(const BoundEffect& effect, const Variant& variant) {
  std::size_t sampler = variant.textures.sampler_count;
  for (std::size_t number = 0; number < effects::max_textures; ++number) {
    if ((variant.effect.textures >> number & 1U) == 0) continue;
    const Sampled& texture = texture_copy(recording_.device, *effect.textures.at(number));
    recording_.commands.add(command::BindTexture{material_sampler(sampler++), &texture});
  }
}

void DrawRecorder::bind_objects(std::span<const Draw> run) {
  const auto uniforms_of = [this](const Draw& draw) {
    return ObjectUniforms(draw, instances_[draw.instance].id);
  };
  FrameStream& stream = recording_.stream;
  ByteRange block = stream.add(uniforms_of(run.front()));
  for (const Draw& draw : run.subspan(1)) stream.extend(block, uniforms_of(draw));
  if (run.size() > 1) block = stream.widened(block, max_instances * sizeof(ObjectUniforms));
  recording_.commands.add(command::BindUniforms{UniformSlot::object, block});
}

void DrawRecorder::bind_pose(const Draw& draw, const MeshCopy& mesh) {
  CommandList& commands = recording_.commands;
  commands.add(command::BindUniforms{UniformSlot::pose, poses_.uniforms(draw, mesh)});
  commands.add(command::BindTable{SamplerSlot::mesh_table, mesh.buffer.get()});
}

}  // namespace daedal::gpu

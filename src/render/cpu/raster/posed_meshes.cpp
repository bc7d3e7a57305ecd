#include "render/cpu/raster/posed_meshes.hpp"

#include <algorithm>
#include <cstring>

#include "render/cpu/shading_context.hpp"
#include "scene/blended_joints.hpp"

namespace daedal::cpu {

void PosedMeshes::begin_frame(const FrameSnapshot& frame) {
  arena_.reset();
  waiting_.clear();
  const auto for_each_posed = [&frame](auto visit) {
    for (const ViewSnapshot& view : frame.views) {
      for (const std::span<const Draw> draws : {view.opaque, view.refracting, view.blended}) {
        for (const Draw& draw : draws) {
          if (draw.pose != nullptr) visit(draw);
        }
      }
    }
  };
  for_each_posed([&](const Draw& draw) {
    if (by_instance_.size() < frame.instances.size())
      by_instance_.resize(2 * frame.instances.size());
    by_instance_[draw.instance] = {};
  });
  for_each_posed([this](const Draw& draw) {
    by_instance_[draw.instance].needs_tangents |=
        wants_tangents(*draw.surface) && !draw.mesh->tangents.empty();
  });
}

VertexArrays PosedMeshes::vertices_of(const Draw& draw, const MeshletSet& set) {
  if (draw.pose == nullptr || set.sources.empty()) return set.vertices();
  Row& row = by_instance_[draw.instance];
  if (row.posed == nullptr || row.posed->set != &set) {
    row.posed = &add(draw, set, row.needs_tangents);
  }
  return row.posed->vertices();
}

const PosedMeshes::Posed& PosedMeshes::add(const Draw& draw, const MeshletSet& set,
                                           bool with_tangents) {
  const std::vector<glm::mat4x3>& pose = draw.pose->joints;
  const std::span<glm::mat4> joints = arena_.allocate<glm::mat4>(pose.size());
  widen_joints(pose, joints);
  const std::size_t count = set.sources.size();
  const Posed& posed =
      arena_.copy(Posed{&draw, &set, joints.data(), arena_.allocate<glm::vec4>(count).data(),
                        arena_.allocate<glm::vec4>(count).data(),
                        with_tangents ? arena_.allocate<glm::vec4>(count).data() : nullptr});
  for (std::size_t first = 0; first < count; first += skinning_run) {
    waiting_.push_back({&posed, first, std::min(count, first + skinning_run)});
  }
  return posed;
}

void PosedMeshes::bend_waiting(ThreadPool& threads) {
  if (waiting_.empty()) return;
  threads.run(static_cast<std::uint32_t>(waiting_.size()), [this](std::uint32_t number) {
    const Job& job = waiting_[number];
    const Draw& draw = *job.posed->draw;
    const bool skinned = !draw.pose->joints.empty() && !draw.mesh->joints.empty();
    const bool morphed = !skinned || !draw.pose->morph_weights.empty();
    if (morphed) {
      morph(job);
    } else {
      warm_up(job);
    }
    if (skinned) skin(job, morphed ? job.posed->vertices() : job.posed->set->vertices());
  });
  waiting_.clear();
}

// Skinning writes in no order, which is slow unless the memory is in cache by then.
void PosedMeshes::warm_up(const Job& job) {
  for (glm::vec4* out :
       {job.posed->positions_and_u, job.posed->normals_and_v, job.posed->tangents}) {
    if (out != nullptr)
      std::memset(static_cast<void*>(out + job.first), 0,
                  (job.end - job.first) * sizeof(glm::vec4));
  }
}

void PosedMeshes::morph(const Job& job) {
  const auto& [draw, set, joints, positions, normals, tangents] = *job.posed;
  const auto start = [&job](const std::vector<glm::vec4>& rest, glm::vec4* out) {
    if (out != nullptr) std::copy_n(&rest[job.first], job.end - job.first, out + job.first);
  };
  start(set->positions_and_u, positions);
  start(set->normals_and_v, normals);
  start(set->tangents, tangents);

  const std::vector<std::uint32_t>& sources = set->sources;
  const auto shift = [&](const std::vector<glm::vec3>& offsets, float weight, glm::vec4* out) {
    if (offsets.empty() || out == nullptr) return;
    for (std::size_t i = job.first; i < job.end; ++i) {
      out[i] += glm::vec4(offsets[sources[i]] * weight, 0.0F);
    }
  };
  for (std::size_t number = 0; number < draw->pose->morph_weights.size(); ++number) {
    const float weight = draw->pose->morph_weights[number];
    if (weight == 0) continue;
    const MeshMorph& target = draw->mesh->morph_targets[number];
    shift(target.positions, weight, positions);
    shift(target.normals, weight, normals);
    shift(target.tangents, weight, tangents);
  }
}

void PosedMeshes::skin(const Job& job, const VertexArrays from) {
  const auto [draw, set, joints, positions, normals, tangents] = *job.posed;
  const std::span<const glm::u16vec4> influences = draw->mesh->joints;
  const glm::vec4* weights = draw->mesh->weights.data();
  const std::uint32_t* sources = set->sources.data();
  const std::size_t set_size = draw->mesh->positions.size();
  const std::size_t first = job.first;
  BlendedJoints blend;
  for (const SkinningStep step : std::span(set->skinning_order).subspan(first, job.end - first)) {
    const std::size_t i = first + step.vertex;
    if (step.has_new_joints) {
      blend = {};
      for (std::size_t at = sources[i]; at < influences.size(); at += set_size) {
        blend.add(joints, influences[at], weights[at]);
      }
    }
    blend.move(from.positions_and_u[i], positions[i]);
    blend.turn(from.normals_and_v[i], normals[i]);
    if (tangents != nullptr) blend.turn(from.tangents[i], tangents[i]);
  }
}

}  // namespace daedal::cpu

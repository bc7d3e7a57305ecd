#include "render/cpu/raster/posed_meshes.hpp"

#include <algorithm>

namespace daedal::cpu {
namespace {

constexpr std::size_t vertices_per_job = 2048;

// GCC and Clang make one SSE or NEON instruction of each operation on these.
using Column = float __attribute__((vector_size(16), aligned(4), may_alias));

const Column* columns_of(const glm::mat4& matrix) {
  return reinterpret_cast<const Column*>(&matrix);
}

// The weighted sum of the matrices that move one vertex.
struct BlendedJoints {
  void add(const glm::mat4& joint, float weight) {
    const Column* columns = columns_of(joint);
    x += columns[0] * weight;
    y += columns[1] * weight;
    z += columns[2] * weight;
    origin += columns[3] * weight;
  }

  // Keeps the fourth number, for which the joints' last row is 0.
  void move(const glm::vec4& value, const Column& offset, glm::vec4& out) const {
    *reinterpret_cast<Column*>(&out) =
        x * value.x + y * value.y + z * value.z + (offset + Column{0, 0, 0, value.w});
  }

  Column x{};
  Column y{};
  Column z{};
  Column origin{};
};

}  // namespace

void PosedMeshes::begin_frame(std::size_t instance_count) {
  ++frame_;
  arena_.reset();
  waiting_.clear();
  instance_count_ = instance_count;
}

VertexArrays PosedMeshes::vertices_of(const Draw& draw, const MeshletSet& set) {
  if (draw.pose == nullptr || set.sources.empty()) return set.vertices();
  if (by_instance_.size() < instance_count_) by_instance_.resize(2 * instance_count_);
  Row& row = by_instance_[draw.instance];
  if (row.frame != frame_) row = {frame_, &add(draw, set)};
  return row.posed->vertices();
}

const PosedMeshes::Posed& PosedMeshes::add(const Draw& draw, const MeshletSet& set) {
  const std::vector<glm::mat4x3>& pose = draw.pose->joints;
  const std::span<glm::mat4> joints = arena_.allocate<glm::mat4>(pose.size());
  for (std::size_t i = 0; i < pose.size(); ++i) {
    for (int column = 0; column < 4; ++column) joints[i][column] = {pose[i][column], 0.0F};
  }
  const std::size_t count = set.sources.size();
  const Posed& posed =
      arena_.copy(Posed{&draw, &set, joints.data(), arena_.allocate<glm::vec4>(count).data(),
                        arena_.allocate<glm::vec4>(count).data(),
                        arena_.allocate<glm::vec4>(set.tangents.size()).data()});
  for (std::size_t first = 0; first < count; first += vertices_per_job) {
    waiting_.push_back({&posed, first, std::min(count, first + vertices_per_job)});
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
    if (morphed) morph(job);
    if (skinned) skin(job, morphed ? job.posed->vertices() : job.posed->set->vertices());
  });
  waiting_.clear();
}

void PosedMeshes::morph(const Job& job) {
  const auto& [draw, set, joints, positions, normals, tangents] = *job.posed;
  const auto start = [&job](const std::vector<glm::vec4>& rest, glm::vec4* out) {
    if (!rest.empty()) std::copy_n(&rest[job.first], job.end - job.first, out + job.first);
  };
  start(set->positions_and_u, positions);
  start(set->normals_and_v, normals);
  start(set->tangents, tangents);

  const std::vector<std::uint32_t>& sources = set->sources;
  const auto shift = [&](const std::vector<glm::vec3>& offsets, float weight, glm::vec4* out) {
    if (offsets.empty()) return;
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
    if (!set->tangents.empty()) shift(target.tangents, weight, tangents);
  }
}

void PosedMeshes::skin(const Job& job, const VertexArrays from) {
  const auto [draw, set, joints, positions, normals, tangents] = *job.posed;
  const std::span<const glm::u16vec4> influences = draw->mesh->joints;
  const glm::vec4* weights = draw->mesh->weights.data();
  const std::uint32_t* sources = set->sources.data();
  const std::size_t set_size = draw->mesh->positions.size();
  const bool has_tangents = !set->tangents.empty();
  for (std::size_t i = job.first, end = job.end; i < end; ++i) {
    BlendedJoints blend;
    for (std::size_t at = sources[i]; at < influences.size(); at += set_size) {
      blend.add(joints[influences[at].x], weights[at].x);
      blend.add(joints[influences[at].y], weights[at].y);
      blend.add(joints[influences[at].z], weights[at].z);
      blend.add(joints[influences[at].w], weights[at].w);
    }
    blend.move(from.positions_and_u[i], blend.origin, positions[i]);
    blend.move(from.normals_and_v[i], Column{}, normals[i]);
    if (has_tangents) blend.move(from.tangents[i], Column{}, tangents[i]);
  }
}

}  // namespace daedal::cpu

// Moving a model's new content to the handles that its old content has.
#include <map>

#include "resources/model_files.hpp"
#include "resources/store.hpp"

namespace daedal {
namespace {

// From a new resource's handle to the one that it has moved to.
class MovedHandles {
 public:
  // Each new resource takes the place of the old one at its position. Old ones beyond the last
  // stay, since the application may be using them.
  template <typename T>
  void move_over(std::vector<Handle<T>>& old, const std::vector<Handle<T>>& fresh,
                 const ResourceStore& store) {
    old.resize(std::max(old.size(), fresh.size()));
    for (std::size_t position = 0; position < fresh.size(); ++position) {
      if (T* place = store.find(old[position])) {
        *place = std::move(store.get(fresh[position]));
        store.table(Handle<T>{}).destroy(fresh[position].bits);
        places_[fresh[position].bits] = old[position].bits;
      } else {
        old[position] = fresh[position];
      }
    }
  }

  template <typename T>
  void follow(Handle<T>& handle) const {
    if (const auto place = places_.find(handle.bits); place != places_.end()) {
      handle.bits = place->second;
    }
  }

 private:
  std::map<std::uint64_t, std::uint64_t> places_;
};

template <typename T>
void outdate(const std::vector<Handle<T>>& old, const std::vector<Handle<T>>& fresh,
             const ResourceStore& store) {
  for (std::size_t position = 0; position < std::min(old.size(), fresh.size()); ++position) {
    if (const T* before = store.find(old[position])) {
      store.get(fresh[position]).version = before->version + 1;
    }
  }
}

}  // namespace

void continue_versions(const ModelResource& model, const ModelResource& fresh,
                       const ResourceStore& store) {
  outdate(model.holdings->meshes, fresh.holdings->meshes, store);
  outdate(model.holdings->textures, fresh.holdings->textures, store);
}

Rig renew_model(ModelResource& model, ModelResource fresh, ResourceStore& store) {
  ModelHoldings& kept = *model.holdings;
  ModelHoldings& taken = *fresh.holdings;
  MovedHandles moved;
  moved.move_over(kept.textures, std::exchange(taken.textures, {}), store);
  for (const Material material : taken.materials) {
    for (const MaterialSlotInfo& slot : material_slots) {
      moved.follow((store.get(material).desc.*slot.member).texture);
    }
  }
  moved.move_over(kept.materials, std::exchange(taken.materials, {}), store);
  moved.move_over(kept.meshes, std::exchange(taken.meshes, {}), store);
  store.note_mesh_update();
  for (ModelNode& node : fresh.rig->desc.nodes) {
    for (ModelPart& part : node.parts) {
      moved.follow(part.mesh);
      moved.follow(part.material);
    }
  }
  model.unread_images = std::move(fresh.unread_images);
  ++model.times_reloaded;
  return std::exchange(*model.rig, std::move(*fresh.rig));
}

}  // namespace daedal

// A model as the registry holds it.
#pragma once

#include <memory>
#include <vector>

#include "resources/rig.hpp"

namespace daedal {

class ResourceStore;

// Resources that are released when this is, unless the user has destroyed them already.
class ModelHoldings {
 public:
  explicit ModelHoldings(ResourceStore& store) : store_(store) {}
  ModelHoldings(const ModelHoldings&) = delete;
  ModelHoldings& operator=(const ModelHoldings&) = delete;
  ~ModelHoldings();

  std::vector<Mesh> meshes;
  std::vector<Texture> textures;
  std::vector<Material> materials;

 private:
  ResourceStore& store_;
};

struct ModelResource {
  // Throws if `desc` makes no sense, or names a mesh or material that `store` lacks.
  ModelResource(ModelDesc desc, const ResourceStore& store);

  std::shared_ptr<Rig> rig;  // Placements share it, and so may outlive the model.

  // Only in a model from a file.
  std::unique_ptr<ModelHoldings> holdings;
  std::vector<std::string> unread_images;  // As in `ModelFile`.
  int times_reloaded = 0;
};

}  // namespace daedal

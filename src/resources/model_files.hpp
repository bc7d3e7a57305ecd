// Between a model's resources and the plain data of its file.
#pragma once

#include "assets/models/model_file.hpp"
#include "resources/model.hpp"

namespace daedal {

// Adds the file's meshes, textures and materials to the store, for the model to hold.
ModelResource model_from_file(ModelFile file, ResourceStore& store, ThreadPool& threads);

// Reloading takes two steps, between which back ends can prepare `fresh`. The first gives its
// meshes and textures later versions than those that they will replace.
void continue_versions(const ModelResource& model, const ModelResource& fresh,
                       const ResourceStore& store);
// Gives a model from a file new content, under the handles and at the addresses that it has.
// Returns what its rig held before.
Rig renew_model(ModelResource& model, ModelResource fresh, ResourceStore& store);

// Throws if a resource that the model uses is gone.
ModelFile file_from_model(const ModelDesc& model, const ResourceStore& store);

}  // namespace daedal

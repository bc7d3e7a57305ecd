// Between a model's resources and the plain data of its file.
#pragma once

#include "assets/models/model_file.hpp"
#include "resources/model.hpp"

namespace daedal {

// Adds the file's meshes, textures and materials to the store, for the model to hold.
ModelResource model_from_file(ModelFile file, ResourceStore& store, ThreadPool& threads);

// Throws if a resource that the model uses is gone.
ModelFile file_from_model(const ModelDesc& model, const ResourceStore& store);

}  // namespace daedal

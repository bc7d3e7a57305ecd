#include "assets/models/model_source.hpp"

#include <algorithm>

#include "assets/files/mounts.hpp"
#include "assets/models/limits.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

bool lies_in_folder(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// In a model, "./" does not lead to the disk.
std::optional<std::string> layer_name_of_side_file(const std::filesystem::path& path) {
  const std::filesystem::path normal = path.lexically_normal();
  return normal == "." ? std::string() : layer_name(normal);
}

[[noreturn]] void fail_to_read_asset(const std::filesystem::path& path, std::string_view cause) {
  fail(ErrorKind::io, "cannot read {}: {}", text::excerpt_of(path.string()), cause);
}

}  // namespace

ModelSource::ModelSource(const std::filesystem::path& path, const ModelOptions& options,
                         FileWatch* watched)
    : layers_(watched != nullptr ? watched->files() : Files()),
      is_in_layers_(is_in_layers(layers_, path)),
      path_(path),
      name_(layers_.origin(path)),
      options_(options),
      watched_(watched) {
  if (watched_ != nullptr) watched_->add(lasting_name(layers_, path));
  if (!options.asset_root.empty()) find_asset_root();
  // The user chose this file, so it may be a pipe.
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (!is_in_layers_ && (is_character_file(status) || is_block_file(status))) {
    fail_to_read_asset(path, "it is a device");
  }
  bytes_ = keep(layers_.read(path, max_model_file_bytes));
  bytes_read_ = bytes_.size();
}

// For a model in the layers, the root is a folder there: the top one stands for the current folder.
void ModelSource::find_asset_root() {
  std::error_code error;
  if (is_in_layers_) {
    root_ = (absolute(options_.asset_root, error) / "").lexically_normal().parent_path();
    return;
  }
  root_ = std::filesystem::canonical(options_.asset_root, error);
  if (error || !std::filesystem::is_directory(root_, error)) {
    fail(ErrorKind::io, "the asset root {} is not a folder", options_.asset_root.string());
  }
}

std::filesystem::path ModelSource::permitted_path(const std::filesystem::path& name) const {
  if (name.string().find('\0') != std::string::npos) {
    fail_to_read_asset(name, "its name holds a zero byte");
  }
  const std::filesystem::path path = path_.parent_path() / name;
  return is_in_layers_ ? permitted_name_in_layers(path) : permitted_path_on_disk(path);
}

std::filesystem::path ModelSource::permitted_name_in_layers(
    const std::filesystem::path& path) const {
  const std::optional<std::string> name = layer_name_of_side_file(path);
  if (!name) fail_to_read_asset(path, "it is outside the mounted folders and packs");
  std::error_code ignored;
  if (!root_.empty() && !lies_in_folder(std::filesystem::absolute(*name, ignored), root_)) {
    fail_to_read_asset(path, "it is outside the asset root");
  }
  if (watched_ != nullptr) watched_->add(*name);
  const FileLayer* layer = Mounts::of(layers_)->find(*name);
  if (layer == nullptr) fail_to_read_asset(*name, "no mounted folder or pack has it");
  const std::filesystem::path origin = layer->origin(*name);
  if (!root_.empty() && layer->is_live() && canonical(origin, ignored) != origin) {
    fail_to_read_asset(origin, "a link could lead outside the asset root");
  }
  return *name;
}

std::filesystem::path ModelSource::permitted_path_on_disk(const std::filesystem::path& path) const {
  std::error_code error;
  std::error_code ignored;
  std::filesystem::path real = std::filesystem::canonical(path, error);
  if (!root_.empty()) {
    // The message must not tell which files exist outside.
    if (error) real = weakly_canonical(absolute(path, ignored), ignored);
    if (!lies_in_folder(real, root_)) fail_to_read_asset(path, "it is outside the asset root");
  }
  if (watched_ != nullptr) watched_->add(absolute(path, ignored));
  if (error) fail_to_read_asset(path, error.message());
  if (!is_regular_file(real, error)) fail_to_read_asset(path, "it is not a regular file");
  return real;
}

bool ModelSource::may_read(const std::filesystem::path& name) const {
  try {
    return !permitted_path(name).empty();
  } catch (const Error&) {
    return false;
  }
}

std::string_view ModelSource::read(const std::filesystem::path& name) {
  const std::filesystem::path path = permitted_path(name);
  if (const auto known = files_.find(path); known != files_.end()) return known->second;

  // The kernel's own files claim to be regular and empty, but reading one may never end.
  std::error_code ignored;
  if (!is_in_layers_ && file_size(path, ignored) == 0) return {};
  const std::string_view bytes = keep(layers_.read(path, max_model_file_bytes - bytes_read_));
  bytes_read_ += bytes.size();
  return files_[path] = bytes;
}

std::vector<std::string> ModelSource::names_in(const std::filesystem::path& folder) const {
  const std::filesystem::path path = path_.parent_path() / folder;
  std::set<std::string> children;
  try {
    if (!is_in_layers_) {
      list_disk_folder("." / path, children);
    } else if (const auto name = layer_name_of_side_file(path)) {
      Mounts::of(layers_)->list(*name, children);
    }
  } catch (const Error&) {
    return {};
  }
  std::vector<std::string> names;
  names.reserve(children.size());
  for (const std::string& child : children) names.push_back(child.substr(0, child.find('/')));
  return names;
}

std::vector<std::filesystem::path> ModelSource::watched_paths() const {
  return watched_ != nullptr ? watched_->names() : std::vector<std::filesystem::path>();
}

void ModelSource::watch(const std::filesystem::path& path) const {
  if (!is_in_layers_) {
    static_cast<void>(may_read(path));
  } else if (watched_ != nullptr && layer_name(path)) {
    watched_->add(path);
  }
}

std::string_view ModelSource::keep(std::string bytes) {
  return kept_.emplace_back(std::move(bytes));
}

void ModelSource::reserve_memory(std::uint64_t bytes, std::string_view place) {
  const std::uint64_t limit =
      std::min(model_memory_allowance + model_memory_per_file_byte * bytes_read_, max_model_memory);
  if (bytes <= limit && memory_reserved_.fetch_add(bytes) + bytes <= limit) return;
  fail(ErrorKind::limit,
       "{}: {}: the model expands beyond the limit of {} MiB for files of {} bytes", name_, place,
       limit >> 20, bytes_read_);
}

void ModelSource::warn(const std::string& message) {
  if (warnings_.size() > max_model_warnings || !warnings_.insert(message).second) return;
  const bool is_last = warnings_.size() > max_model_warnings;
  options_.on_warning(name_ + ": " + (is_last ? "further warnings are left out" : message));
}

void ModelSource::report_assets() const {
  if (!options_.on_asset) return;
  for (const auto& file : files_) options_.on_asset(layers_.origin(file.first));
}

}  // namespace daedal

#include "assets/packs/pack_contents.hpp"

#include <algorithm>
#include <utility>

#include "assets/files/file_layer.hpp"
#include "assets/packs/checksum.hpp"
#include "assets/packs/entry_names.hpp"
#include "assets/packs/limits.hpp"
#include "assets/packs/manifest.hpp"
#include "assets/packs/zip_handle.hpp"
#include "core/checks.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {

std::string wrapping_folder(std::span<const PackFile> files) {
  if (files.empty()) return {};
  std::string folder = files.front().name.substr(0, files.front().name.find('/') + 1);
  return files.back().name.starts_with(folder) ? folder : std::string();
}

PackContents::PackContents(const std::filesystem::path& path, std::string name)
    : zip_(path, std::move(name)) {
  for (ZipEntry& entry : zip_.entries()) add(std::move(entry));
  std::ranges::sort(files_, {}, &PackFile::name);
  unwrap();
  read_manifest();
  check_names_differ();
}

void PackContents::add(ZipEntry entry) {
  const bool is_folder = entry.name.ends_with('/') || entry.name.ends_with('\\');
  std::string name = normal_entry_name(entry.name);
  if (is_folder && (name.empty() || name == "/")) return;
  if (const auto fault = fault_in_entry_name(name)) refuse(entry.name, *fault);
  if (entry.is_link) refuse(entry.name, "it is a link");
  if (is_folder || is_desktop_litter(name)) return;
  entry.name = name;
  files_.push_back({std::move(name), std::move(entry)});
}

// Desktops zip a folder with its own name in front, which an unpacked pack gets too.
void PackContents::unwrap() {
  const std::string folder = wrapping_folder(files_);
  if (find(folder + std::string(manifest_file_name)) == nullptr) return;
  for (PackFile& file : files_) file.name.erase(0, folder.size());
}

void PackContents::read_manifest() {
  const PackFile* file = find(manifest_file_name);
  if (file == nullptr) return;
  Manifest manifest = parse_manifest(read(*file, max_pack_manifest_bytes), origin(*file));
  labels_ = std::move(manifest.labels);
  for (PackFile& stored : files_) {
    if (auto listed = manifest.checksums.extract(stored.name)) {
      stored.checksum = std::move(listed.mapped());
    }
  }
  for (auto& [name, checksum] : manifest.checksums) {
    if (!is_desktop_litter(name)) files_.push_back({name, std::nullopt, std::move(checksum)});
  }
  std::ranges::sort(files_, {}, &PackFile::name);
}

void PackContents::check_names_differ() const {
  const auto twice = std::ranges::adjacent_find(files_, {}, &PackFile::name);
  if (twice != files_.end()) refuse(twice->name, "two entries have this name");
  for (const PackFile& file : files_) {
    const std::string as_folder = file.name + '/';
    const auto inner = std::ranges::lower_bound(files_, as_folder, {}, &PackFile::name);
    if (inner != files_.end() && inner->name.starts_with(as_folder)) {
      refuse(file.name, "both a file and a folder have this name");
    }
  }
}

void PackContents::refuse(std::string_view entry, std::string_view cause) const {
  fail(ErrorKind::bad_file, "{}: {}: {}", name(), text::excerpt_of(entry), cause);
}

const PackFile* PackContents::find(std::string_view name) const {
  const auto file = std::ranges::lower_bound(files_, name, std::less(), &PackFile::name);
  return file != files_.end() && file->name == name ? &*file : nullptr;
}

std::string PackContents::origin(const PackFile& file) const {
  return fmt::format("{}/{}", name(), file.stored ? file.stored->name : file.name);
}

void PackContents::read(const PackFile& file, const ByteSink& sink) const {
  const auto reject = [&](std::string_view cause) {
    fail(ErrorKind::bad_file, "{}: {}", origin(file), cause);
  };
  if (!file.stored) reject("it is in the manifest, but missing from the pack");
  if (!labels_ || file.name == manifest_file_name) return zip_.read(*file.stored, sink);
  if (file.checksum.empty()) reject("it is not in the manifest");
  Checksum checksum;
  zip_.read(*file.stored, [&](std::string_view bytes) {
    checksum.add(bytes);
    sink(bytes);
  });
  if (checksum.text() != file.checksum) reject("it does not match its checksum in the manifest");
}

std::string PackContents::read(const PackFile& file, std::size_t max_bytes) const {
  check_file_size(origin(file), file.size(), max_bytes);
  std::string bytes;
  bytes.reserve(file.size());
  read(file, [&bytes](std::string_view more) { bytes += more; });
  return bytes;
}

std::vector<Error> PackContents::verify() const {
  std::vector<Error> errors;
  for (const PackFile& file : files_) {
    try {
      read(file, [this](std::string_view /*bytes*/) { check_not_interrupted(name()); });
    } catch (const Error& error) {
      check_not_interrupted(name());
      errors.push_back(error);
    }
  }
  return errors;
}

}  // namespace daedal

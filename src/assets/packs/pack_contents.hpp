// What a pack or a plain zip file holds: safe names, joined with the manifest's checksums.
#pragma once

#include <daedal/pack.hpp>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/packs/zip_reader.hpp"

namespace daedal {

struct PackFile {
  std::string name{};
  std::optional<ZipEntry> stored{};  // Nothing if only the manifest has it.
  std::string checksum{};            // Empty if the manifest does not.

  [[nodiscard]] std::uint64_t size() const { return stored ? stored->size : 0; }
};

// A fault in the whole stops the constructor; damage to an entry shows when that is read.
class PackContents {
 public:
  // Errors call the file `name`.
  PackContents(const std::filesystem::path& path, std::string name);

  [[nodiscard]] const std::string& name() const { return zip_.name(); }
  [[nodiscard]] const std::optional<PackManifest>& labels() const { return labels_; }
  // Sorted by name, with the manifest among them.
  [[nodiscard]] std::span<const PackFile> files() const { return files_; }
  [[nodiscard]] const PackFile* find(std::string_view name) const;

  [[nodiscard]] std::string origin(const PackFile& file) const;
  // If it throws, what it gave may be wrong.
  void read(const PackFile& file, const ByteSink& sink) const;
  [[nodiscard]] std::string read(const PackFile& file, std::size_t max_bytes) const;
  // Reads every file, and returns the errors.
  [[nodiscard]] std::vector<Error> verify() const;

 private:
  void add(ZipEntry entry);
  void unwrap();
  void read_manifest();
  void check_names_differ() const;
  [[noreturn]] void refuse(std::string_view entry, std::string_view cause) const;

  ZipReader zip_;
  std::vector<PackFile> files_;
  std::optional<PackManifest> labels_;
};

// The folder, with its '/', that holds all of these sorted files. Empty if there is none.
std::string wrapping_folder(std::span<const PackFile> files);

}  // namespace daedal

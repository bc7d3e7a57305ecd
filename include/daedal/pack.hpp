// Making, checking and unpacking packs: zip files with a manifest. `Files::mount` reads from them.
#pragma once

#include <cstdint>
#include <daedal/error.hpp>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace daedal {

/// What a new pack is called. Either comes by default from a manifest in the folder, as
/// `Pack::extract` leaves one; else the name is the folder's, and there is no version.
struct PackDesc {
  std::string name{};
  std::string version{};
};

/// What a pack says of itself.
struct PackManifest {
  /// The version of the pack format, from 1. Every older one opens too.
  int format = 0;
  /// As in `PackDesc`.
  std::string name{};
  std::string version{};
  /// Of the engine that made the pack, with any build number: "1.2.0+209".
  std::string engine_version{};
};

/// One file in a pack.
struct PackEntry {
  /// Its path in the pack, such as "textures/wall.png".
  std::string name{};
  /// In bytes, as it is read and as it is stored.
  std::uint64_t size = 0;
  std::uint64_t packed_size = 0;
};

/// An open pack or plain zip file. Any number of threads may use one at once.
class Pack {
 public:
  /// Writes a folder's files, but for hidden ones, as a pack: whole or not at all. The same files
  /// give the same bytes, whatever their times and permissions. Links are refused.
  static void create(const std::filesystem::path& folder, const std::filesystem::path& file,
                     const PackDesc& desc = {});

  /// Reads the table of contents. Throws `ErrorKind::bad_file` for a name that climbs out or comes
  /// twice, a link or a newer format, and `ErrorKind::limit` for absurd expansion.
  explicit Pack(const std::filesystem::path& file);

  /// Nothing for a plain zip file.
  [[nodiscard]] std::optional<PackManifest> manifest() const;
  /// The files, sorted by name. The manifest is not among them.
  [[nodiscard]] std::vector<PackEntry> entries() const;

  /// Reads everything, and returns an error for each entry that is damaged, missing or unlisted.
  [[nodiscard]] std::vector<Error> verify() const;
  /// Writes the files and the manifest into a folder, which it makes if need be: all or none. It
  /// replaces nothing, and throws if the folder already has one of the topmost names.
  void extract(const std::filesystem::path& folder) const;

 private:
  std::shared_ptr<const class PackContents> contents_;
};

}  // namespace daedal

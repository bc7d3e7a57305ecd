// A pack or a plain zip file as a layer.
#pragma once

#include <cstdint>

#include "assets/files/file_layer.hpp"
#include "assets/packs/pack_contents.hpp"

namespace daedal {

class PackLayer : public FileLayer {
 public:
  explicit PackLayer(const std::filesystem::path& file);

  [[nodiscard]] bool has(const std::string& name) const override { return find(name) != nullptr; }
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override;
  void list(const std::string& folder, std::set<std::string>& children) const override;
  [[nodiscard]] std::string origin(const std::string& name) const override;

  [[nodiscard]] std::uint64_t size(const std::string& name) const { return find(name)->size(); }
  // No checksum vouches for a part of a file.
  [[nodiscard]] std::string read_start(const std::string& name, std::size_t count) const;

 private:
  [[nodiscard]] const PackFile* find(const std::string& name) const;

  PackContents contents_;
  // A desktop zips the folder "mod" as mod.zip, with "mod/" before each name. Nothing tells whether
  // that is meant as part of the names, so they answer both with it and without.
  std::string wrapper_;
};

}  // namespace daedal

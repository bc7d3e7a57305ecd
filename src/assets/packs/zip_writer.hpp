// Writing a zip file whose bytes depend on its entries' names and content alone.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "assets/packs/zip_handle.hpp"
#include "platform/random_access_file.hpp"

namespace daedal {

enum class Compression { none, deflate };

// Nothing is read or written until `finish`, so what is added must stay as it is until then.
class ZipWriter {
 public:
  // `path` is an empty file. Errors call it `name`.
  ZipWriter(const std::filesystem::path& path, std::string name);

  void add_bytes(const std::string& entry, std::string_view bytes, Compression compression);
  void add_file(const std::string& entry, const std::filesystem::path& file,
                Compression compression);
  void finish() { handle_.finish(); }

 private:
  void add(const std::string& entry, zip_source_t* source, Compression compression);

  std::string name_;
  RandomAccessFile file_;
  ZipHandle handle_;
};

}  // namespace daedal

// Making a pack from a folder.
#include <algorithm>
#include <array>
#include <daedal/files.hpp>
#include <daedal/pack.hpp>
#include <daedal/version.hpp>
#include <fstream>
#include <iomanip>
#include <optional>
#include <utility>
#include <vector>

#include "assets/packs/checksum.hpp"
#include "assets/packs/entry_names.hpp"
#include "assets/packs/limits.hpp"
#include "assets/packs/manifest.hpp"
#include "assets/packs/pack_contents.hpp"
#include "assets/packs/zip_writer.hpp"
#include "core/fail.hpp"
#include "core/version.hpp"
#include "platform/staged_file.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_to_pack(ErrorKind kind, const fs::path& path, std::string_view cause) {
  fail(kind, "cannot pack {}: {}", text::excerpt_of(path.string()), cause);
}

// Finds the files of a folder that go into a pack.
class Gathering {
 public:
  Gathering(const fs::path& root, fs::path output) : root_(root), output_(std::move(output)) {
    visit("");
    if (names_.empty()) refuse_to_pack(ErrorKind::invalid_argument, root, "it holds no files");
  }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

 private:
  void visit(const std::string& prefix) {
    const fs::path folder = prefix.empty() ? root_ : root_ / prefix;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      consider(prefix + entry->path().filename().string(), entry->path());
    }
    if (error) refuse_to_pack(ErrorKind::io, folder, error.message());
  }

  static void check_is_older_pack(const fs::path& output) {
    std::string opening;
    std::ifstream(output, std::ios::binary) >> std::setw(2) >> opening;
    if (std::error_code ignored; opening == "PK" || fs::is_empty(output, ignored)) return;
    refuse_to_pack(ErrorKind::invalid_argument, output, "the pack would replace it");
  }

  void consider(const std::string& name, const fs::path& path) {
    std::error_code error;
    if (equivalent(path, output_, error)) return check_is_older_pack(path);
    if (path.filename().string().starts_with('.') || is_desktop_litter(name) ||
        name == manifest_file_name) {
      return;
    }
    const fs::file_status status = symlink_status(path, error);
    if (error) refuse_to_pack(ErrorKind::io, path, error.message());
    std::optional<std::string> fault = fault_in_entry_name(name);
    if (!is_regular_file(status) && !is_directory(status)) {
      fault = is_symlink(status) ? "it is a link" : "it is not a regular file";
    }
    if (fault) refuse_to_pack(ErrorKind::invalid_argument, path, *fault);
    if (is_directory(status)) return visit(name + '/');
    names_.push_back(name);
    if (names_.size() >= max_pack_entries) {
      refuse_to_pack(ErrorKind::limit, root_,
                     fmt::format("with the manifest, it has more than the limit of {} entries",
                                 max_pack_entries));
    }
  }

  fs::path root_;
  fs::path output_;
  std::vector<std::string> names_;
};

PackManifest labels_for(const fs::path& folder, const PackDesc& desc) {
  PackManifest older;
  std::error_code ignored;
  const fs::path file = folder / manifest_file_name;
  if (is_regular_file(file, ignored)) {
    older = parse_manifest(read_file(file, max_pack_manifest_bytes), file.string()).labels;
  }
  if (older.name.empty()) {
    older.name = (absolute(folder, ignored) / "").lexically_normal().parent_path().filename();
  }
  PackManifest labels{.format = pack_format,
                      .name = desc.name.empty() ? older.name : desc.name,
                      .version = desc.version.empty() ? older.version : desc.version,
                      .engine_version = to_word(engine_version())};
  for (const auto& [what, label] : {std::pair{"name", labels.name}, {"version", labels.version}}) {
    if (const auto fault = fault_in_pack_label(label)) {
      fail(ErrorKind::invalid_argument, "the pack's {} {}", what, *fault);
    }
  }
  return labels;
}

// Adds the file's size to `total_bytes`.
std::string checksum_of_file(const fs::path& path, std::uint64_t& total_bytes) {
  const RandomAccessFile file(path, RandomAccessFile::Access::read, path.string());
  Checksum checksum;
  std::array<char, 65536> buffer{};
  std::error_code error;
  std::uint64_t offset = 0;
  while (const std::size_t count = file.read_at(offset, buffer, error)) {
    check_not_interrupted(path.string());
    checksum.add({buffer.data(), count});
    offset += count;
  }
  if (error) refuse_to_pack(ErrorKind::io, path, error.message());
  total_bytes += offset;
  return checksum.text();
}

bool is_compressed_already(const fs::path& name) {
  constexpr std::array<std::string_view, 9> extensions{".png",  ".jpg", ".jpeg", ".ogg", ".opus",
                                                       ".flac", ".mp3", ".mp4",  ".zip"};
  return std::ranges::find(extensions, name.extension().string()) != extensions.end();
}

void write_entries(ZipWriter& zip, const fs::path& folder, const Manifest& manifest,
                   std::string_view text, Compression most) {
  zip.add_bytes(std::string(manifest_file_name), text, most);
  for (const auto& [name, checksum] : manifest.checksums) {
    zip.add_file(name, folder / name, is_compressed_already(name) ? Compression::none : most);
  }
  zip.finish();
}

}  // namespace

void Pack::create(const fs::path& folder, const fs::path& file, const PackDesc& desc) {
  const Gathering gathering(folder, file);
  Manifest manifest{labels_for(folder, desc)};
  check_writable(file);
  std::uint64_t total_bytes = 0;
  for (const std::string& name : gathering.names()) {
    manifest.checksums[name] = checksum_of_file(folder / name, total_bytes);
  }
  const std::string text = manifest_text(manifest);
  total_bytes += text.size();

  // What shrinks so far that a reader would refuse it is written again, as it is.
  for (const Compression most : {Compression::deflate, Compression::none}) {
    StagedFile stage(file);
    ZipWriter zip(stage.working_path(), file.string());
    write_entries(zip, folder, manifest, text, most);
    std::error_code is_a_device;
    const std::uint64_t size = file_size(stage.working_path(), is_a_device);
    if (is_a_device) return stage.commit();
    if (total_bytes > max_pack_expansion(size)) continue;
    if (PackContents(stage.working_path(), file.string()).verify().empty()) return stage.commit();
    break;
  }
  refuse_to_pack(ErrorKind::io, folder, "its files changed while they were being packed");
}

}  // namespace daedal

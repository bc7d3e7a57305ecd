// Packs and plain zip files: whatever opens is also mounted, verified and extracted.
#include <algorithm>
#include <daedal/files.hpp>
#include <daedal/pack.hpp>

#include "assets/packs/zip_bytes.hpp"
#include "reader.hpp"

namespace daedal::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_pack_bytes = std::size_t{16} << 20;

std::string made_pack() {
  const fs::path folder = scratch_folder() / "art";
  create_directories(folder / "deep");
  write_file(folder / "a.png", "stored");
  write_file(folder / "deep/grün.txt", std::string(300, 'a') + "deflated");
  Pack::create(folder, scratch_folder() / "seed.zip", {.name = "seed", .version = "1"});
  return read_file(scratch_folder() / "seed.zip", most_pack_bytes);
}

// A CRC would stop nearly every change to a manifest, so text is taken for one and given its own.
std::string as_zip(std::string_view bytes) {
  if (!bytes.starts_with('#')) return std::string(bytes);
  return test::zip_of({{"daedal-pack.txt", std::string(bytes)}, {"a"}, {"deep/b"}});
}

void check_extraction(const Pack& pack, const Files& files) {
  const fs::path home = scratch_folder() / "home";
  remove_all(home);
  create_directory(home);
  try {
    pack.extract(home / "out");
  } catch (const Error&) {
    require(is_empty(home), "a failed extraction leaves nothing");
    throw;
  }
  require(std::distance(fs::directory_iterator(home), {}) == 1, "nothing lands outside");
  for (const PackEntry& entry : pack.entries()) {
    const std::string bytes = read_file(home / "out" / entry.name, most_pack_bytes);
    require(bytes.size() == entry.size, "a file has the size that is listed");
    require(bytes == files.read(entry.name, most_pack_bytes), "extracting and reading agree");
  }
}

void read_pack(std::string_view bytes) {
  const fs::path file = scratch_file("mod.zip", as_zip(bytes));
  const Pack pack(file);
  Files files;
  files.mount(file);
  for (const PackEntry& entry : pack.entries()) {
    require(files.origin(entry.name).starts_with(file.string()), "every entry is in the layer");
    require(std::ranges::count(files.list(fs::path(entry.name).parent_path()), entry.name) == 1,
            "every entry is listed in its folder");
  }
  const std::vector<Error> errors = pack.verify();
  check_extraction(pack, files);
  require(errors.empty(), "a damaged pack is not extracted");
}

}  // namespace

Reader pack_reader() {
  const std::string of_nothing = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  return {
      .seeds = {made_pack(),
                test::zip_of({{.name = "mod/", .mode = 040755},
                              {"mod/a", "1"},
                              {"mod\\deep\\caf\x82", "2"},
                              {"__MACOSX/mod/._a"}}),
                "# format: 1\r\n# name: seed\n# version: 1\n# engine: 0.1.0\n\n" + of_nothing +
                    "  a\n" + of_nothing + " *deep/b\n"},
      .words = {"PK\1\2", "PK\3\4", "PK\5\6", "PK\6\6", "PK\6\7", "../", "./", "\\", "C:", "mod/",
                "daedal-pack.txt", ".DS_Store", "# format: ", "\xFF\xA1", "\xFF\xFF\xFF\xFF"},
      .read = read_pack};
}

}  // namespace daedal::fuzz

// Whole files: on disk, and by name through the engine's, the application's and the player's
// layers.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace daedal {

/// How large a file may be to be read, unless the caller says otherwise: 1 GiB.
inline constexpr std::size_t default_max_file_bytes = std::size_t{1} << 30;

/// A file's bytes. Throws `ErrorKind::io`, or `ErrorKind::limit` if there are over `max_bytes`.
std::string read_file(const std::filesystem::path& path,
                      std::size_t max_bytes = default_max_file_bytes);

/// Writes a file whole or not at all: on failure (`ErrorKind::io`) an older one stays as it was.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Folders and packs, seen as one tree. A name such as "textures/wall.png" is looked for in the
/// layers, and if none has it, it is a path on disk. One that starts with "/", "./" or "../" is
/// always a path on disk. Any number of threads may use the const functions at once.
class Files {
 public:
  /// Whose files a folder or pack holds. A later layer wins over an earlier one.
  enum class Layer {
    application,  ///< What a program ships with. It wins over the engine's files, under `daedal/`.
    player,       ///< Overrides.
  };

  /// Has the engine's built-in files alone.
  Files();
  /// A copy is cheap, and does not see later mounts.
  Files(const Files& other);
  Files& operator=(const Files& other);
  ~Files();

  /// Adds a folder, a pack or a plain zip file. Within a layer, the last one mounted wins. Mounting
  /// a path again takes the place of its earlier mount. If it throws, nothing has changed.
  void mount(const std::filesystem::path& path, Layer layer = Layer::application);

  /// Whether there is a file of this name.
  [[nodiscard]] bool exists(const std::filesystem::path& name) const;
  /// A file's bytes. Throws as `read_file` does, and `ErrorKind::bad_file` for damage in a pack.
  [[nodiscard]] std::string read(const std::filesystem::path& name,
                                 std::size_t max_bytes = default_max_file_bytes) const;
  /// What lies directly in a folder, in every layer and on disk, sorted. The names start with
  /// `folder`, so `read` takes them; those of folders end in "/". A missing folder is empty.
  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const;
  /// Where `read` finds a name, for messages: "game.zip/textures/wall.png", or a path on disk.
  [[nodiscard]] std::string origin(const std::filesystem::path& name) const;

 private:
  friend class Mounts;
  std::shared_ptr<const class Mounts> mounts_;
};

/// Where a player keeps overrides for an application: `$XDG_DATA_HOME/application`, or else
/// `~/.local/share/application`. It need not exist, and is empty for a user with no home folder.
std::filesystem::path player_folder(std::string_view application);

}  // namespace daedal

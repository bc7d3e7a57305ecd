// The engine: it owns resources and draws scenes.
#pragma once

#include <cstdint>
#include <daedal/batch.hpp>
#include <daedal/camera.hpp>
#include <daedal/effect.hpp>
#include <daedal/error.hpp>
#include <daedal/files.hpp>
#include <daedal/handle.hpp>
#include <daedal/image.hpp>
#include <daedal/light.hpp>
#include <daedal/material.hpp>
#include <daedal/mesh.hpp>
#include <daedal/model.hpp>
#include <daedal/resources.hpp>
#include <daedal/shape.hpp>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daedal {

class Scene;

/// What draws.
enum class Backend {
  automatic,  ///< `native`; but a hardware GPU, if there is one, while a window is open.
  native,     ///< The CPU's vector units. The same bytes on every machine.
  opengl,     ///< OpenGL 3.3.
  vulkan,     ///< Vulkan 1.3.
  hybrid,     ///< A GPU, for which the CPU draws shadow maps and the targets that textures show.
  trace,      ///< Rays on the CPU: exact shadows, reflections and refraction.
};

/// Its name on the command line: "auto", "native" and so on.
std::string_view to_string(Backend backend);

/// The instruction sets that `native` can use on this machine, the best first: some of "avx512",
/// "avx2", "sse4", "neon" and "portable".
std::vector<std::string> simd_targets();

/// How an engine starts.
struct EngineDesc {
  Backend backend = Backend::automatic;
  /// How many threads draw on the CPU, the caller's included, up to 256; 0 is one a core.
  int threads = 0;
  /// One of `simd_targets()`; empty is the best.
  std::string_view simd{};
};

/// What an engine is drawing with.
struct EngineInfo {
  Backend backend = Backend::native;  ///< Never `automatic`.
  std::string device{};               ///< Its name, for people.
  std::string simd{};                 ///< One of `simd_targets()`.
  int threads = 0;                    ///< Never 0.
};

/// An offscreen picture.
struct TargetDesc {
  /// In pixels; each side from 1 to `max_image_side`.
  Size size{1280, 720};
  /// Which parts of the `GroundTruth` are drawn with the picture.
  bool depth = false;
  bool ids = false;
  bool normals = false;
  /// For `Resources::find`; may be empty. Updates keep the first name.
  std::string_view name{};
};

/// What is nearest at each pixel's centre, never blended, in rows from the top left. All are 0
/// where nothing is. A blended surface counts where its alpha is at least a half.
struct GroundTruth {
  /// Metres along the view axis.
  std::vector<float> depth{};
  /// As `Scene::id` gives them.
  std::vector<std::uint32_t> ids{};
  /// Unit vectors in the world, on the side that shows, without normal maps.
  std::vector<glm::vec3> normals{};
};

/// The work in one frame.
struct FrameStats {
  /// Parts of meshes, each with one material.
  std::uint64_t draws = 0;
  /// Changes of effect, geometry and material between draws.
  std::uint64_t state_changes = 0;
  /// In those draws.
  std::uint64_t triangles = 0;
  /// Visible nodes with a mesh, in the view, and outside it or found to be hidden.
  std::uint64_t objects_drawn = 0;
  std::uint64_t objects_culled = 0;
};

/// Owns resources, and draws. Use an engine from one thread at a time. Engines share nothing, so
/// each thread may have its own.
class Engine {
 public:
  /// Throws `ErrorKind::unavailable` if a named back end or instruction set cannot start.
  explicit Engine(const EngineDesc& desc = {});
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  /// These make a resource, which lives until it is destroyed or the engine is. Name the
  /// descriptor's type, as in `create(MeshDesc{...})`.
  Mesh create(const MeshDesc& desc);
  Texture create(Image image, const TextureDesc& desc = {});
  Material create(const MaterialDesc& desc);
  Target create(const TargetDesc& desc);
  /// The model uses its meshes and materials, and does not own them.
  Model create(ModelDesc desc);
  /// Filters the panorama for every roughness, which is slow.
  EnvironmentMap create(const EnvironmentMapDesc& desc);
  /// Compiles an effect. Throws `ErrorKind::bad_file` with the line and the cause.
  Effect create(const EffectDesc& desc);
  /// A texture that shows the picture last drawn into `target`, at whatever size that has. While
  /// the target is being drawn, it shows the picture before.
  Texture create(Target target, const TextureDesc& desc = {});
  /// A box, a sphere or the like, with normals and texture coordinates.
  Mesh create_shape(const ShapeDesc& desc);
  /// A texture for `Environment::skybox`. The image's shape tells its layout: six square faces
  /// (+X, -X, +Y, -Y, +Z, -Z) in a row or a column, a cross of 4 by 3 squares, or else a panorama.
  /// The +Z face, the cross's centre and the panorama's centre lie ahead of an unrotated camera.
  Texture create_skybox(const Image& image);
  /// Loads an image file, once for each way of sampling it.
  Texture load_texture(const std::filesystem::path& path, const TextureDesc& desc = {});
  /// Loads an image file, once, as `create_skybox` would take it.
  Texture load_skybox(const std::filesystem::path& path);
  /// Loads a glTF, `.x`, OBJ, FBX, STL, PLY or Collada file, once. The model owns its meshes,
  /// materials and textures. `Resources::save` writes any model as `.glb`, without effects.
  Model load_model(const std::filesystem::path& path, const ModelOptions& options = {});
  /// Loads a panorama, once: a Radiance `.hdr` file, or any image file.
  EnvironmentMap load_environment_map(const std::filesystem::path& path);
  /// Loads an effect file, once.
  Effect load_effect(const std::filesystem::path& path);
  /// The built-in map: a photographer's studio with soft, neutral light.
  EnvironmentMap studio_environment_map();

  /// What a model holds. It is valid for as long as the model lives; reloading changes it.
  [[nodiscard]] const ModelDesc& describe(Model model) const;
  /// How often a model has been reloaded. It tells when to look at its clips and size again.
  [[nodiscard]] int times_reloaded(Model model) const;

  /// Replaces a resource's content. If it throws, the resource is as it was. Updating a mesh
  /// allocates only when it outgrows what it has held before.
  void update(Mesh mesh, const MeshDesc& desc);
  void update(Texture texture, Image&& image);
  /// This one copies, and on the CPU allocates only for a new size.
  void update(Texture texture, const Image& image);
  /// Nodes that have the resource show the change in their next frame.
  void update(Material material, const MaterialDesc& desc);
  void update(Target target, const TargetDesc& desc);
  void update(Effect effect, const EffectDesc& desc);
  /// Loads the effects, textures, models and environment maps again whose files have changed.
  /// Handles stay valid. Where a file fails, its last good content stays, and its error is
  /// returned, once.
  std::vector<Error> reload_changed_files();

  /// Looks a name up once, to set it quickly. Throws if the effect has no such parameter.
  Parameter parameter(Effect effect, std::string_view name);
  /// Replaces a parameter's default. Throws if the name or the type is wrong. Here and below, what
  /// an effect took before an update is still taken, and counts whenever it fits.
  void set_parameter(Effect effect, std::string_view name, const ParameterValue& value);
  void set_parameter(Effect effect, Parameter parameter, const ParameterValue& value);
  /// Sets a parameter for each of a material's effects that has it. Throws if none has, or if the
  /// type is wrong. Updating the material keeps the value.
  void set_parameter(Material material, std::string_view name, const ParameterValue& value);
  void set_parameter(Material material, Parameter parameter, const ParameterValue& value);

  /// Releases a resource. Drawing something that still uses it throws.
  template <typename T>
  void destroy(Handle<T> handle) {
    resources().destroy(handle);
  }

  /// Draws a scene of this engine. A GPU may still be at work when it returns.
  FrameStats render(Scene& scene, const View& view, Target target);
  /// Draws many views into the caller's arrays, waits for them, and returns the sum of their work.
  /// Each is the picture that it would be alone. If it throws, the arrays may hold anything.
  FrameStats render(std::span<const BatchView> views, const BatchOutput& output);
  /// Waits for a target's sRGB picture, which is valid until the target is next drawn or changed.
  /// Throws `ErrorKind::unavailable` if it went with a lost device and cannot be drawn again.
  const Image& read(Target target);
  /// Likewise for its ground truth. The parts that the target does not ask for are empty.
  const GroundTruth& read_ground_truth(Target target);
  /// Draws and reads in one step. It allocates the image, so keep a `Target` for many frames.
  Image render_image(Scene& scene, const View& view, Size size);

  /// Changes what draws, in a window too. Handles stay valid and targets keep their pictures. If
  /// it throws `ErrorKind::unavailable`, the engine draws as it did before.
  void set_backend(Backend backend);
  /// What draws now, as in `info()`, which allocates and so does not suit every frame.
  [[nodiscard]] Backend backend() const;

  /// The layers that every `load_...` function reads through. What was loaded from them follows a
  /// later mount, when it is next loaded or `reload_changed_files` is called.
  Files& files();
  [[nodiscard]] const Files& files() const;
  /// The registry: resources by name, and types of the application's own.
  Resources& resources();
  /// What it is drawing with now.
  [[nodiscard]] EngineInfo info() const;

 private:
  friend class EngineState;
  friend class Scene;
  friend class Window;
  std::unique_ptr<class EngineState> state_;
};

}  // namespace daedal

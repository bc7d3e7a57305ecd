// Uses each declaration of the engine, its files and its windows. See any.hpp.
#include <daedal/batch.hpp>
#include <daedal/comparison.hpp>
#include <daedal/engine.hpp>
#include <daedal/error.hpp>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <daedal/input.hpp>
#include <daedal/npy.hpp>
#include <daedal/overlay.hpp>
#include <daedal/pack.hpp>
#include <daedal/resources.hpp>
#include <daedal/translation.hpp>
#include <daedal/version.hpp>
#include <daedal/window.hpp>

#include "any.hpp"

namespace compat {

using namespace daedal;

void use_batch() {
  gives<BatchView>({.scene = any<Scene*>(), .view = any<View>()});
  gives<BatchOutput>({.size = any<Size>(),
                      .colors = any<std::span<Pixel>>(),
                      .depth = any<std::span<float>>(),
                      .ids = any<std::span<std::uint32_t>>(),
                      .normals = any<std::span<glm::vec3>>()});
}

void use_comparison() {
  gives<Comparison>({.difference = any<double>(), .changed_pixels = any<std::size_t>()});
  gives<Comparison>(compare(any<const Image&>(), any<const Image&>()));
  gives<Comparison>(compare(any<const Image&>(), any<const Image&>(), any<int>()));
  gives<Image>(difference_image(any<const Image&>(), any<const Image&>()));
  gives<Image>(difference_image(any<const Image&>(), any<const Image&>(), any<int>()));
  gives<double>(psnr(any<const Image&>(), any<const Image&>()));
}

void use_engine() {
  names({Backend::automatic, Backend::native, Backend::opengl, Backend::vulkan, Backend::hybrid,
         Backend::trace});
  gives<std::string_view>(to_string(any<Backend>()));
  gives<std::vector<std::string>>(simd_targets());
  gives<EngineDesc>(
      {.backend = any<Backend>(), .threads = any<int>(), .simd = any<std::string_view>()});
  gives<EngineInfo>({.backend = any<Backend>(),
                     .device = any<std::string>(),
                     .simd = any<std::string>(),
                     .threads = any<int>()});
  gives<TargetDesc>({.size = any<Size>(),
                     .depth = any<bool>(),
                     .ids = any<bool>(),
                     .normals = any<bool>(),
                     .name = any<std::string_view>()});
  gives<GroundTruth>({.depth = any<std::vector<float>>(),
                      .ids = any<std::vector<std::uint32_t>>(),
                      .normals = any<std::vector<glm::vec3>>()});
  gives<FrameStats>({.draws = any<std::uint64_t>(),
                     .state_changes = any<std::uint64_t>(),
                     .triangles = any<std::uint64_t>(),
                     .objects_drawn = any<std::uint64_t>(),
                     .objects_culled = any<std::uint64_t>()});
  gives<Engine>(Engine());
  gives<Engine>(Engine(any<const EngineDesc&>()));
  gives<Engine>(Engine(any<Engine>()));
  any<Engine&>() = any<Engine>();
  gives<Mesh>(any<Engine&>().create(any<const MeshDesc&>()));
  gives<Texture>(any<Engine&>().create(any<Image>()));
  gives<Texture>(any<Engine&>().create(any<Image>(), any<const TextureDesc&>()));
  gives<Material>(any<Engine&>().create(any<const MaterialDesc&>()));
  gives<Target>(any<Engine&>().create(any<const TargetDesc&>()));
  gives<Model>(any<Engine&>().create(any<ModelDesc>()));
  gives<EnvironmentMap>(any<Engine&>().create(any<const EnvironmentMapDesc&>()));
  gives<Effect>(any<Engine&>().create(any<const EffectDesc&>()));
  gives<Texture>(any<Engine&>().create(any<Target>()));
  gives<Texture>(any<Engine&>().create(any<Target>(), any<const TextureDesc&>()));
  gives<Mesh>(any<Engine&>().create_shape(any<const ShapeDesc&>()));
  gives<Texture>(any<Engine&>().create_skybox(any<const Image&>()));
  gives<Texture>(any<Engine&>().load_texture(any<const std::filesystem::path&>()));
  gives<Texture>(
      any<Engine&>().load_texture(any<const std::filesystem::path&>(), any<const TextureDesc&>()));
  gives<Texture>(any<Engine&>().load_skybox(any<const std::filesystem::path&>()));
  gives<Model>(any<Engine&>().load_model(any<const std::filesystem::path&>()));
  gives<Model>(
      any<Engine&>().load_model(any<const std::filesystem::path&>(), any<const ModelOptions&>()));
  gives<EnvironmentMap>(any<Engine&>().load_environment_map(any<const std::filesystem::path&>()));
  gives<Effect>(any<Engine&>().load_effect(any<const std::filesystem::path&>()));
  gives<EnvironmentMap>(any<Engine&>().studio_environment_map());
  gives<const ModelDesc&>(any<const Engine&>().describe(any<Model>()));
  gives<int>(any<const Engine&>().times_reloaded(any<Model>()));
  any<Engine&>().update(any<Mesh>(), any<const MeshDesc&>());
  any<Engine&>().update(any<Texture>(), any<Image>());
  any<Engine&>().update(any<Texture>(), any<const Image&>());
  any<Engine&>().update(any<Material>(), any<const MaterialDesc&>());
  any<Engine&>().update(any<Target>(), any<const TargetDesc&>());
  any<Engine&>().update(any<Effect>(), any<const EffectDesc&>());
  gives<std::vector<Error>>(any<Engine&>().reload_changed_files());
  gives<Parameter>(any<Engine&>().parameter(any<Effect>(), any<std::string_view>()));
  any<Engine&>().set_parameter(any<Effect>(), any<std::string_view>(),
                               any<const ParameterValue&>());
  any<Engine&>().set_parameter(any<Effect>(), any<Parameter>(), any<const ParameterValue&>());
  any<Engine&>().set_parameter(any<Material>(), any<std::string_view>(),
                               any<const ParameterValue&>());
  any<Engine&>().set_parameter(any<Material>(), any<Parameter>(), any<const ParameterValue&>());
  gives<FrameStats>(any<Engine&>().render(any<Scene&>(), any<const View&>(), any<Target>()));
  gives<FrameStats>(
      any<Engine&>().render(any<std::span<const BatchView>>(), any<const BatchOutput&>()));
  gives<const Image&>(any<Engine&>().read(any<Target>()));
  gives<const GroundTruth&>(any<Engine&>().read_ground_truth(any<Target>()));
  gives<Image>(any<Engine&>().render_image(any<Scene&>(), any<const View&>(), any<Size>()));
  any<Engine&>().set_backend(any<Backend>());
  gives<Backend>(any<const Engine&>().backend());
  gives<Files&>(any<Engine&>().files());
  gives<const Files&>(any<const Engine&>().files());
  gives<Resources&>(any<Engine&>().resources());
  gives<EngineInfo>(any<const Engine&>().info());
}

void use_error() {
  names({ErrorKind::invalid_argument, ErrorKind::invalid_handle, ErrorKind::bad_file, ErrorKind::io,
         ErrorKind::limit, ErrorKind::unavailable});
  gives<Error>(Error(any<ErrorKind>(), any<const std::string&>()));
  gives<ErrorKind>(any<const Error&>().kind());
}

void use_files() {
  gives<std::size_t>(default_max_file_bytes);
  gives<std::string>(read_file(any<const std::filesystem::path&>()));
  gives<std::string>(read_file(any<const std::filesystem::path&>(), any<std::size_t>()));
  write_file(any<const std::filesystem::path&>(), any<std::string_view>());
  names({Files::Layer::application, Files::Layer::player});
  gives<Files>(Files());
  gives<Files>(Files(any<const Files&>()));
  any<Files&>() = any<const Files&>();
  any<Files&>().mount(any<const std::filesystem::path&>());
  any<Files&>().mount(any<const std::filesystem::path&>(), any<Files::Layer>());
  gives<bool>(any<const Files&>().exists(any<const std::filesystem::path&>()));
  gives<std::string>(any<const Files&>().read(any<const std::filesystem::path&>()));
  gives<std::string>(
      any<const Files&>().read(any<const std::filesystem::path&>(), any<std::size_t>()));
  gives<std::vector<std::string>>(any<const Files&>().list(any<const std::filesystem::path&>()));
  gives<std::string>(any<const Files&>().origin(any<const std::filesystem::path&>()));
  gives<std::filesystem::path>(player_folder(any<std::string_view>()));
}

void use_image() {
  gives<int>(max_image_side);
  gives<Size>({.width = any<int>(), .height = any<int>()});
  gives<bool>(any<const Size&>() == any<const Size&>());
  gives<Pixel>({.r = any<std::uint8_t>(),
                .g = any<std::uint8_t>(),
                .b = any<std::uint8_t>(),
                .a = any<std::uint8_t>()});
  gives<bool>(any<const Pixel&>() == any<const Pixel&>());
  names({ImageFormat::png, ImageFormat::jpeg});
  gives<Image>(Image());
  gives<Image>(Image(any<Size>()));
  gives<Image>(Image(any<Size>(), any<Pixel>()));
  gives<Image>(Image::load(any<const std::filesystem::path&>()));
  gives<Image>(Image::load(any<const Files&>(), any<const std::filesystem::path&>()));
  gives<Image>(Image::decode(any<std::string_view>()));
  gives<Image>(Image::decode(any<std::string_view>(), any<std::string_view>()));
  any<const Image&>().save(any<const std::filesystem::path&>());
  gives<std::string>(any<const Image&>().encode(any<ImageFormat>()));
  gives<Size>(any<const Image&>().size());
  gives<std::span<Pixel>>(any<Image&>().pixels());
  gives<std::span<const Pixel>>(any<const Image&>().pixels());
  gives<Pixel&>(any<Image&>().at(any<int>(), any<int>()));
  gives<const Pixel&>(any<const Image&>().at(any<int>(), any<int>()));
  gives<bool>(any<const Image&>() == any<const Image&>());
}

void use_input() {
  names({Key::a,
         Key::b,
         Key::c,
         Key::d,
         Key::e,
         Key::f,
         Key::g,
         Key::h,
         Key::i,
         Key::j,
         Key::k,
         Key::l,
         Key::m,
         Key::n,
         Key::o,
         Key::p,
         Key::q,
         Key::r,
         Key::s,
         Key::t,
         Key::u,
         Key::v,
         Key::w,
         Key::x,
         Key::y,
         Key::z,
         Key::digit0,
         Key::digit1,
         Key::digit2,
         Key::digit3,
         Key::digit4,
         Key::digit5,
         Key::digit6,
         Key::digit7,
         Key::digit8,
         Key::digit9,
         Key::f1,
         Key::f2,
         Key::f3,
         Key::f4,
         Key::f5,
         Key::f6,
         Key::f7,
         Key::f8,
         Key::f9,
         Key::f10,
         Key::f11,
         Key::f12,
         Key::left,
         Key::right,
         Key::up,
         Key::down,
         Key::page_up,
         Key::page_down,
         Key::home,
         Key::end,
         Key::insert,
         Key::forward_delete,
         Key::space,
         Key::enter,
         Key::escape,
         Key::tab,
         Key::backspace,
         Key::shift,
         Key::control,
         Key::alt,
         Key::minus,
         Key::equals,
         Key::left_bracket,
         Key::right_bracket,
         Key::backslash,
         Key::semicolon,
         Key::apostrophe,
         Key::grave,
         Key::comma,
         Key::period,
         Key::slash,
         Key::mouse_left,
         Key::mouse_middle,
         Key::mouse_right});
  gives<bool>(any<const Keys&>()[any<Key>()]);
  any<Keys&>().set(any<Key>());
  any<Keys&>().set(any<Key>(), any<bool>());
  gives<Keys&>(any<Keys&>() |= any<const Keys&>());
  gives<Input>({.held = any<Keys>(),
                .pressed = any<Keys>(),
                .mouse_motion = any<glm::vec2>(),
                .wheel = any<float>(),
                .pointer = any<glm::vec2>()});
  gives<FreeLook>({.position = any<glm::vec3>(),
                   .heading = any<float>(),
                   .pitch = any<float>(),
                   .speed = any<float>(),
                   .sensitivity = any<float>()});
  any<FreeLook&>().update(any<const Input&>(), any<double>());
  gives<Camera>(any<const FreeLook&>().camera());
}

void use_npy() {
  gives<std::string>(encode_npy(any<std::span<const float>>(), any<Size>()));
  gives<std::string>(encode_npy(any<std::span<const std::uint32_t>>(), any<Size>()));
  gives<std::string>(encode_npy(any<std::span<const glm::vec3>>(), any<Size>()));
}

void use_overlay() {
  names({TextAlignment::start, TextAlignment::center, TextAlignment::end, TextAlignment::left,
         TextAlignment::right});
  names({TextDirection::automatic, TextDirection::left_to_right, TextDirection::right_to_left});
  gives<Text>({.text = any<std::string_view>(),
               .position = any<glm::vec2>(),
               .size = any<float>(),
               .color = any<glm::vec4>(),
               .width = any<float>(),
               .alignment = any<TextAlignment>(),
               .direction = any<TextDirection>(),
               .line_height = any<float>()});
  gives<Rectangle>({.position = any<glm::vec2>(),
                    .size = any<glm::vec2>(),
                    .color = any<glm::vec4>(),
                    .corner_radius = any<float>()});
  gives<Sprite>({.texture = any<Texture>(),
                 .position = any<glm::vec2>(),
                 .size = any<glm::vec2>(),
                 .tint = any<glm::vec4>(),
                 .corner_radius = any<float>(),
                 .uv_min = any<glm::vec2>(),
                 .uv_max = any<glm::vec2>()});
  gives<OverlayDesc>({.on_font_error = any<std::function<void(const Error&)>>()});
  gives<Overlay>(Overlay(any<Engine&>()));
  gives<Overlay>(Overlay(any<Engine&>(), any<const OverlayDesc&>()));
  gives<Overlay>(Overlay(any<Overlay>()));
  any<Overlay&>() = any<Overlay>();
  any<Overlay&>().set_scale(any<float>());
  gives<float>(any<const Overlay&>().scale());
  any<Overlay&>().set_font(any<std::string_view>());
  any<Overlay&>().clear();
  any<Overlay&>().add(any<const Text&>());
  any<Overlay&>().add(any<const Rectangle&>());
  any<Overlay&>().add(any<const Sprite&>());
  gives<glm::vec2>(any<const Overlay&>().measure(any<const Text&>()));
  gives<std::string>(any<const Overlay&>().missing_characters(any<std::string_view>()));
}

void use_pack() {
  gives<PackDesc>({.name = any<std::string>(), .version = any<std::string>()});
  gives<PackManifest>({.format = any<int>(),
                       .name = any<std::string>(),
                       .version = any<std::string>(),
                       .engine_version = any<std::string>()});
  gives<PackEntry>({.name = any<std::string>(),
                    .size = any<std::uint64_t>(),
                    .packed_size = any<std::uint64_t>()});
  Pack::create(any<const std::filesystem::path&>(), any<const std::filesystem::path&>());
  Pack::create(any<const std::filesystem::path&>(), any<const std::filesystem::path&>(),
               any<const PackDesc&>());
  gives<Pack>(Pack(any<const std::filesystem::path&>()));
  gives<std::optional<PackManifest>>(any<const Pack&>().manifest());
  gives<std::vector<PackEntry>>(any<const Pack&>().entries());
  gives<std::vector<Error>>(any<const Pack&>().verify());
  any<const Pack&>().extract(any<const std::filesystem::path&>());
}

void use_resources() {
  any<Resources&>().disable();
  any<Resources&>().restore();
}

void use_translation() {
  gives<std::string_view>(any<MessageArgument>().name);
  gives<std::string>(any<MessageArgument>().value);
  gives<MessageArgument>(MessageArgument(any<std::string_view>(), any<std::string_view>()));
  gives<TranslatorDesc>({.folder = any<std::string_view>(),
                         .language = any<std::string_view>(),
                         .on_warning = any<std::function<void(std::string_view)>>()});
  gives<Translator>(Translator(any<const Files&>()));
  gives<Translator>(Translator(any<const Files&>(), any<const TranslatorDesc&>()));
  gives<Translator>(Translator(any<Translator>()));
  any<Translator&>() = any<Translator>();
  any<Translator&>().set_language(any<std::string_view>());
  gives<std::string>(any<const Translator&>().language());
  gives<std::vector<std::string>>(any<const Translator&>().languages());
  gives<bool>(any<const Translator&>().is_right_to_left());
  gives<std::string>(any<const Translator&>().translate(any<std::string_view>()));
  gives<std::string>(
      any<const Translator&>().translate(any<std::string_view>(), any<MessageArguments>()));
  gives<std::string>(any<const Translator&>().translate_plural(
      any<std::string_view>(), any<std::string_view>(), any<std::int64_t>()));
  gives<std::string>(
      any<const Translator&>().translate_plural(any<std::string_view>(), any<std::string_view>(),
                                                any<std::int64_t>(), any<MessageArguments>()));
  gives<std::string>(
      any<const Translator&>().translate_in(any<std::string_view>(), any<std::string_view>()));
  gives<std::string>(any<const Translator&>().translate_in(
      any<std::string_view>(), any<std::string_view>(), any<MessageArguments>()));
  gives<std::string>(
      any<const Translator&>().translate_plural_in(any<std::string_view>(), any<std::string_view>(),
                                                   any<std::string_view>(), any<std::int64_t>()));
  gives<std::string>(any<const Translator&>().translate_plural_in(
      any<std::string_view>(), any<std::string_view>(), any<std::string_view>(),
      any<std::int64_t>(), any<MessageArguments>()));
}

void use_version() {
  gives<Version>(
      {.name = any<std::string_view>(), .build = any<int>(), .commit = any<std::string_view>()});
  gives<Version>(engine_version());
  gives<std::string>(to_string(any<const Version&>()));
}

void use_window() {
  gives<WindowDesc>({.title = any<std::string_view>(),
                     .size = any<Size>(),
                     .fullscreen = any<bool>(),
                     .fullscreen_resolution = any<Size>(),
                     .reloads_files = any<bool>(),
                     .on_reload_error = any<std::function<void(const Error&)>>()});
  gives<Window>(Window(any<Engine&>()));
  gives<Window>(Window(any<Engine&>(), any<const WindowDesc&>()));
  gives<Window>(Window(any<Window>()));
  any<Window&>() = any<Window>();
  gives<Input>(any<Window&>().poll());
  gives<FrameStats>(any<Window&>().render(any<Scene&>(), any<const View&>()));
  gives<Image>(any<Window&>().screenshot());
  any<Window&>().close();
  any<Window&>().set_title(any<std::string_view>());
  any<Window&>().set_fullscreen(any<bool>());
  any<Window&>().set_fullscreen(any<bool>(), any<Size>());
  any<Window&>().cycle_backend();
  any<Window&>().set_mouse_captured(any<bool>());
  gives<bool>(any<const Window&>().is_open());
  gives<bool>(any<const Window&>().is_focused());
  gives<bool>(any<const Window&>().is_minimized());
  gives<bool>(any<const Window&>().is_fullscreen());
  gives<bool>(any<const Window&>().is_mouse_captured());
  gives<Size>(any<const Window&>().size());
  gives<float>(any<const Window&>().scale());
  gives<double>(any<const Window&>().refresh_rate());
  gives<HostDesc>({.tick_rate = any<double>(),
                   .frame_rate = any<double>(),
                   .background_frame_rate = any<double>(),
                   .max_catch_up = any<double>()});
  gives<Host>(Host(any<Window&>()));
  gives<Host>(Host(any<Window&>(), any<const HostDesc&>()));
  any<Host&>().run(any<const Host::Tick&>(), any<const Host::Frame&>());
}

}  // namespace compat

// Feeding raw frames to ffmpeg.
#include "video.hpp"

#include <string>
#include <vector>

#include "core/fail.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

using Words = std::vector<std::string>;

Words mp4_options(Size size) {
  // More players take colour at half resolution, but it needs even sides.
  const bool is_even = size.width % 2 == 0 && size.height % 2 == 0;
  // clang-format off
  return {"-vf", "scale=out_color_matrix=bt709:flags=accurate_rnd",
          "-pix_fmt", is_even ? "yuv420p" : "yuv444p",
          "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
          "-c:v", "libx264", "-preset", "veryfast", "-crf", "18",
          "-movflags", "+faststart", "-f", "mp4"};
  // clang-format on
}

Words gif_options(Size size, int frames) {
  // One palette for all frames flickers less, but ffmpeg must hold them all to choose it.
  constexpr double max_held_pixels = 128e6;
  const bool can_hold_all = 1.0 * size.width * size.height * frames <= max_held_pixels;
  return {"-filter_complex",
          fmt::format("split[a][b];[a]palettegen=stats_mode={}[p];[b][p]paletteuse=new={:d}",
                      can_hold_all ? "full" : "single", !can_hold_all),
          "-f", "gif"};
}

ChildProcess start_ffmpeg(const VideoDesc& desc, const std::filesystem::path& working_path) {
  // clang-format off
  Words command{"ffmpeg", "-nostdin", "-loglevel", "error", "-y",
                "-f", "rawvideo", "-pixel_format", "rgba",
                "-video_size", fmt::format("{}x{}", desc.size.width, desc.size.height),
                "-framerate", fmt::format("{}", desc.frame_rate), "-i", "pipe:0"};
  // clang-format on
  const Words encoding = desc.format == OutputFormat::gif ? gif_options(desc.size, desc.frames)
                                                          : mp4_options(desc.size);
  command.insert(command.end(), encoding.begin(), encoding.end());
  // Without the prefix, a name could pass for an option or for another protocol.
  command.push_back("file:" + working_path.string());
  try {
    return ChildProcess(command);
  } catch (const Error& error) {
    fail(error.kind(),
         "cannot write {}: {}. Install ffmpeg, or write pictures such as {{frame}}.png",
         desc.path.string(), error.what());
  }
}

}  // namespace

Video::Video(const VideoDesc& desc)
    : path_(desc.path), file_(desc.path), ffmpeg_(start_ffmpeg(desc, file_.working_path())) {}

void Video::add(const Image& frame) {
  const std::string_view bytes(reinterpret_cast<const char*>(frame.pixels().data()),
                               frame.pixels().size_bytes());
  if (!ffmpeg_.write(bytes)) fail_with(ffmpeg_.wait());
}

void Video::finish() {
  const ProcessResult result = ffmpeg_.wait();
  // It logs only errors, and on a full disk may log one and still exit with 0.
  if (result.status != 0 || result.errors.find("Error") != std::string::npos) fail_with(result);
  if (!interrupted()) file_.commit();
}

void Video::fail_with(const ProcessResult& result) const {
  const std::string said = result.errors.substr(0, result.errors.find_last_not_of("\r\n") + 1);
  fail(ErrorKind::io, "cannot write {}: ffmpeg stopped with status {}{}{}", path_.string(),
       result.status, said.empty() ? "" : ":\n", said);
}

}  // namespace daedal::app

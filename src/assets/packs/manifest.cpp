#include "assets/packs/manifest.hpp"

#include <algorithm>
#include <utility>

#include "assets/packs/checksum.hpp"
#include "assets/packs/entry_names.hpp"
#include "assets/packs/limits.hpp"
#include "core/fail.hpp"
#include "text/number.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

std::string_view without_blanks_around(std::string_view line) { return text::trimmed(line, " \t"); }

class ManifestReader {
 public:
  explicit ManifestReader(std::string_view origin) : origin_(origin) {}

  Manifest read(std::string_view content) && {
    for (content = text::without_byte_order_mark(content); !content.empty();) {
      const std::string_view line = text::take_line(content);
      ++line_number_;
      if (line.starts_with('#')) {
        read_field(line.substr(1));
      } else if (!without_blanks_around(line).empty()) {
        read_checksum(line);
      }
    }
    if (!has_format_) fail(ErrorKind::bad_file, "{}: there is no \"# format:\" line", origin_);
    return std::move(manifest_);
  }

 private:
  // Other fields are passed over, so that a format can gain some.
  void read_field(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) return;
    const std::string_view key = without_blanks_around(line.substr(0, colon));
    const std::string_view value = without_blanks_around(line.substr(colon + 1));
    if (key == "format") read_format(value);
    if (key == "name") manifest_.labels.name = checked_label(value);
    if (key == "version") manifest_.labels.version = checked_label(value);
    if (key == "engine") manifest_.labels.engine_version = checked_label(value);
  }

  void read_format(std::string_view value) {
    int& format = manifest_.labels.format;
    format = text::number_in<int>(value).value_or(0);
    if (format < 1) reject("the format must be a whole number from 1");
    if (format > pack_format) {
      reject(
          fmt::format("the pack has format {}, which needs a newer Daedal; this one reads up to {}",
                      format, pack_format));
    }
    has_format_ = true;
  }

  [[nodiscard]] std::string_view checked_label(std::string_view value) const {
    if (const auto fault = fault_in_pack_label(value)) reject("the value " + *fault);
    return value;
  }

  // As sha256sum writes it: the digits, a space, a space or a star, and the name.
  void read_checksum(std::string_view line) {
    if (!has_format_) reject("expected \"# format: 1\" first");
    std::string checksum = text::in_lower_case(line.substr(0, Checksum::digits));
    const std::string_view rest = line.substr(checksum.size());
    if (checksum.find_first_not_of("0123456789abcdef") != std::string::npos ||
        !(rest.starts_with("  ") || rest.starts_with(" *"))) {
      reject("expected a SHA-256 checksum, two spaces and a name");
    }

    const std::string name = normal_entry_name(rest.substr(2));
    auto fault = fault_in_entry_name(name);
    if (name == manifest_file_name) fault = "the manifest cannot list itself";
    if (!manifest_.checksums.emplace(name, std::move(checksum)).second)
      fault = "it is listed twice";
    if (fault) reject(fmt::format("{}: {}", text::excerpt_of(name), *fault));
    if (manifest_.checksums.size() > max_pack_entries) {
      fail(ErrorKind::limit, "{}: it lists more than the limit of {} entries", origin_,
           max_pack_entries);
    }
  }

  [[noreturn]] void reject(std::string_view cause) const {
    fail(ErrorKind::bad_file, "{}, line {}: {}", origin_, line_number_, cause);
  }

  std::string_view origin_;
  std::size_t line_number_ = 0;
  bool has_format_ = false;
  Manifest manifest_;
};

}  // namespace

Manifest parse_manifest(std::string_view text, std::string_view origin) {
  return ManifestReader(origin).read(text);
}

std::string manifest_text(const Manifest& manifest) {
  const PackManifest& labels = manifest.labels;
  std::string text = fmt::format("# format: {}\n# name: {}\n", labels.format, labels.name);
  if (!labels.version.empty()) text += fmt::format("# version: {}\n", labels.version);
  text += fmt::format("# engine: {}\n", labels.engine_version);
  for (const auto& [name, checksum] : manifest.checksums) {
    text += fmt::format("{}  {}\n", checksum, name);
  }
  return text;
}

std::optional<std::string> fault_in_pack_label(std::string_view label) {
  if (label.size() > max_pack_label_bytes) {
    return fmt::format("is longer than the limit of {} bytes", max_pack_label_bytes);
  }
  if (has_control_character(label)) return "holds a control character";
  if (label != without_blanks_around(label)) return "starts or ends with a space";
  return std::nullopt;
}

}  // namespace daedal

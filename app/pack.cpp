// daedal pack: making, listing, checking and unpacking content packs.
#include <fmt/core.h>

#include <cstdio>
#include <daedal/pack.hpp>
#include <memory>
#include <optional>

#include "command.hpp"
#include "core/fail.hpp"
#include "platform/console.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

enum class PackAction { create, list, verify, extract };

Choices<PackAction> pack_actions() {
  return {{"create", PackAction::create},
          {"list", PackAction::list},
          {"verify", PackAction::verify},
          {"extract", PackAction::extract}};
}

struct PackRequest {
  std::optional<PackAction> action;
  std::filesystem::path input;
  std::filesystem::path output;
  PackDesc desc;
};

FlagGroup pack_request_flags(PackRequest& request) {
  return {"Pack",
          {
              {"ACTION", "", pack_actions().list(),
               [&](std::string_view text) { request.action = pack_actions().parse(text); }},
              {"PATH", "", "The folder to pack, or the pack or zip file to read",
               [&](std::string_view text) { request.input = parse_path(text); }},
              {"--output", "PATH", "The pack to create, or the folder to extract into",
               [&](std::string_view text) { request.output = parse_path(text); }},
              {"--name", "NAME", "A new pack's name (the folder's)",
               [&](std::string_view text) { request.desc.name = text; }},
              {"--pack-version", "TEXT", "A new pack's version (none)",
               [&](std::string_view text) { request.desc.version = text; }},
          }};
}

void check_pack_request(const PackRequest& request) {
  if (!request.action) throw UsageError("pack needs one of " + pack_actions().list());
  const bool creates = request.action == PackAction::create;
  const bool writes = creates || request.action == PackAction::extract;
  const auto refuse = [&](std::string_view complaint) {
    throw UsageError(fmt::format("pack {} {}", pack_actions().name_of(*request.action), complaint));
  };
  if (request.input.empty()) refuse(creates ? "needs a folder" : "needs a pack or zip file");
  if (writes && request.output.empty())
    refuse(creates ? "needs --output FILE" : "needs --output DIR");
  if (!writes && !request.output.empty()) refuse("takes no --output");
  if (request.output == "-") refuse("cannot write to standard output");
  if (!creates && !(request.desc.name.empty() && request.desc.version.empty())) {
    refuse("takes neither --name nor --pack-version");
  }
}

std::string count_of_files(std::size_t count) {
  return fmt::format("{} file{}", count, count == 1 ? "" : "s");
}

std::string pack_summary(const Pack& pack) {
  const std::string files = count_of_files(pack.entries().size());
  const std::optional<PackManifest> manifest = pack.manifest();
  if (!manifest) return "a zip file with no manifest, " + files;
  return fmt::format("{}{}{}, format {}, made by Daedal {}, {}", manifest->name,
                     manifest->version.empty() ? "" : " ", manifest->version, manifest->format,
                     manifest->engine_version, files);
}

void list_pack(const Pack& pack) {
  std::string table = fmt::format("# {}\nsize\tpacked\tname\n", pack_summary(pack));
  for (const PackEntry& entry : pack.entries()) {
    table += fmt::format("{}\t{}\t{}\n", entry.size, entry.packed_size, entry.name);
  }
  write_standard_output(table);
}

void verify_pack(const Pack& pack, const std::string& name) {
  const std::vector<Error> errors = pack.verify();
  for (const Error& error : errors) tell(error.what());
  if (!errors.empty())
    fail(ErrorKind::bad_file, "{}: {} failed", name, count_of_files(errors.size()));
  write_standard_output(fmt::format("{}: OK: {}\n", name, pack_summary(pack)));
}

void run_pack(const PackRequest& request) {
  check_pack_request(request);
  defer_interrupts();
  switch (*request.action) {
    case PackAction::create:
      return Pack::create(request.input, request.output, request.desc);
    case PackAction::list:
      return list_pack(Pack(request.input));
    case PackAction::verify:
      return verify_pack(Pack(request.input), request.input.string());
    case PackAction::extract:
      return Pack(request.input).extract(request.output);
  }
}

constexpr const char* pack_notes =
    R"(A pack is a zip file with a manifest. Commands that draw read from one with --pack.

Examples:
  daedal pack create assets --output game.zip --pack-version 1.2
  daedal pack list game.zip
  daedal pack verify game.zip
  daedal pack extract game.zip --output assets)";

}  // namespace

Command pack_command() {
  const auto request = std::make_shared<PackRequest>();
  return {.name = "pack",
          .summary = "Create, list, verify or extract a content pack",
          .groups = {pack_request_flags(*request)},
          .notes = pack_notes,
          .run = [request] { run_pack(*request); }};
}

}  // namespace daedal::app

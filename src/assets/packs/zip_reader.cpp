#include "assets/packs/zip_reader.hpp"

#include <algorithm>
#include <utility>

#include "assets/byte_order.hpp"
#include "assets/packs/entry_names.hpp"
#include "assets/packs/limits.hpp"
#include "assets/packs/zip_handle.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// The upper half of an entry's attributes is a Unix mode, where it is anything.
bool is_zip_link(zip_t* archive, std::uint64_t index) {
  constexpr std::uint32_t type_bits = 0170000;
  constexpr std::uint32_t link_type = 0120000;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, nullptr, &attributes);
  return (attributes >> 16U & type_bits) == link_type;
}

std::uint64_t zip64_number_at(const RandomAccessFile& file, std::uint64_t offset) {
  std::array<char, 8> bytes{};
  std::error_code ignored;
  file.read_at(offset, bytes, ignored);
  return little_endian_number({bytes.data(), bytes.size()});
}

std::string cause_of_zip_error(zip_error_t* error) {
  switch (zip_error_code_zip(error)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
      return "it is encrypted; zip it again with no password";
    case ZIP_ER_COMPNOTSUPP:
      return "its compression method is not supported; zip it again with Deflate";
    case ZIP_ER_CRC:
      return "it is damaged: its CRC is wrong";
    default:
      return fmt::format("it is damaged: {}", zip_error_strerror(error));
  }
}

}  // namespace

ZipReader::ZipReader(const std::filesystem::path& path, std::string name)
    : name_(std::move(name)), file_(path, RandomAccessFile::Access::read, name_) {
  if (file_.size() == 0) fail(ErrorKind::bad_file, "{}: the file is empty", name_);
  check_claimed_entry_count();
}

ZipReader::~ZipReader() = default;

// libzip makes room for as many entries as a Zip64 file claims, before it reads the first.
void ZipReader::check_claimed_entry_count() const {
  constexpr std::uint64_t longest_ending = 65535 + 22 + 20;  // Comment, end record, locator.
  constexpr std::string_view locator = "PK\x06\x07";
  constexpr std::uint64_t record_offset_in_locator = 8;
  constexpr std::uint32_t record_signature = 0x06064B50;
  constexpr std::uint64_t count_in_record = 32;

  std::string ending(std::min(file_.size(), longest_ending), '\0');
  const std::uint64_t start = file_.size() - ending.size();
  std::error_code ignored;
  file_.read_at(start, ending, ignored);
  for (std::size_t at = ending.find(locator); at != std::string::npos;
       at = ending.find(locator, at + 1)) {
    const std::uint64_t record = zip64_number_at(file_, start + at + record_offset_in_locator);
    if (record < file_.size() &&
        static_cast<std::uint32_t>(zip64_number_at(file_, record)) == record_signature) {
      check_entry_count(zip64_number_at(file_, record + count_in_record));
    }
  }
}

void ZipReader::check_entry_count(std::uint64_t count) const {
  if (count <= max_pack_entries) return;
  fail(ErrorKind::limit, "{}: it has {} entries; the limit is {}", name_, count, max_pack_entries);
}

std::vector<ZipEntry> ZipReader::entries() const {
  std::vector<ZipEntry> entries;
  with_handle([&](ZipHandle& handle) {
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(handle.get(), 0));
    check_entry_count(count);
    for (std::uint64_t index = 0; index < count; ++index) {
      zip_stat_t status;
      if (zip_stat_index(handle.get(), index, 0, &status) != 0) {
        fail(ErrorKind::bad_file, "{}: entry {}: {}", name_, index, zip_strerror(handle.get()));
      }
      entries.push_back({status.name, index, status.size, status.comp_size, status.crc,
                         is_zip_link(handle.get(), index)});
    }
  });

  std::uint64_t room = max_pack_expansion(file_.size());
  std::uint64_t packed_room = file_.size();
  for (const ZipEntry& entry : entries) {
    if (entry.size > room) {
      fail(ErrorKind::limit,
           "{}: {}: with it, a file of {} bytes expands beyond the limit of {} MiB", name_,
           text::excerpt_of(entry.name), file_.size(), max_pack_expansion(file_.size()) >> 20);
    }
    if (entry.packed_size > packed_room) {
      fail(ErrorKind::bad_file, "{}: {}: it overlaps other entries, or runs past the file's end",
           name_, text::excerpt_of(entry.name));
    }
    room -= entry.size;
    packed_room -= entry.packed_size;
  }
  return entries;
}

void ZipReader::read(const ZipEntry& entry, const ByteSink& sink) const {
  const auto reject = [&](std::string_view cause) {
    fail(ErrorKind::bad_file, "{}/{}: {}", name_, entry.name, cause);
  };
  with_handle([&](ZipHandle& handle) {
    zip_stat_t status;
    if (zip_stat_index(handle.get(), entry.index, 0, &status) != 0 || status.crc != entry.crc) {
      reject("the zip file has been written over since it was opened");
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(handle.get(), entry.index, 0), zip_fclose);
    if (!file) reject(cause_of_zip_error(zip_get_error(handle.get())));

    std::array<char, 32768> buffer{};
    std::uint64_t left = entry.size;
    while (const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size())) {
      if (count < 0) reject(cause_of_zip_error(zip_file_get_error(file.get())));
      if (std::cmp_greater(count, left)) reject("it is damaged: it is longer than it claims");
      left -= static_cast<std::uint64_t>(count);
      sink({buffer.data(), static_cast<std::size_t>(count)});
    }
    if (left != 0) reject("it is damaged: it is shorter than it claims");
  });
}

void ZipReader::with_handle(const std::function<void(ZipHandle&)>& work) const {
  const auto open = [this] {
    return std::make_unique<ZipHandle>(file_, RandomAccessFile::Access::read, name_);
  };
  for (Slot& slot : slots_) {
    const std::unique_lock lock(slot.mutex, std::try_to_lock);
    if (!lock) continue;
    if (!slot.handle) slot.handle = open();
    return work(*slot.handle);
  }
  work(*open());
}

}  // namespace daedal

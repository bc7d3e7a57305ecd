#include "assets/packs/zip_writer.hpp"

#include <utility>

#include "core/fail.hpp"

namespace daedal {

ZipWriter::ZipWriter(const std::filesystem::path& path, std::string name)
    : name_(std::move(name)),
      file_(path, RandomAccessFile::Access::write, name_),
      handle_(file_, RandomAccessFile::Access::write, name_) {
  // As standard output may be, which no other file can stand in for.
  if (file_.size() != 0) fail(ErrorKind::io, "cannot write {}: it is open, and not empty", name_);
}

void ZipWriter::add_bytes(const std::string& entry, std::string_view bytes,
                          Compression compression) {
  add(entry, zip_source_buffer(handle_.get(), bytes.data(), bytes.size(), 0), compression);
}

void ZipWriter::add_file(const std::string& entry, const std::filesystem::path& file,
                         Compression compression) {
  constexpr zip_int64_t to_the_end = -1;
  add(entry, zip_source_file(handle_.get(), file.c_str(), 0, to_the_end), compression);
}

void ZipWriter::add(const std::string& entry, zip_source_t* source, Compression compression) {
  // Noon on 1 January 1980. libzip takes it through local time, in which some midnights never were.
  constexpr zip_uint16_t dos_time = 12U << 11U;
  constexpr zip_uint16_t dos_date = 1U << 5U | 1U;
  constexpr zip_uint32_t readable_file = 0100644U << 16U;
  constexpr zip_uint32_t deflate_level = 6;

  zip_t* archive = handle_.get();
  const auto check = [&](bool succeeded) {
    if (succeeded) return;
    fail(ErrorKind::io, "cannot write {}: {}: {}", name_, entry, zip_strerror(archive));
  };
  check(source != nullptr);
  const zip_int64_t index = zip_file_add(archive, entry.c_str(), source, ZIP_FL_ENC_UTF_8);
  if (index < 0) zip_source_free(source);
  if (index < 0 && zip_error_code_zip(zip_get_error(archive)) == ZIP_ER_INVAL) {
    fail(ErrorKind::invalid_argument, "cannot pack {}: the name is not UTF-8", entry);
  }
  check(index >= 0);
  const bool deflates = compression == Compression::deflate;
  check(zip_set_file_compression(archive, index, deflates ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                 deflates ? deflate_level : 0) == 0);
  check(zip_file_set_dostime(archive, index, dos_time, dos_date, 0) == 0);
  check(zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, readable_file) == 0);
}

}  // namespace daedal

#include "assets/packs/zip_handle.hpp"

#include <algorithm>

#include "assets/packs/limits.hpp"
#include "core/fail.hpp"
#include "platform/console.hpp"

namespace daedal {
namespace {

constexpr std::size_t zip_window_bytes = 16384;

}  // namespace

void check_not_interrupted(std::string_view name) {
  if (interrupted()) fail(ErrorKind::io, "{}: interrupted", name);
}

ZipHandle::ZipHandle(const RandomAccessFile& file, RandomAccessFile::Access access,
                     std::string_view name)
    : file_(file), name_(name), size_(file.size()) {
  const int flags =
      access == RandomAccessFile::Access::read ? ZIP_RDONLY : ZIP_CREATE | ZIP_TRUNCATE;
  window_.reserve(zip_window_bytes);
  zip_error_t error;
  zip_error_init(&error);
  zip_source_t* source = zip_source_function_create(answer, this, &error);
  if (source != nullptr) archive_ = zip_open_from_source(source, flags, &error);
  if (archive_ == nullptr) {
    zip_source_free(source);
    fail_to_open(error);
  }
}

ZipHandle::~ZipHandle() { zip_discard(archive_); }

void ZipHandle::finish() {
  if (zip_close(archive_) == 0) {
    archive_ = nullptr;
    return;
  }
  check_not_interrupted(name_);
  fail(ErrorKind::io, "cannot write {}: {}", name_,
       system_error_ ? system_error_.message() : zip_strerror(archive_));
}

void ZipHandle::fail_to_open(zip_error_t& error) const {
  const std::string cause = zip_error_strerror(&error);
  const bool is_no_zip = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
  zip_error_fini(&error);
  if (system_error_) fail(ErrorKind::io, "cannot read {}: {}", name_, system_error_.message());
  if (directory_entries_ > max_pack_entries) {
    fail(ErrorKind::limit, "{}: it has more than the limit of {} entries", name_, max_pack_entries);
  }
  if (directory_bytes_ > max_pack_directory_bytes) {
    fail(ErrorKind::limit, "{}: the table of contents is larger than the limit of {} MiB", name_,
         max_pack_directory_bytes >> 20);
  }
  if (is_no_zip) fail(ErrorKind::bad_file, "{}: not a zip file, or one that is cut short", name_);
  fail(ErrorKind::bad_file, "{}: the table of contents is damaged: {}", name_, cause);
}

zip_int64_t ZipHandle::answer(void* handle, void* data, zip_uint64_t length,
                              zip_source_cmd_t command) {
  ZipHandle& self = *static_cast<ZipHandle*>(handle);
  switch (command) {
    case ZIP_SOURCE_SUPPORTS:
      return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT: {
      auto* status = static_cast<zip_stat_t*>(data);
      zip_stat_init(status);
      status->size = self.size_;
      status->valid = ZIP_STAT_SIZE;
      return sizeof *status;
    }
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_BEGIN_WRITE:
      self.position_ = 0;
      return 0;
    case ZIP_SOURCE_READ:
      return self.read({static_cast<char*>(data), length});
    case ZIP_SOURCE_WRITE:
      return self.write({static_cast<const char*>(data), length});
    case ZIP_SOURCE_SEEK:
    case ZIP_SOURCE_SEEK_WRITE:
      return self.seek(data, length);
    case ZIP_SOURCE_TELL:
    case ZIP_SOURCE_TELL_WRITE:
      return static_cast<zip_int64_t>(self.position_);
    case ZIP_SOURCE_ERROR:
      return zip_error_to_data(&self.error_, data, length);
    default:  // Closing, committing and rolling back are the business of the file's owner.
      return 0;
  }
}

zip_int64_t ZipHandle::read(std::span<char> buffer) {
  if (position_ < window_start_ || position_ >= window_start_ + window_.size()) {
    std::error_code error;
    window_.resize(zip_window_bytes);
    window_.resize(file_.read_at(position_, window_, error));
    window_start_ = position_;
    if (error) return report(ZIP_ER_READ, error);
  }
  const std::span<const char> ready = std::span(window_).subspan(position_ - window_start_);
  const std::size_t count = std::min(buffer.size(), ready.size());
  if (archive_ == nullptr) {
    directory_bytes_ += count;
    if (std::string_view(ready.data(), count).starts_with("PK\x01\x02")) ++directory_entries_;
    if (directory_bytes_ > max_pack_directory_bytes || directory_entries_ > max_pack_entries) {
      return report(ZIP_ER_INCONS);
    }
  }
  std::ranges::copy(ready.first(count), buffer.begin());
  position_ += count;
  return static_cast<zip_int64_t>(count);
}

zip_int64_t ZipHandle::write(std::string_view bytes) {
  if (interrupted()) return report(ZIP_ER_WRITE);
  if (const std::error_code error = file_.write_at(position_, bytes)) {
    return report(ZIP_ER_WRITE, error);
  }
  position_ += bytes.size();
  size_ = std::max(size_, position_);
  return static_cast<zip_int64_t>(bytes.size());
}

zip_int64_t ZipHandle::seek(void* arguments, zip_uint64_t length) {
  const zip_int64_t position =
      zip_source_seek_compute_offset(position_, size_, arguments, length, &error_);
  if (position < 0) return position;
  position_ = static_cast<std::uint64_t>(position);
  return 0;
}

zip_int64_t ZipHandle::report(int zip_code, std::error_code cause) {
  system_error_ = cause;
  zip_error_set(&error_, zip_code, cause.value());
  return -1;
}

}  // namespace daedal

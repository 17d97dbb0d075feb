#include "engine/formats/pt2/zip_archive.h"

#include <fmt/core.h>
#include <zip.h>

#include <ctime>
#include <fstream>

#include "engine/formats/file_guards.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

constexpr uint64_t kBestDeflateRatio = 1032;

std::string why_no_zip(std::string_view first_bytes, std::string_view library_message) {
  if (first_bytes.empty()) return "the file is empty";
  if (first_bytes.starts_with(kLfsPointerStart)) return std::string(kLfsPointerAdvice);
  if (first_bytes.starts_with("PK")) {
    return fmt::format("the archive is cut short or damaged ({})", library_message);
  }
  return "this is not a .pt2 archive: it is no zip file";
}

// Noon on 2 January 1980 in local time, which is what a zip entry records.
std::time_t fixed_zip_time() {
  std::tm date{.tm_hour = 12, .tm_mday = 2, .tm_year = 80, .tm_isdst = -1};
  return std::mktime(&date);
}

}  // namespace

std::shared_ptr<ZipReader> ZipReader::from_file(const std::filesystem::path& path) {
  std::string start(kLfsPointerStart.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(start.data(), std::ssize(start))) throw InputError("the file cannot be read");
  auto reader = std::make_shared<ZipReader>();
  reader->open(zip_source_file_create(path.c_str(), 0, -1, nullptr),
               std::filesystem::file_size(path), start);
  return reader;
}

std::shared_ptr<ZipReader> ZipReader::from_bytes(std::string bytes) {
  if (bytes.empty()) throw InputError(why_no_zip(bytes, ""));
  auto reader = std::make_shared<ZipReader>();
  const std::string& kept = reader->bytes_ = std::move(bytes);
  reader->open(zip_source_buffer_create(kept.data(), kept.size(), 0, nullptr), kept.size(), kept);
  return reader;
}

void ZipReader::open(zip_source* source, uint64_t file_size, std::string_view first_bytes) {
  zip_error_t error;
  zip_error_init(&error);
  zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error);
  const std::string message = zip_error_strerror(&error);
  zip_error_fini(&error);
  if (archive == nullptr) {
    zip_source_free(source);
    throw InputError(why_no_zip(first_bytes, message));
  }
  archive_.reset(archive, zip_discard);

  const auto count = static_cast<uint64_t>(zip_get_num_entries(archive, 0));
  uint64_t packed = 0;
  for (uint64_t index = 0; index < count; ++index) {
    zip_stat_t stat;
    if (zip_stat_index(archive, index, ZIP_FL_ENC_RAW, &stat) != 0) {
      throw InputError(why_no_zip("PK", zip_strerror(archive)));
    }
    const bool stored = stat.comp_method == ZIP_CM_STORE;
    if (!stored && stat.comp_method != ZIP_CM_DEFLATE) {
      throw InputError(fmt::format("{} is neither stored nor deflated", quote(stat.name)));
    }
    // Sizes are trusted from here on, so together they must be ones that the file can hold.
    if (stat.comp_size > file_size - packed ||
        stat.size > stat.comp_size * (stored ? 1 : kBestDeflateRatio)) {
      throw InputError(why_no_zip("PK", quote(stat.name) + " claims more bytes than there are"));
    }
    packed += stat.comp_size;
    entries_.try_emplace(stat.name, Entry{index, stat.size});
  }
}

void ZipReader::unpack(const Entry& entry, std::span<std::byte> target) {
  const std::scoped_lock lock(reading_);
  const auto fail = [&](std::string_view cause) {
    const char* name = zip_get_name(archive_.get(), entry.index, ZIP_FL_ENC_RAW);
    throw InputError(fmt::format("{} cannot be unpacked: {}", quote(name), cause));
  };
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  if (!file) fail(zip_strerror(archive_.get()));
  const zip_int64_t count = zip_fread(file.get(), target.data(), target.size());
  // The checksum is compared only by a read that meets the end.
  char extra = 0;
  const zip_int64_t past_end = zip_fread(file.get(), &extra, 1);
  if (count < 0 || past_end < 0) fail(zip_file_strerror(file.get()));
  if (count != std::ssize(target) || past_end != 0) fail("its size is not the recorded one");
}

std::string pack_zip(const std::vector<ZipMember>& members) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> output(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      zip_open_from_source(output.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  const auto require = [](bool done) {
    if (!done) throw InputError("there is not enough memory for the archive");
  };
  require(archive != nullptr);
  zip_source_keep(output.get());
  for (const ZipMember& member : members) {
    zip_source_t* source =
        zip_source_buffer(archive.get(), member.bytes.data(), member.bytes.size(), 0);
    const zip_int64_t added = zip_file_add(archive.get(), member.name.c_str(), source, 0);
    require(added >= 0);
    const auto index = static_cast<zip_uint64_t>(added);
    require(zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0 &&
            zip_file_set_mtime(archive.get(), index, fixed_zip_time(), 0) == 0);
  }
  require(zip_close(archive.get()) == 0);
  std::ignore = archive.release();  // Closing has freed it.

  zip_stat_t stat;
  require(zip_source_stat(output.get(), &stat) == 0 && zip_source_open(output.get()) == 0);
  std::string bytes(stat.size, '\0');
  require(zip_source_read(output.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  zip_source_close(output.get());
  return bytes;
}

}  // namespace fxsmith

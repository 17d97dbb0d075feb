// The length of a JSON header in 8 bytes, the header, and then the tensors' row-major bytes.
#include "engine/formats/safetensors.h"

#include <algorithm>

#include <fmt/core.h>

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/formats/file_guards.h"
#include "engine/formats/files.h"
#include "engine/formats/pt2/json.h"
#include "engine/ir/errors.h"
#include "engine/ir/limits.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

// In the order of DType. The format has no complex type of 32 or 128 bits.
constexpr std::array<std::string_view, kDTypeCount> kSafetensorsTypes{
    "BOOL",   "U8",  "I8", "I16", "I32", "I64", "F16",     "BF16",    "F32",         "F64",
    "",       "C64", "",   "U16", "U32", "U64", "F8_E4M3", "F8_E5M2", "F8_E4M3FNUZ", "F8_E5M2FNUZ",
    "F8_E8M0"};
constexpr uint64_t kSafetensorsHeaderBytes = 100'000'000;  // The format's own limit.

constexpr std::string_view kMetadataKey = "__metadata__";
constexpr size_t kBestAlignment = 64;

// Stays open, so that its tensors can be read even after it has been replaced or removed.
class OpenFile {
 public:
  explicit OpenFile(const std::filesystem::path& path)
      : name_(path.string()), stream_(path, std::ios::binary) {
    std::error_code error;
    const int cause = errno;
    size_ = std::filesystem::file_size(path, error);
    if (!error && !stream_) error.assign(cause, std::generic_category());
    if (error) throw InputError("cannot be read: " + error.message());
  }

  const std::string& name() const { return name_; }
  size_t size() const { return size_; }

  template <class Bytes>
  Bytes read(size_t start, size_t count) {
    Bytes bytes(count, {});
    const std::scoped_lock lock(reading_);
    stream_.seekg(static_cast<std::streamoff>(start));
    if (!stream_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
      throw InputError(name_ + ": the file was cut short while it was in use");
    }
    return bytes;
  }

 private:
  std::string name_;
  std::ifstream stream_;
  size_t size_ = 0;
  std::mutex reading_;
};

// `unclaimed` counts down the bytes that no tensor has taken, so that none are copied twice.
Tensor read_safetensor(const JsonView& entry, const std::shared_ptr<OpenFile>& file,
                       size_t data_start, size_t& unclaimed) {
  const std::string_view name = entry["dtype"].text();
  const auto* known = std::ranges::find(kSafetensorsTypes, name);
  if (name.empty() || known == kSafetensorsTypes.end()) {
    throw InputError(fmt::format("unknown dtype {}", quote(name)));
  }
  Sizes sizes;
  for (const JsonView& size : entry["shape"].items()) sizes.emplace_back(size.integer());
  if (sizes.size() > limits::kRank) entry["shape"].reject("fewer dimensions");
  const auto type =
      TensorType::contiguous(static_cast<DType>(known - kSafetensorsTypes.begin()), sizes);

  const std::vector<JsonView> offsets = entry["data_offsets"].items();
  if (offsets.size() != 2) entry["data_offsets"].reject("two offsets");
  const auto begin = static_cast<size_t>(offsets[0].integer());
  const auto end = static_cast<size_t>(offsets[1].integer());
  if (end > file->size() - data_start) throw InputError("the file is cut short before its end");
  if (begin > end || end - begin != storage_bytes_needed(type)) {
    throw InputError(fmt::format("bytes {} to {} do not hold {}", begin, end, type.str()));
  }
  if (end - begin > unclaimed) throw InputError("it overlaps another tensor");
  unclaimed -= end - begin;
  const Storage::Loader load = [file, start = data_start + begin, count = end - begin] {
    return file->read<std::vector<std::byte>>(start, count);
  };
  Tensor tensor = Tensor::over(std::make_shared<Storage>(end - begin, load), type);
  if (file->size() < kSmallFile) tensor.storage()->bytes();
  return tensor;
}

SafetensorsContent parse_safetensors(const std::shared_ptr<OpenFile>& file) {
  uint64_t length = 0;
  const auto start = file->read<std::string>(0, std::min(file->size(), kLfsPointerStart.size()));
  if (start.empty()) throw InputError("the file is empty");
  if (start == kLfsPointerStart) throw InputError(std::string(kLfsPointerAdvice));
  if (start.size() <= sizeof(length) || start[sizeof(length)] != '{') {
    throw InputError("this is not a safetensors file");
  }
  std::memcpy(&length, start.data(), sizeof(length));
  if (length > file->size() - sizeof(length)) throw InputError("the header is cut short");
  if (length > kSafetensorsHeaderBytes) throw InputError("the header is over 100 MB long");

  const JsonDocument header(file->read<std::string>(sizeof(length), length), "the header");
  const size_t data_start = sizeof(length) + length;
  size_t unclaimed = file->size() - data_start;
  SafetensorsContent content;
  for (const JsonView& entry : header.root().members_of(kMetadataKey)) {
    if (entry.is_text()) content.metadata.emplace(entry.key(), entry.text());
  }
  for (const JsonView& entry : header.root().members()) {
    if (entry.key() == kMetadataKey) continue;
    try {
      content.tensors.emplace(entry.key(), read_safetensor(entry, file, data_start, unclaimed));
    } catch (const std::runtime_error& error) {
      throw InputError(fmt::format("tensor {}: {}", quote(entry.key()), error.what()));
    }
  }
  return content;
}

// With a storage that holds its row-major bytes and nothing else.
Tensor packed(const Tensor& tensor) {
  const auto type = TensorType::contiguous(tensor.dtype(), tensor.type().sizes);
  if (!tensor.is_fake() && tensor.type().is_contiguous() &&
      tensor.storage()->size() == storage_bytes_needed(type)) {
    return tensor;
  }
  return Tensor::over(std::make_shared<Storage>(tensor.packed_bytes()), type);
}

}  // namespace

SafetensorsContent open_safetensors(const std::filesystem::path& path) try {
  return parse_safetensors(std::make_shared<OpenFile>(path));
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", path.string(), error.what()));
}

NameMap<Tensor> read_safetensors(const std::filesystem::path& path) {
  constexpr size_t kLargestMebibytes = 8192;
  require_file_within(path, kLargestMebibytes);
  return open_safetensors(path).tensors;
}

bool safetensors_has(DType dtype) {
  return !kSafetensorsTypes.at(static_cast<size_t>(dtype)).empty();
}

SafetensorsLayout::SafetensorsLayout(SafetensorsContent content) {
  for (auto& [name, tensor] : content.tensors) {
    if (!safetensors_has(tensor.dtype())) {
      throw InputError(fmt::format("tensor {}: safetensors has no {}", quote(name),
                                   dtype_torch_name(tensor.dtype())));
    }
    tensor = packed(tensor);
  }
  auto header = nlohmann::json::object();
  for (const auto& [key, text] : content.metadata) header[std::string(kMetadataKey)][key] = text;
  // The format allows no gaps. Rounder sizes go first, which leaves every tensor aligned.
  size_t end = 0;
  for (size_t alignment = kBestAlignment; alignment > 0; alignment /= 2) {
    for (const auto& [name, tensor] : content.tensors) {
      const size_t size = tensor.storage()->size();
      if (size % alignment != 0 || !starts_.try_emplace(name, end).second) continue;
      header[name] = {{"dtype", kSafetensorsTypes.at(static_cast<size_t>(tensor.dtype()))},
                      {"shape", tensor.shape()},
                      {"data_offsets", {end, end + size}}};
      end += size;
      tensors_.push_back(tensor);
    }
  }
  std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  text.append(-(sizeof(uint64_t) + text.size()) % kBestAlignment, ' ');
  const uint64_t length = text.size();
  header_ = std::string(reinterpret_cast<const char*>(&length), sizeof(length)) + text;
}

int64_t SafetensorsLayout::offset_of(const std::string& name) const {
  return static_cast<int64_t>(header_.size() + starts_.at(name));
}

std::vector<std::string_view> SafetensorsLayout::parts() const {
  std::vector<std::string_view> parts{header_};
  for (const Tensor& tensor : tensors_) {
    const std::span<const std::byte> bytes = tensor.storage()->bytes();
    parts.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  }
  return parts;
}

void write_safetensors(const NameMap<Tensor>& tensors, const std::filesystem::path& path) {
  const SafetensorsLayout layout = [&] {
    try {
      return SafetensorsLayout({.tensors = tensors});
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
  }();
  write_files({{path, layout.parts()}});
}

}  // namespace fxsmith

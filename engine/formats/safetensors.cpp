// The length of a JSON header in 8 bytes, the header, and then the tensors' row-major bytes.
#include "engine/formats/safetensors.h"

#include <algorithm>

#include <fmt/core.h>

#include <cstring>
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

// `unclaimed` counts down the bytes that no tensor has taken, so that none are copied twice.
Tensor read_safetensor(const JsonView& entry, std::span<const std::byte> data, size_t& unclaimed) {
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
  if (end > data.size()) throw InputError("the file is cut short before its end");
  if (begin > end || end - begin != storage_bytes_needed(type)) {
    throw InputError(fmt::format("bytes {} to {} do not hold {}", begin, end, type.str()));
  }
  if (end - begin > unclaimed) throw InputError("it overlaps another tensor");
  unclaimed -= end - begin;
  const std::span<const std::byte> bytes = data.subspan(begin, end - begin);
  return Tensor::over(std::make_shared<Storage>(std::vector(bytes.begin(), bytes.end())), type);
}

NameMap<Tensor> parse_safetensors(const std::string& bytes) {
  uint64_t length = 0;
  if (bytes.empty()) throw InputError("the file is empty");
  if (bytes.size() <= sizeof(length) || bytes[sizeof(length)] != '{') {
    throw InputError("this is not a safetensors file");
  }
  std::memcpy(&length, bytes.data(), sizeof(length));
  if (length > bytes.size() - sizeof(length)) throw InputError("the header is cut short");
  if (length > kSafetensorsHeaderBytes) throw InputError("the header is over 100 MB long");

  const JsonDocument header(bytes.substr(sizeof(length), length), "the header");
  const auto data = std::as_bytes(std::span(bytes)).subspan(sizeof(length) + length);
  size_t unclaimed = data.size();
  NameMap<Tensor> tensors;
  for (const JsonView& entry : header.root().members()) {
    if (entry.key() == "__metadata__") continue;
    try {
      tensors.emplace(entry.key(), read_safetensor(entry, data, unclaimed));
    } catch (const std::runtime_error& error) {
      throw InputError(fmt::format("tensor {}: {}", quote(entry.key()), error.what()));
    }
  }
  return tensors;
}

}  // namespace

NameMap<Tensor> read_safetensors(const std::filesystem::path& path) {
  constexpr size_t kLargestMebibytes = 8192;
  require_file_within(path, kLargestMebibytes);
  const std::string bytes = read_file(path);
  try {
    return parse_safetensors(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

void write_safetensors(const NameMap<Tensor>& tensors, const std::filesystem::path& path) {
  auto header = nlohmann::json::object();
  std::string data;
  // Wider elements first, which leaves every tensor aligned.
  for (size_t width = sizeof(Complex); width > 0; width /= 2) {
    for (const auto& [name, tensor] : tensors) {
      if (element_size(tensor.dtype()) != width) continue;
      const std::string_view dtype = kSafetensorsTypes.at(static_cast<size_t>(tensor.dtype()));
      if (dtype.empty()) {
        throw InputError(fmt::format("{}: tensor {}: safetensors has no {}", path.string(),
                                     quote(name), dtype_torch_name(tensor.dtype())));
      }
      const std::vector<std::byte> bytes = tensor.packed_bytes();
      header[name] = {{"dtype", dtype},
                      {"shape", tensor.shape()},
                      {"data_offsets", {data.size(), data.size() + bytes.size()}}};
      data.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
  }
  std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  text.append(-text.size() % sizeof(uint64_t), ' ');
  const uint64_t length = text.size();
  write_file(path,
             std::string(reinterpret_cast<const char*>(&length), sizeof(length)) + text + data);
}

}  // namespace fxsmith

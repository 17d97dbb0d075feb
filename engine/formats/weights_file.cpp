#include "engine/formats/weights_file.h"

#include <fmt/core.h>

#include "engine/formats/files.h"
#include "engine/formats/safetensors.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"

namespace fxsmith {
namespace {

SafetensorsLayout weights_layout(const NameMap<Tensor>& tensors, const std::string& id) {
  return SafetensorsLayout({tensors, {{std::string(WeightsFile::kIdKey), id}}});
}

void require_replaceable(const std::filesystem::path& path) {
  if (std::error_code error; std::filesystem::exists(path, error) && !is_weights_file(path)) {
    throw InputError(path.string() +
                     ": the weights would replace this file, which holds something else; choose "
                     "another name for the output");
  }
}

}  // namespace

std::filesystem::path weights_path_for(const std::filesystem::path& case_path) {
  return std::filesystem::path(case_path).replace_extension(".safetensors");
}

bool is_weights_file(const std::filesystem::path& path) try {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) &&
         open_safetensors(path).metadata.contains(WeightsFile::kIdKey);
} catch (const InputError&) {
  return false;
}

WeightsFile::WeightsFile(NameMap<Tensor> tensors) : tensors_(std::move(tensors)) {
  std::string summary;
  for (const auto& [name, tensor] : tensors_) {
    const std::span<const std::byte> bytes = tensor.storage()->bytes();
    // Several times as fast as stable_hash. Readers only compare the result.
    const size_t hash =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    summary += fmt::format("{} {}\n", name, hash);
  }
  id_ = fmt::format("w{:016x}", stable_hash(summary));
}

StorageLocator WeightsFile::locator(const std::string& file) const {
  const SafetensorsLayout layout = weights_layout(tensors_, id_);
  // The tensors are kept too, so that no other storage gets one of these addresses.
  std::map<const Storage*, std::pair<Tensor, int64_t>> places;
  for (const auto& [name, tensor] : tensors_) {
    places.try_emplace(tensor.storage().get(), tensor, layout.offset_of(name));
  }
  return [file, places = std::move(places)](const Storage& storage) -> std::optional<StoredAt> {
    const auto found = places.find(&storage);
    if (found == places.end()) return std::nullopt;
    return StoredAt{file, found->second.second};
  };
}

void WeightsFile::write(const std::filesystem::path& path) const {
  if (empty()) return;
  require_replaceable(path);
  write_files({{path, weights_layout(tensors_, id_).parts()}});
}

void WeightsFile::write_beside(const std::filesystem::path& path, std::string_view text) const {
  if (empty()) return write_file(path, text);
  const std::filesystem::path beside = weights_path_for(path);
  require_replaceable(beside);
  write_files({{beside, weights_layout(tensors_, id_).parts()}, {path, {text}}});
}

}  // namespace fxsmith

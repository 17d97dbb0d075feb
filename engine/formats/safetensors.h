// Whatever takes a path here throws InputError with the file's name and the cause.
#pragma once

#include <filesystem>

#include "engine/ir/graph.h"

namespace fxsmith {

NameMap<Tensor> read_safetensors(const std::filesystem::path& path);
void write_safetensors(const NameMap<Tensor>& tensors, const std::filesystem::path& path);

struct SafetensorsContent {
  NameMap<Tensor> tensors;
  NameMap<std::string> metadata;
};

// Reads the header. The tensors of a large file are read on first use.
SafetensorsContent open_safetensors(const std::filesystem::path& path);

bool safetensors_has(DType dtype);

// The bytes of a file, without a copy of any contiguous tensor.
class SafetensorsLayout {
 public:
  // Throws InputError for a dtype that the format lacks.
  explicit SafetensorsLayout(SafetensorsContent content);

  // From the start of the file.
  int64_t offset_of(const std::string& name) const;
  // The header, then each tensor's bytes. Valid while this lives.
  std::vector<std::string_view> parts() const;

 private:
  std::string header_;
  std::vector<Tensor> tensors_;  // In the order of the file.
  NameMap<size_t> starts_;
};

}  // namespace fxsmith

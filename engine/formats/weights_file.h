// The safetensors file beside a case or a script, which holds the program's large tensors.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/formats/stored_at.h"
#include "engine/ir/graph.h"

namespace fxsmith {

// `<stem>.safetensors`, in the same folder.
std::filesystem::path weights_path_for(const std::filesystem::path& case_path);

// Whether fxsmith wrote it as such a file. A model's own checkpoint often has the same name.
bool is_weights_file(const std::filesystem::path& path);

// Equal tensors give equal bytes. `weights_of` in case.h gives those of a program.
class WeightsFile {
 public:
  // The key in the file's metadata, and in its case, that tells whether the two belong together.
  static constexpr std::string_view kIdKey = "weights_id";

  // Each is contiguous, and fills a storage of its own. This reads them all.
  explicit WeightsFile(NameMap<Tensor> tensors);

  bool empty() const { return tensors_.empty(); }
  const std::string& id() const { return id_; }
  // For python_source, where the script will know this file as `file`.
  StorageLocator locator(const std::string& file) const;

  // These write no weights where there are none, and replace only what `is_weights_file`.
  void write(const std::filesystem::path& path) const;
  // Also writes `text` to `path`. If either cannot be written, both keep what they held.
  void write_beside(const std::filesystem::path& path, std::string_view text) const;

 private:
  NameMap<Tensor> tensors_;
  std::string id_;
};

}  // namespace fxsmith

// Tensors whose bytes the source maps from a file, in place of spelling them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/formats/python/layout.h"
#include "engine/formats/python/names.h"
#include "engine/formats/stored_at.h"
#include "engine/ir/tensor.h"

namespace fxsmith::python {

// For one source file.
class MappedFiles {
 public:
  // The start of the call that makes a tensor, for each storage that is mapped.
  using Calls = std::map<const Storage*, std::string>;

  MappedFiles() = default;
  explicit MappedFiles(StorageLocator locate) : locate_(std::move(locate)) {}

  // Adds to `lines` what maps the tensors of one function.
  Calls map(const std::vector<Tensor>& tensors, Names& names, Lines& lines);

  bool is_used() const { return used_; }
  // The class that those lines use. It needs `mmap` and `pathlib`.
  static std::string_view definition();

 private:
  StorageLocator locate_;
  bool used_ = false;
};

}  // namespace fxsmith::python

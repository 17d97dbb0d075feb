// Values as Python expressions that give them back exactly.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "engine/formats/python/layout.h"
#include "engine/formats/python/mapped_files.h"
#include "engine/formats/python/names.h"
#include "engine/ir/value.h"

namespace fxsmith::python {

// `leaf` writes what is no literal: nodes, sizes, tensors. Without it, those are refused.
using LeafWriter = std::function<std::string(const Value&)>;
std::string expression(const Value& value, const LeafWriter& leaf = {});

// Writes the tensors of one function, keeping their strides and the storage that they share.
class TensorWriter {
 public:
  // `tensors` are all that will be asked for. Shared storage gets a variable, added to `lines`.
  TensorWriter(const std::vector<Tensor>& tensors, Names& names, Lines& lines,
               MappedFiles* files = nullptr);
  std::string expression(const Tensor& tensor);

 private:
  struct Sharing {
    const void* first_tensor;
    bool shared = false;
    std::string variable;
  };

  Names& names_;
  Lines& lines_;
  std::map<std::pair<const void*, DType>, Sharing> storages_;
  MappedFiles::Calls mapped_;
};

}  // namespace fxsmith::python

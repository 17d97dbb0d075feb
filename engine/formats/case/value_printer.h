// Writes values so that ValueParser reads them back bit for bit, with their identity and sharing.
#pragma once

#include <string>
#include <unordered_map>

#include "engine/formats/case/yaml.h"
#include "engine/ir/program.h"

namespace fxsmith::cases {

class ValuePrinter {
 public:
  // For people: tensors and objects show their type only, and nothing is shared.
  explicit ValuePrinter(const SymbolRanges& symbols) : symbols_(symbols), brief_(true) {}
  // Finds what the program's values share. With `large`, a large storage is added to that, for the
  // weights file, and only its key is written.
  explicit ValuePrinter(const Program& program, NameMap<Tensor>* large = nullptr);

  std::string text(const Value& value) { return text(value, false); }
  // The entry of a table under `name`, where a bare type stands for the tensor that it seeds.
  std::string stored(const Value& value, const std::string& name);
  // `$name`, for a long value that would clutter a line of the graph.
  std::string aside(const Value& value, std::string_view prefix);
  // The definitions of every `$name` given out so far.
  const Yaml& shared() const { return shared_; }
  bool is_brief() const { return brief_; }

 private:
  void count_uses(const Value& value);
  void count_uses(const Graph& graph);
  std::string text(const Value& value, bool in_table);
  std::string leaf_text(const Value& value, bool in_table);
  std::string tensor_text(const Tensor& tensor);
  bool is_seeded(const Tensor& tensor, const std::string& name);
  std::string with_elements(const Tensor& tensor);
  bool is_set_aside(const Tensor& tensor) const;
  std::string with_key(const Tensor& tensor);
  bool may_imply(size_t elements);
  std::string define(std::string_view prefix, std::string definition);
  template <class Write>
  std::string once(const void* identity, std::string_view prefix, const Write& write);

  const SymbolRanges& symbols_;
  bool brief_ = false;
  // Of a tensor or an object, the places that hold it; of a storage, the tensors over it.
  std::unordered_map<const void*, size_t> uses_;
  std::unordered_map<const void*, std::string> labels_;
  std::unordered_map<std::string, std::string> asides_;
  Yaml shared_;
  size_t implied_elements_ = 0;
  NameMap<Tensor>* large_ = nullptr;
  std::unordered_map<const Storage*, std::string> keys_;  // In `large_`.
  std::string entry_name_;                                // While `stored` runs.
};

}  // namespace fxsmith::cases

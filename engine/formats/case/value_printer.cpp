#include "engine/formats/case/value_printer.h"

#include <fmt/core.h>
#include <yaml-cpp/binary.h>

#include <algorithm>
#include <cmath>

#include "engine/formats/case/type_text.h"
#include "engine/formats/case/value_parser.h"
#include "engine/formats/safetensors.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"
#include "engine/ir/seeded.h"
#include "engine/ir/shared_block.h"

namespace fxsmith::cases {
namespace {

constexpr size_t kMostElementsListed = 64;
// Well within the reader's Budget.
constexpr size_t kMostElementsImplied = size_t{1} << 20U;

std::string real_text(double value, DType dtype) {
  const bool wide = dtype == DType::F64 || dtype == DType::C128 || !std::isfinite(value);
  std::string text = wide ? float_text(value) : fmt::format("{}", static_cast<float>(value));
  // Digits alone read as an integer, which has no negative zero and no more than 64 bits.
  const bool is_whole = text.find_first_not_of("-0123456789") == std::string::npos;
  return is_whole && (text == "-0" || text.size() > 15) ? text + ".0" : text;
}

std::vector<std::string> element_texts(const Tensor& tensor) {
  std::vector<std::string> texts;
  const DType dtype = tensor.dtype();
  if (is_complex(dtype)) {
    for (const Complex& number : tensor.elements<Complex>()) {
      texts.push_back(fmt::format("complex({}, {})", real_text(number.real(), dtype),
                                  real_text(number.imag(), dtype)));
    }
  } else if (is_floating(dtype)) {
    for (const double real : tensor.elements<double>()) texts.push_back(real_text(real, dtype));
  } else {
    for (const int64_t whole : tensor.elements<int64_t>()) texts.push_back(std::to_string(whole));
  }
  return texts;
}

// A NaN with a payload, or a bool that is neither 0 nor 1, does not survive as a number.
bool reads_back(const std::string& text, const std::vector<std::byte>& bytes) {
  Budget budget(0);
  return parse_value(Yaml::of(text), Scope{budget}).as<Tensor>().packed_bytes() == bytes;
}

bool fills_storage(const Tensor& tensor) {
  const size_t width = element_size(tensor.dtype());
  const size_t bytes = tensor.storage()->size();
  return tensor.type().offset == 0 && bytes % width == 0 &&
         static_cast<size_t>(tensor.numel()) == bytes / width && tensor.type().is_dense();
}

// Whether its first `count` elements in storage are those that `name` seeds.
bool starts_as_seeded(const Tensor& tensor, const std::string& name, size_t count) try {
  const auto type = TensorType::contiguous(tensor.dtype(), {static_cast<int64_t>(count)});
  const Tensor seeded = seeded_tensor(type, name);
  const std::span<const std::byte> wanted = seeded.storage()->bytes();
  return std::ranges::equal(wanted, tensor.storage()->bytes().first(wanted.size()));
} catch (const Unsupported&) {  // Nothing seeds an 8-bit float.
  return false;
}

Tensor whole_storage(const Tensor& tensor, DType wanted) {
  const size_t bytes = tensor.storage()->size();
  const DType dtype = bytes % element_size(wanted) == 0 ? wanted : DType::U8;
  return tensor.view(
      TensorType::contiguous(dtype, {static_cast<int64_t>(bytes / element_size(dtype))}));
}

}  // namespace

ValuePrinter::ValuePrinter(const Program& program, NameMap<Tensor>* large)
    : symbols_(program.symbols), large_(large) {
  count_uses(program.graph);
  for (const auto* table : {&program.state_dict, &program.constants, &program.example_inputs}) {
    for (const auto& [name, value] : *table) count_uses(value);
  }
}

void ValuePrinter::count_uses(const Graph& graph) {
  for (const auto& [path, attribute] : graph.attributes) count_uses(attribute.value);
  for (const Node& node : graph.nodes) {
    for (const Value& argument : node.args) count_uses(argument);
    for (const NamedValue& keyword : node.kwargs) count_uses(keyword.value);
  }
}

void ValuePrinter::count_uses(const Value& value) {
  for_each_leaf(value, [&](const Value& leaf) {
    if (const auto* graph = leaf.get_if<GraphRef>()) count_uses(**graph);
    if (const auto* object = leaf.get_if<ObjectRef>()) ++uses_[object->get()];
    const auto* tensor = leaf.get_if<Tensor>();
    if (tensor != nullptr && uses_[tensor->identity()]++ == 0 && !tensor->is_fake()) {
      ++uses_[tensor->storage().get()];
    }
  });
}

std::string ValuePrinter::define(std::string_view prefix, std::string definition) {
  const std::string name = fmt::format("{}{}", prefix, shared_.map.size());
  shared_.set(name, std::move(definition));
  return "$" + name;
}

template <class Write>
std::string ValuePrinter::once(const void* identity, std::string_view prefix, const Write& write) {
  if (uses_[identity] < 2) return write();
  if (!labels_.contains(identity)) labels_.emplace(identity, define(prefix, write()));
  return labels_.at(identity);
}

std::string ValuePrinter::aside(const Value& value, std::string_view prefix) {
  const auto [entry, added] = asides_.try_emplace(text(value, true));
  if (added) entry->second = define(prefix, entry->first);
  return entry->second;
}

std::string ValuePrinter::stored(const Value& value, const std::string& name) {
  const auto* tensor = value.get_if<Tensor>();
  if (tensor != nullptr && is_seeded(*tensor, name)) return type_text(tensor->type(), symbols_);
  entry_name_ = name;
  std::string written = text(value, true);
  entry_name_.clear();
  return written;
}

bool ValuePrinter::may_imply(size_t elements) {
  if (implied_elements_ + elements > kMostElementsImplied) return false;
  implied_elements_ += elements;
  return true;
}

bool ValuePrinter::is_seeded(const Tensor& tensor, const std::string& name) {
  if (tensor.is_fake() || uses_[tensor.identity()] > 1 || uses_[tensor.storage().get()] > 1) {
    return false;
  }
  const size_t bytes = tensor.storage()->size();
  const size_t count = bytes / element_size(tensor.dtype());
  // A glance at the start spares a real weight the whole comparison.
  return bytes == storage_bytes_needed(tensor.type()) && bytes <= kMostElementsImplied &&
         starts_as_seeded(tensor, name, std::min(count, kMostElementsListed)) &&
         starts_as_seeded(tensor, name, count) && may_imply(count);
}

std::string ValuePrinter::text(const Value& value, bool in_table) {
  std::vector<std::string> parts;
  if (const auto* sequence = value.get_if<Sequence>()) {
    for (const Value& item : sequence->items) parts.push_back(text(item, in_table));
    if (!sequence->is_tuple) return "[" + joined(parts) + "]";
    return "(" + joined(parts) + (parts.size() == 1 ? ",)" : ")");
  }
  if (const auto* dict = value.get_if<Dict>()) {
    for (const auto& [key, item] : dict->entries) {
      parts.push_back(string_text(key) + ": " + text(item, in_table));
    }
    return "{" + joined(parts) + "}";
  }
  return leaf_text(value, in_table);
}

std::string ValuePrinter::leaf_text(const Value& value, bool in_table) {
  if (const auto* name = value.node_name()) return name_text(*name);
  if (const auto* string = value.get_if<std::string>()) return string_text(*string);
  if (const auto* size = value.get_if<SymInt>()) return "int(" + size_text(*size, symbols_) + ")";
  if (const auto* device = value.get_if<Device>())
    return "device(" + string_text(device->name) + ")";
  if (value.is<Tensor>() && !brief_) return tensor_text(value.as<Tensor>());
  if (value.is_tensor()) {
    const std::string type = type_text(value.type(), symbols_);
    return in_table ? "type(" + type + ")" : type;
  }
  if (const auto* number = value.get_if<SymExpr>()) {
    std::vector<std::string> parts{string_text(number->text)};
    for (const std::string& symbol : number->symbols) parts.push_back(name_text(symbol));
    return (number->kind == SymExpr::Kind::Bool ? "sym_bool(" : "sym_float(") + joined(parts) + ")";
  }
  if (const auto* object = value.get_if<ObjectRef>()) {
    return once(object->get(), "object", [&] {
      const std::string& payload = (*object)->payload;
      return "object(" + string_text((*object)->class_name) +
             (payload.empty() || brief_ ? "" : ", " + string_text(payload)) + ")";
    });
  }
  if (const auto* opaque = value.get_if<Opaque>()) {
    return fmt::format("{}({})", opaque_words().at(static_cast<size_t>(opaque->kind)),
                       string_text(opaque->text));
  }
  return value.is<GraphRef>() ? R"(module("subgraph"))" : value.str();
}

std::string ValuePrinter::tensor_text(const Tensor& tensor) {
  return once(tensor.identity(), "tensor", [&] {
    const std::string type = type_text(tensor.type(), symbols_);
    if (tensor.is_fake()) return "fake(" + type + ", " + string_text(tensor.fake_name()) + ")";
    const Storage* storage = tensor.storage().get();
    const bool aside = is_set_aside(tensor);
    const auto with_values = [&](const Tensor& filled) {
      return aside ? with_key(filled) : with_elements(filled);
    };
    // The weights file has the storage's own bytes, so that a script can map them.
    const DType dtype = !aside || safetensors_has(tensor.dtype()) ? tensor.dtype() : DType::U8;
    if (uses_[storage] < 2 && fills_storage(tensor) && dtype == tensor.dtype() &&
        (!aside || tensor.type().is_contiguous())) {
      return with_values(tensor);
    }
    const auto whole = [&] { return with_values(whole_storage(tensor, dtype)); };
    return "view(" + once(storage, "storage", whole) + ", " + type + ")";
  });
}

bool ValuePrinter::is_set_aside(const Tensor& tensor) const {
  return large_ != nullptr && tensor.storage()->size() >= SharedBlock::kWorthSharing;
}

std::string ValuePrinter::with_key(const Tensor& tensor) {
  std::string& key = keys_[tensor.storage().get()];
  if (key.empty()) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
    const bool usable = !entry_name_.empty() && !entry_name_.starts_with("__") &&
                        std::ranges::all_of(entry_name_, is_plain);
    key = usable ? entry_name_ : "tensor";
    while (!large_->try_emplace(key, tensor).second) key += fmt::format(".{}", large_->size());
  }
  return fmt::format("{}(weights {})", type_text(tensor.type(), symbols_), string_text(key));
}

std::string ValuePrinter::with_elements(const Tensor& tensor) {
  const std::string type = type_text(tensor.type(), symbols_);
  const std::vector<std::byte> bytes = tensor.packed_bytes();
  const auto count = static_cast<size_t>(tensor.numel());
  const auto width = static_cast<std::ptrdiff_t>(element_size(tensor.dtype()));
  // The engine decodes no 8-bit float, and no complex number of halves.
  const bool has_numbers =
      tensor.dtype() != DType::C32 && (width > 1 || !is_floating(tensor.dtype()));
  std::string listed;
  if (has_numbers && count > 1 && std::equal(bytes.begin() + width, bytes.end(), bytes.begin()) &&
      may_imply(count)) {
    const Tensor first = tensor.view(TensorType::contiguous(tensor.dtype(), {}));
    listed = type + "(" + element_texts(first).at(0) + ")";
  } else if (has_numbers && count <= kMostElementsListed) {
    listed = type + "(" + joined(element_texts(tensor)) + ")";
  }
  if (!listed.empty() && reads_back(listed, bytes)) return listed;
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  return type + "(base64 \"" + YAML::EncodeBase64(data, bytes.size()) + "\")";
}

}  // namespace fxsmith::cases

#include "engine/formats/pt2/value_writer.h"

#include <algorithm>

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "engine/formats/pt2/schema.h"
#include "engine/formats/pt2/srepr.h"
#include "engine/ir/errors.h"

namespace fxsmith::pt2 {
namespace {

template <class T, size_t N>
int64_t encode_enum(const std::array<Code<T>, N>& codes, T value) {
  return std::ranges::find(codes, value, &Code<T>::value)->number;
}

Json optional_json(std::optional<int64_t> number) { return number ? Json(*number) : Json(); }

Json device_json(std::string_view device) {
  const size_t colon = device.find(':');
  std::optional<int64_t> index;
  if (colon != std::string_view::npos) {
    std::from_chars(device.data() + colon + 1, device.data() + device.size(), index.emplace());
  }
  return {{"type", device.substr(0, colon)}, {"index", optional_json(index)}};
}

bool is_numbered(std::string_view name, std::string_view prefix) {
  return name.size() > prefix.size() && name.starts_with(prefix) &&
         name.find_first_not_of("0123456789", prefix.size()) == std::string_view::npos;
}

}  // namespace

void refuse_to_write(std::string_view what) {
  throw InputError(fmt::format(".pt2 cannot hold {}; write .yaml instead", what));
}

Json tagged(std::string_view tag, Json value) {
  Json object = Json::object();
  append_member(object, tag, std::move(value));
  return object;
}

void append_member(Json& object, std::string_view key, Json value) {
  auto& members = object.get_ref<Json::object_t&>();
  members.emplace_back(std::string(key), std::move(value));
}

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json float_json(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  return value;
}

Json literal_json(const Value& literal) {
  if (literal.is_none()) return tagged("as_none", true);
  if (const auto* flag = literal.get_if<bool>()) return tagged("as_bool", *flag);
  if (const auto* integer = literal.get_if<int64_t>()) return tagged("as_int", *integer);
  if (const auto* real = literal.get_if<double>()) return tagged("as_float", float_json(*real));
  if (const auto* text = literal.get_if<std::string>()) return tagged("as_string", *text);
  if (const auto* number = literal.get_if<Complex>()) {
    return tagged("as_complex",
                  {{"real", float_json(number->real())}, {"imag", float_json(number->imag())}});
  }
  if (const auto* dtype = literal.get_if<DType>()) {
    return tagged("as_scalar_type", encode_enum(kDTypeCodes, *dtype));
  }
  if (const auto* format = literal.get_if<MemoryFormat>()) {
    return tagged("as_memory_format", encode_enum(kFormatCodes, *format));
  }
  if (const auto* layout = literal.get_if<Layout>()) {
    return tagged("as_layout", encode_enum(kLayoutCodes, *layout));
  }
  if (const auto* device = literal.get_if<Device>()) {
    return tagged("as_device", device_json(device->name));
  }
  const auto* opaque = literal.get_if<Opaque>();
  if (opaque != nullptr && opaque->is_wide_integer())
    return tagged("as_int", Json::parse(opaque->text));
  if (opaque == nullptr || opaque->kind != Opaque::Kind::Operator) {
    refuse_to_write("the argument " + literal.str());
  }
  return tagged("as_operator", target_in_archive(opaque->text));
}

SizeWriter::SizeWriter(const Program& program) : ranges_(program.symbols) {
  size_t next = 0;
  for (const auto& [name, range] : ranges_) {
    const bool is_derived = name.find_first_of(" *(") != std::string::npos;
    const std::string_view prefix = range.hint ? "s" : "u";
    if (is_derived || is_numbered(name, prefix) || is_numbered(name, "zuf")) continue;
    std::string& replacement = renamed_[name];
    while (replacement.empty() || ranges_.contains(replacement)) {
      replacement = fmt::format("{}{}", prefix, next++);
    }
    sreprs_[name] = symbol_srepr(replacement, range.hint.has_value());
  }
  // PyTorch takes a tensor's size for positive, but not an int that the caller passes.
  for (const Node* input : program.graph.placeholders()) {
    const auto* size = input->meta.val ? input->meta.val->get_if<SymInt>() : nullptr;
    if (const auto name = size != nullptr ? size->symbol_name() : std::nullopt) {
      sreprs_[*name] = symbol_srepr(written_name(*name), false);
    }
  }
}

const std::string& SizeWriter::written_name(const std::string& symbol) const {
  const auto renamed = renamed_.find(symbol);
  return renamed == renamed_.end() ? symbol : renamed->second;
}

Json SizeWriter::expression(std::string_view text, std::optional<int64_t> hint) const {
  return tagged("as_expr", {{"expr_str", replace_srepr_symbols(text, sreprs_)},
                            {"hint", hint ? tagged("as_int", *hint) : Json()}});
}

Json SizeWriter::size(const SymInt& size) const {
  return size.is_static() ? tagged("as_int", size.value()) : expression(srepr(size), size.hint());
}

Json SizeWriter::number(const Value& val) const {
  if (const auto* symbolic = val.get_if<SymInt>()) return size(*symbolic);
  const auto* symbolic = val.get_if<SymExpr>();
  if (symbolic == nullptr) return literal_json(val);
  if (!symbolic->text.empty()) return expression(symbolic->text, std::nullopt);
  // Inference knows only its kind. The loader needs some value, and a run uses none.
  return literal_json(symbolic->kind == SymExpr::Kind::Bool ? Value(true) : Value(1.0));
}

Json SizeWriter::tensor_type(const TensorType& type) const {
  const auto sizes = [&](const Sizes& each) {
    Json list = Json::array();
    for (const SymInt& one : each) list.push_back(size(one));
    return list;
  };
  return {{"dtype", encode_enum(kDTypeCodes, type.dtype)},
          {"sizes", sizes(type.sizes)},
          {"requires_grad", type.requires_grad && !is_discrete(type.dtype)},
          {"device", device_json(type.device)},
          {"strides", sizes(type.strides)},
          {"storage_offset", size(type.offset)},
          {"layout", encode_enum(kLayoutCodes, type.layout)}};
}

Json SizeWriter::ranges() const {
  Json table = Json::object();
  for (const auto& [text, range] : ranges_) {
    const std::string& key = written_name(text);
    // The loader takes the rest of any such key for a number.
    if (key.starts_with('u') && !is_numbered(key, "u")) continue;
    append_member(table, key,
                  {{"min_val", optional_json(range.min)}, {"max_val", optional_json(range.max)}});
  }
  return table;
}

}  // namespace fxsmith::pt2

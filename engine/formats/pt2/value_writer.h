// The leaves of the schema, as JSON: sizes, tensor types and literal arguments.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "engine/ir/program.h"

namespace fxsmith::pt2 {

using Json = nlohmann::ordered_json;

// Throws InputError for a program that holds `what`.
[[noreturn]] void refuse_to_write(std::string_view what);

// One member of a tagged union, or any other object with one key.
Json tagged(std::string_view tag, Json value);
// Adds a key that is known to be new, without the search that would make a table quadratic.
void append_member(Json& object, std::string_view key, Json value);
std::string json_text(const Json& json);

// An `Argument` that is no node, list or dict.
Json literal_json(const Value& literal);
Json float_json(double value);

// PyTorch tells symbols apart by name: `s0` comes from an input, and `u0` from data. Those named
// otherwise are renamed.
class SizeWriter {
 public:
  explicit SizeWriter(const Program& program);

  Json size(const SymInt& size) const;
  // An entry of `sym_int_values`, `sym_bool_values` or `sym_float_values`.
  Json number(const Value& val) const;
  Json tensor_type(const TensorType& type) const;
  Json ranges() const;

 private:
  const std::string& written_name(const std::string& symbol) const;
  Json expression(std::string_view text, std::optional<int64_t> hint) const;

  const SymbolRanges& ranges_;
  NameMap<std::string> renamed_;
  NameMap<std::string> sreprs_;  // Of the symbols that `srepr` alone would get wrong.
};

}  // namespace fxsmith::pt2

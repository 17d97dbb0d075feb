#include "engine/ops/structure/records.h"

#include <fmt/core.h>

namespace fxsmith::structure {
namespace {

std::string with_suffix(std::string name, std::string_view suffix) {
  return name.insert(name.rfind('.'), suffix);
}

std::string usual_out_name(const std::string& name) {
  return name.ends_with(".default") ? name.substr(0, name.rfind('.')) + ".out" : name + "_out";
}

}  // namespace

OperatorRecord with_out(OperatorRecord record) {
  record.out = usual_out_name(record.name);
  return record;
}

OperatorRecord with_in_place(OperatorRecord record) {
  record.in_place = with_suffix(record.name, "_");
  return record;
}

OperatorRecord copyable_view(OperatorRecord record) {
  record.copy_form = with_suffix(record.name, "_copy");
  if (record.out.empty()) record.out = usual_out_name(record.copy_form);
  return plain_view(std::move(record));
}

OperatorRecord plain_view(OperatorRecord record) {
  record.traits = record.traits | Trait::View | Trait::Exact;
  return record;
}

OperatorRecord composite(OperatorRecord record) {
  record.evaluate = record.infer;
  return record;
}

std::string tensor_options(std::string_view default_dtype) {
  return fmt::format(
      "*, dtype: dtype? = {}, layout: layout? = None, device: device? = None, "
      "pin_memory: bool? = None",
      default_dtype);
}

}  // namespace fxsmith::structure

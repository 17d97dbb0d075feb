#include "engine/formats/pt2/schema.h"

#include <fmt/core.h>

#include <algorithm>

namespace fxsmith::pt2 {
namespace {

constexpr std::string_view kOperatorRoot = "torch.ops.";
constexpr std::string_view kEdgeOperatorRoot = "executorch.exir.dialects.edge._ops.";

bool is_python_function(std::string_view target) {
  static constexpr auto kModules =
      std::to_array<std::string_view>({"operator.", "torch.", "math.", "builtins.", "#"});
  return std::ranges::any_of(kModules,
                             [&](std::string_view module) { return target.starts_with(module); });
}

// A path may hold commas within brackets, as `layers.slice(None, 2, None)` does.
std::vector<size_t> separating_commas(std::string_view text) {
  std::vector<size_t> commas;
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(' || text[i] == '[') ++depth;
    if (text[i] == ')' || text[i] == ']') --depth;
    if (text[i] == ',' && depth == 0) commas.push_back(i);
  }
  return commas;
}

ModuleFrame parse_module_frame(std::string_view text) {
  const std::vector<size_t> commas = separating_commas(text);
  if (commas.size() < 2) return {std::string(text), ""};
  return {std::string(text.substr(commas[0] + 1, commas[1] - commas[0] - 1)),
          std::string(text.substr(commas[1] + 1))};
}

}  // namespace

std::string target_from_archive(std::string_view target) {
  if (target.starts_with(kOperatorRoot)) return std::string(target.substr(kOperatorRoot.size()));
  if (target.starts_with("_operator.")) return std::string(target.substr(1));
  if (target.starts_with(kEdgeOperatorRoot)) {
    return std::string(kEdgePrefix).append(target.substr(kEdgeOperatorRoot.size()));
  }
  return std::string(target);
}

std::string target_in_archive(std::string_view target) {
  if (target.starts_with("operator.")) return "_" + std::string(target);
  return std::string(is_python_function(target) ? "" : kOperatorRoot).append(target);
}

bool has_operator_schema(std::string_view target) {
  return !is_python_function(target) && !target.starts_with(kHigherOrderPrefix);
}

std::vector<ModuleFrame> parse_module_stack(std::string_view text) {
  std::vector<ModuleFrame> stack;
  for (const std::string& frame : split_text(text, ';')) stack.push_back(parse_module_frame(frame));
  return stack;
}

std::string module_stack_text(const std::vector<ModuleFrame>& stack) {
  std::string text;
  for (const ModuleFrame& frame : stack) {
    const std::string entry = fmt::format("L__self__{0},{0},{1}", frame.path, frame.class_name);
    if (entry.find(';') != std::string::npos || separating_commas(entry).size() != 2) return "";
    text += (text.empty() ? "" : ";") + entry;
  }
  return text;
}

std::vector<std::string> split_text(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

}  // namespace fxsmith::pt2

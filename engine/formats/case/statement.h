// One line of graph text as it is written, before anything is derived:
//   name [: type] = function(arguments) [@ module] [with key=value, ...]
//   return [bare] value [as kind(target)], ... [with key=value, ...]
#pragma once

#include <optional>
#include <vector>

#include "engine/formats/case/scenario.h"
#include "engine/formats/case/value_parser.h"

namespace fxsmith::cases {

struct Statement {
  Node node;
  int line = 0;
  bool has_name = true;
  bool has_type = false;  // `?` counts, and leaves `val` absent.
  bool has_module_stack = false;
  bool is_bare = false;
  std::optional<InputSpec> input;   // Of a placeholder that says its kind.
  std::vector<OutputSpec> outputs;  // Of a `return`.
};

std::vector<Statement> read_statements(const Yaml& graph_text, const Scope& scope);

// `buffer b_count target=count persistent=False`
InputPattern read_input_pattern(const Yaml& scalar, const Scope& scope);
// `y`, or `y as buffer_mutation(count)`
OutputSpec read_output_spec(const Yaml& scalar, const Scope& scope);
// A module's path, or a list of `(path, class)`.
std::vector<ModuleFrame> read_module_stack(Scanner& in, const Scope& scope);

}  // namespace fxsmith::cases

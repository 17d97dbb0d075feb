// The `program` of a case, and the parts of it that expectations use too.
#pragma once

#include "engine/formats/case/value_parser.h"
#include "engine/formats/case/value_printer.h"

namespace fxsmith::cases {

// From bare graph text or a mapping. Leaves the program's symbols and shared values in `scope`.
Program read_program(const Yaml& yaml, Scope& scope);
// With `large`, as in ValuePrinter.
Yaml write_program(const Program& program, NameMap<Tensor>* large = nullptr);

// `[role] value`. With a `seed`, as in ValueParser.
Attribute read_attribute(const Yaml& scalar, const Scope& scope, std::optional<std::string> seed);
Dialect read_dialect(const Yaml& scalar);

struct GraphStyle {
  // Given where the lines can say it: one for each placeholder, and for each result.
  const std::vector<InputSpec>* inputs = nullptr;
  const std::vector<OutputSpec>* outputs = nullptr;
  bool is_top_level = false;
  std::vector<ModuleFrame> usual_stack;
};
// A brief printer shows every type, and no other metadata.
std::string graph_lines(const Graph& graph, const GraphStyle& style, ValuePrinter& printer);
GraphStyle style_of(const Graph& graph, const Signature* signature);
std::string module_stack_text(const std::vector<ModuleFrame>& stack, ValuePrinter& printer);
std::string input_spec_text(const InputSpec& spec, ValuePrinter& printer);
std::string output_spec_text(const OutputSpec& spec, ValuePrinter& printer);

}  // namespace fxsmith::cases

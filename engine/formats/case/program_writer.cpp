#include <algorithm>

#include "engine/formats/case/derived.h"
#include "engine/formats/case/program_text.h"
#include "engine/formats/case/type_text.h"

namespace fxsmith::cases {
namespace {

void set_unless_empty(Yaml& mapping, std::string key, Yaml value) {
  if (!value.is_empty()) mapping.set(std::move(key), std::move(value));
}

// Whether the two tables hold just what the input specs ask for, so that one `state` says both.
bool is_stored_by_spec(const Program& program) {
  std::set<std::string_view> targets;
  for (const InputSpec& spec : program.signature.inputs) {
    if (!spec.is_state()) continue;
    const NameMap<Value>& table = spec.in_state_dict() ? program.state_dict : program.constants;
    if (!table.contains(spec.target) || !targets.insert(spec.target).second) return false;
  }
  return targets.size() == program.state_dict.size() + program.constants.size();
}

Yaml symbols_yaml(const SymbolRanges& symbols) {
  Yaml table;
  for (const auto& [name, range] : symbols) {
    Yaml bounds{.kind = Yaml::Kind::Map, .one_line = true};
    if (range.min) bounds.set("min", std::to_string(*range.min));
    if (range.max) bounds.set("max", std::to_string(*range.max));
    if (range.hint) bounds.set("hint", std::to_string(*range.hint));
    table.set(name, std::move(bounds));
  }
  return table;
}

void write_call_spec(Yaml& yaml, const CallSpec& spec, const std::optional<CallSpec>& usual) {
  if (!usual || spec.inputs != usual->inputs) yaml.set("input_tree", tree_text(spec.inputs));
  if (!usual || spec.outputs != usual->outputs) yaml.set("output_tree", tree_text(spec.outputs));
  set_unless_empty(yaml, "argument_names", Yaml::of(spec.argument_names));
}

class ProgramWriter {
 public:
  ProgramWriter(const Program& program, NameMap<Tensor>* large)
      : program_(program), printer_(program, large) {}

  Yaml write() {
    Yaml yaml;
    if (program_.dialect != derived_dialect(program_.graph)) {
      yaml.set("dialect", std::string(dialect_name(program_.dialect)));
    }
    if (program_.lifted != derived_lifted(program_.graph)) {
      yaml.set("lifted", program_.lifted ? "true" : "false");
    }
    set_unless_empty(yaml, "symbols", symbols_yaml(program_.symbols));
    const GraphStyle style = style_of(program_.graph, &program_.signature);
    write_graph(yaml, program_.graph, style);
    set_unless_empty(yaml, "signature", signature(style));
    write_call_spec(yaml, program_.call_spec, derived_call_spec(program_.signature));
    if (is_stored_by_spec(program_)) {
      set_unless_empty(yaml, "state", state());
    } else {
      yaml.set("state_dict", table(program_.state_dict));
      yaml.set("constants", table(program_.constants));
    }
    set_unless_empty(yaml, "examples", table(program_.example_inputs));
    set_unless_empty(yaml, "module_calls", module_calls());
    Yaml annotations;
    for (const auto& [key, text] : program_.annotations) annotations.set(key, text);
    set_unless_empty(yaml, "annotations", std::move(annotations));
    set_unless_empty(yaml, "shared", printer_.shared());
    return yaml;
  }

 private:
  void write_graph(Yaml& yaml, const Graph& graph, const GraphStyle& style) {
    yaml.set("graph", graph_lines(graph, style, printer_));
    if (style.usual_stack != module_stack_for("")) {
      yaml.set("module_stack", module_stack_text(style.usual_stack, printer_));
    }
    Yaml attributes;
    Yaml subgraphs;
    for (const auto& [path, attribute] : graph.attributes) {
      if (const auto* subgraph = attribute.value.get_if<GraphRef>()) {
        Yaml inner;
        write_graph(inner, **subgraph, style_of(**subgraph, nullptr));
        subgraphs.set(path, std::move(inner.map.size() == 1 ? inner.map[0].value : inner));
        continue;
      }
      const std::string role(attribute_role_words().at(static_cast<size_t>(attribute.role)));
      const bool unsaid = attribute.role == AttributeRole::Plain && !attribute.value.is<NodeRef>();
      attributes.set(path, (unsaid ? "" : role + " ") + printer_.stored(attribute.value, path));
    }
    set_unless_empty(yaml, "subgraphs", std::move(subgraphs));
    set_unless_empty(yaml, "attributes", std::move(attributes));
  }

  Yaml signature(const GraphStyle& style) {
    Yaml yaml;
    if (style.inputs == nullptr) {
      Yaml inputs{.kind = Yaml::Kind::List};
      for (const InputSpec& spec : program_.signature.inputs) {
        inputs.push(Yaml::of(input_spec_text(spec, printer_)));
      }
      yaml.set("inputs", std::move(inputs));
    }
    if (style.outputs == nullptr) {
      Yaml outputs{.kind = Yaml::Kind::List};
      for (const OutputSpec& spec : program_.signature.outputs) {
        outputs.push(Yaml::of(output_spec_text(spec, printer_)));
      }
      yaml.set("outputs", std::move(outputs));
    }
    return yaml;
  }

  Yaml table(const NameMap<Value>& values) {
    Yaml yaml{.kind = Yaml::Kind::Map};
    for (const auto& [name, value] : values) yaml.set(name, printer_.stored(value, name));
    return yaml;
  }

  // A tensor that its placeholder's type seeds is left out.
  Yaml state() {
    const NodeIndex index(program_.graph);
    Yaml yaml;
    for (const InputSpec& spec : program_.signature.inputs) {
      if (!spec.is_state()) continue;
      const Value& value = *program_.stored(spec.target);
      std::string text = printer_.stored(value, spec.target);
      const Node* node = index.find(spec.name);
      const bool implied = value.is<Tensor>() && node != nullptr &&
                           node->tensor_type() != nullptr &&
                           text == type_text(*node->tensor_type(), program_.symbols);
      if (!implied) yaml.set(spec.target, std::move(text));
    }
    return yaml;
  }

  Yaml values(const std::vector<Value>& items) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), [&](const Value& v) { return printer_.text(v); });
    return Yaml::of(texts);
  }

  Yaml module_calls() {
    Yaml calls;
    for (const ModuleCall& call : program_.module_calls) {
      Yaml yaml;
      yaml.set("path", call.path);
      if (call.spec) write_call_spec(yaml, *call.spec, std::nullopt);
      set_unless_empty(yaml, "inputs", values(call.inputs));
      set_unless_empty(yaml, "outputs", values(call.outputs));
      calls.push(yaml.map.size() == 1 ? Yaml::of(call.path) : std::move(yaml));
    }
    return calls;
  }

  const Program& program_;
  ValuePrinter printer_;
};

}  // namespace

Yaml write_program(const Program& program, NameMap<Tensor>* large) {
  return ProgramWriter(program, large).write();
}

}  // namespace fxsmith::cases

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>

#include "engine/formats/case/derived.h"
#include "engine/formats/case/program_text.h"
#include "engine/formats/case/statement.h"
#include "engine/formats/case/type_text.h"
#include "engine/ir/limits.h"
#include "engine/ops/registry.h"

namespace fxsmith::cases {
namespace {

NameMap<Value> read_table(const Yaml& table, const Scope& scope) {
  NameMap<Value> values;
  for (const YamlEntry& entry : table.entries()) {
    values.emplace(entry.key, parse_data(entry.value, scope, entry.key));
  }
  return values;
}

SymbolRanges read_symbols(const Yaml& table) {
  SymbolRanges symbols;
  for (const auto& [name, line, range] : table.entries()) {
    range.allow({"min", "max", "hint"});
    const auto bound = [](const Yaml* number) {
      return number != nullptr ? std::optional(number->integer()) : std::nullopt;
    };
    symbols[name] = {bound(range.given("min")), bound(range.given("max")),
                     bound(range.given("hint"))};
  }
  return symbols;
}

void read_call_spec(const Yaml& yaml, CallSpec& spec) {
  for (auto [key, tree] : {std::pair{"input_tree", &spec.inputs}, {"output_tree", &spec.outputs}}) {
    if (const Yaml* text = yaml.given(key)) {
      Scanner in(*text);
      *tree = read_tree(in);
      in.expect_end();
    }
  }
  spec.argument_names = yaml["argument_names"].texts();
}

ModuleCall read_module_call(const Yaml& yaml, const Scope& scope) {
  if (yaml.kind == Yaml::Kind::Scalar) return {.path = yaml.scalar};
  yaml.allow({"path", "input_tree", "output_tree", "argument_names", "inputs", "outputs"});
  ModuleCall call{.path = yaml.at("path").text()};
  if (yaml.find("input_tree") != nullptr) read_call_spec(yaml, call.spec.emplace());
  for (const Yaml& item : yaml["inputs"].items()) call.inputs.push_back(parse_value(item, scope));
  for (const Yaml& item : yaml["outputs"].items()) call.outputs.push_back(parse_value(item, scope));
  return call;
}

class ProgramReader {
 public:
  ProgramReader(const Yaml& yaml, Scope& scope) : yaml_(yaml), scope_(scope) {}

  Program read() {
    yaml_.allow({"graph", "attributes", "subgraphs", "module_stack", "state", "examples", "symbols",
                 "shared", "dialect", "lifted", "input_tree", "output_tree", "argument_names",
                 "signature", "state_dict", "constants", "module_calls", "annotations"});
    scope_.symbols = read_symbols(yaml_["symbols"]);
    scope_.share(yaml_["shared"]);
    state_ = read_table(yaml_["state"], scope_);
    program_.state_dict = read_table(yaml_["state_dict"], scope_);
    program_.constants = read_table(yaml_["constants"], scope_);
    program_.example_inputs = read_table(yaml_["examples"], scope_);
    program_.graph = read_graph(yaml_, 0);
    program_.symbols = scope_.symbols;
    read_signature(yaml_["signature"]);
    store_state();
    program_.call_spec = derived_call_spec(program_.signature);
    read_call_spec(yaml_, program_.call_spec);
    const Yaml* lifted = yaml_.given("lifted");
    program_.lifted = lifted != nullptr ? lifted->flag() : derived_lifted(program_.graph);
    const Yaml* dialect = yaml_.given("dialect");
    program_.dialect =
        dialect != nullptr ? read_dialect(*dialect) : derived_dialect(program_.graph);
    for (const Yaml& call : yaml_["module_calls"].items()) {
      program_.module_calls.push_back(read_module_call(call, scope_));
    }
    for (const YamlEntry& entry : yaml_["annotations"].entries()) {
      program_.annotations.emplace(entry.key, entry.value.text());
    }
    return std::move(program_);
  }

  static Yaml as_mapping(const Yaml& graph_text) {
    Yaml mapping{.line = graph_text.line};
    mapping.set("graph", graph_text);
    return mapping;
  }

 private:
  Graph read_graph(const Yaml& yaml, int depth) {
    if (depth > limits::kNesting) yaml.fail("subgraphs are nested too deeply");
    Graph graph;
    for (const YamlEntry& entry : yaml["attributes"].entries()) {
      graph.attributes.emplace(entry.key, read_attribute(entry.value, scope_, entry.key));
    }
    for (const auto& [path, line, inner] : yaml["subgraphs"].entries()) {
      const bool is_text = inner.kind == Yaml::Kind::Scalar;
      if (!is_text) inner.allow({"graph", "attributes", "subgraphs", "module_stack"});
      const GraphRef subgraph = std::make_shared<const Graph>(
          is_text ? read_graph(as_mapping(inner), depth + 1) : read_graph(inner, depth + 1));
      if (!graph.attributes.emplace(path, Attribute{subgraph}).second) {
        throw TextError(line, fmt::format("'{}' is an attribute already", path));
      }
    }
    read_nodes(yaml, graph, depth == 0);
    return graph;
  }

  void read_nodes(const Yaml& yaml, Graph& graph, bool is_top_level) {
    std::vector<ModuleFrame> usual_stack = module_stack_for("");
    if (const Yaml* text = yaml.given("module_stack")) {
      Scanner in(*text);
      usual_stack = at_line(in.line(), [&] { return read_module_stack(in, scope_); });
      in.expect_end();
    }
    std::unordered_map<std::string, size_t> positions;
    const NodeLookup earlier = [&](const std::string& name) {
      const auto found = positions.find(name);
      return found == positions.end() ? nullptr : &graph.nodes[found->second];
    };
    size_t stack_bytes = 1;
    for (const ModuleFrame& frame : usual_stack) {
      stack_bytes += sizeof frame + frame.path.size() + frame.class_name.size();
    }
    if (std::cmp_greater(std::ranges::count(yaml.at("graph").scalar, '\n'), limits::kNodes)) {
      yaml.fail("a graph has more than " + std::to_string(limits::kNodes) + " lines");
    }
    for (Statement& statement : read_statements(yaml.at("graph"), scope_)) {
      Node& node = statement.node;
      if (!statement.has_name) node.name = derived_output_name(earlier);
      if (!statement.has_module_stack && has_module_stack(node.kind)) {
        scope_.budget.spend(1, stack_bytes, statement.line);
        node.meta.module_stack = usual_stack;
      }
      at_line(statement.line, [&] { complete_type(statement, graph, earlier); });
      if (node.kind == NodeKind::Output) graph.returns_bare_value = statement.is_bare;
      if (is_top_level) add_to_signature(statement);
      positions.emplace(node.name, graph.nodes.size());
      graph.nodes.push_back(std::move(node));
    }
  }

  void complete_type(Statement& statement, const Graph& graph, const NodeLookup& earlier) {
    Node& node = statement.node;
    std::optional<Value>& val = node.meta.val;
    if (node.kind == NodeKind::GetAttr && val && val->is<Opaque>()) {
      const Attribute* attribute = graph.attribute(node.target);
      if (attribute != nullptr && attribute->value.is<GraphRef>()) val = attribute->value;
    }
    if (statement.has_type || node.kind == NodeKind::Output) return;
    if (node.kind == NodeKind::Placeholder) {
      val = metadata_of(value_for(statement));
      return;
    }
    if (node.kind == NodeKind::CallFunction && find_operator(node.target) == nullptr) {
      Words known = operator_names();
      known.insert(known.end(), statement_words().begin(), statement_words().end());
      const size_t prefix = node.target.starts_with(kEdgePrefix) ? kEdgePrefix.size() : 0;
      throw InvalidCall(unknown_word("operator", node.target.substr(prefix), known) +
                        " One that fxsmith does not know needs its type written.");
    }
    val = derived_val(graph, node, earlier);
    if (!val) return;
    scope_.pay_for_copy(*val, statement.line);
    name_data_dependent_sizes(*val, scope_.symbols);
  }

  const Value& value_for(const Statement& placeholder) const {
    if (const std::optional<InputSpec>& spec = placeholder.input) {
      if (spec->literal) return *spec->literal;
      const NameMap<Value>& table = spec->is_state() ? state_ : program_.example_inputs;
      const auto found = table.find(spec->is_state() ? spec->target : spec->name);
      if (found != table.end()) return found->second;
      if (const Value* stored = program_.stored(spec->target)) return *stored;
    }
    throw InvalidCall(fmt::format("the input '{0}' needs a type, as in {0}: f32[2,3] = input",
                                  placeholder.node.name));
  }

  void add_to_signature(Statement& statement) {
    if (statement.node.kind == NodeKind::Output) program_.signature.outputs = statement.outputs;
    if (!statement.input) return;
    statement.input->class_name = derived_class_name(statement.input->kind, statement.node);
    program_.signature.inputs.push_back(*statement.input);
    lines_.emplace(statement.node.name, statement.line);
  }

  void read_signature(const Yaml& yaml) {
    yaml.allow({"inputs", "outputs"});
    Signature& signature = program_.signature;
    if (yaml.find("inputs") != nullptr) signature.inputs.clear();
    for (const Yaml& item : yaml["inputs"].items()) {
      const InputPattern written = read_input_pattern(item, scope_);
      InputSpec& spec = signature.inputs.emplace_back(InputSpec{written.kind, written.name});
      spec.target = written.target.value_or(spec.is_state() ? spec.name : "");
      spec.persistent = written.persistent.value_or(true);
      spec.class_name = written.class_name.value_or("");
      spec.literal = written.literal;
      lines_.emplace(spec.name, item.line);
    }
    if (yaml.find("outputs") != nullptr) signature.outputs.clear();
    for (const Yaml& item : yaml["outputs"].items()) {
      signature.outputs.push_back(read_output_spec(item, scope_));
    }
  }

  // Fills each table that the case does not give whole.
  void store_state() {
    const NodeIndex index(program_.graph);
    Words targets;
    for (const InputSpec& spec : program_.signature.inputs) {
      const bool given = yaml_.find(spec.in_state_dict() ? "state_dict" : "constants") != nullptr;
      if (!spec.is_state() || given) continue;
      targets.emplace_back(spec.target);
      const Node* node = index.find(spec.name);
      const int line = lines_.at(spec.name);
      NameMap<Value>& table = program_.table_for(spec);
      if (const auto found = state_.find(spec.target); found != state_.end()) {
        table.insert(*found);
      } else if (node != nullptr && node->tensor_type() != nullptr) {
        const auto seeded = [&] { return scope_.seeded(*node->tensor_type(), spec.target, line); };
        table.emplace(spec.target, at_line(line, seeded));
      } else if (node != nullptr && node->meta.val) {
        table.emplace(spec.target, *node->meta.val);
      }
    }
    std::ranges::sort(targets);
    for (const YamlEntry& entry : yaml_["state"].entries()) {
      if (!std::ranges::binary_search(targets, std::string_view(entry.key))) {
        throw TextError(entry.line, unknown_word("lifted input", entry.key, targets));
      }
    }
  }

  const Yaml& yaml_;
  Scope& scope_;
  Program program_;
  NameMap<Value> state_;
  NameMap<int> lines_;  // Of each input.
};

}  // namespace

Program read_program(const Yaml& yaml, Scope& scope) {
  Program program = yaml.kind != Yaml::Kind::Scalar
                        ? ProgramReader(yaml, scope).read()
                        : ProgramReader(ProgramReader::as_mapping(yaml), scope).read();
  // These become keys when it is written, and YAML has no way to write such a key.
  const auto require_text = [&](const auto& table) {
    for (const auto& [name, value] : table) {
      if (!simdjson::validate_utf8(name)) yaml.fail("a name is not valid text; save it as UTF-8");
    }
  };
  for (const auto* table : {&program.state_dict, &program.constants, &program.example_inputs})
    require_text(*table);
  require_text(program.symbols);
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    require_text(graph.attributes);
  });
  return program;
}

Attribute read_attribute(const Yaml& scalar, const Scope& scope, std::optional<std::string> seed) {
  Scanner in(scalar);
  const Words& roles = attribute_role_words();
  const auto role = std::ranges::find_if(roles, [&](auto word) { return in.take_word(word); });
  Attribute attribute;
  attribute.value = at_line(in.line(), [&] { return ValueParser(in, scope, seed).value(); });
  if (role != roles.end()) attribute.role = static_cast<AttributeRole>(role - roles.begin());
  in.expect_end();
  return attribute;
}

Dialect read_dialect(const Yaml& scalar) {
  return static_cast<Dialect>(
      choose_word("dialect", scalar.text(), {"aten", "core", "edge"}, scalar.line));
}

}  // namespace fxsmith::cases

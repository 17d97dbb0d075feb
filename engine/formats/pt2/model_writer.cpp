#include "engine/formats/pt2/model_writer.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/pt2/graph_writer.h"
#include "engine/formats/pt2/schema.h"
#include "engine/ir/quoting.h"
#include "engine/ops/registry.h"

namespace fxsmith::pt2 {
namespace {

template <class Kind, size_t N>
Json spec_json(const std::array<SpecForm<Kind>, N>& forms, Kind kind, Json argument,
               const std::string& target) {
  const SpecForm<Kind>& form = *std::ranges::find(forms, kind, &SpecForm<Kind>::kind);
  // Only the user's inputs and outputs can be other than tensors, so only theirs have a tag.
  if (kind != Kind::User && !argument.contains("as_tensor")) {
    refuse_to_write(fmt::format("a {} that is no tensor", form.tag));
  }
  if (argument.contains("as_sym_bool")) refuse_to_write("an output that is a computed bool");
  Json spec = tagged("arg", kind == Kind::User ? argument : argument.front());
  if (!form.target_key.empty()) append_member(spec, form.target_key, target);
  return tagged(form.tag, std::move(spec));
}

Json input_spec_json(const InputSpec& spec, GraphWriter& graph) {
  const Json argument = graph.argument(NodeRef{spec.name});
  if (spec.kind == InputKind::User && !argument.front().is_object()) {
    return tagged("constant_input", {{"name", spec.name}, {"value", argument}});
  }
  Json json = spec_json(kInputForms, spec.kind, argument, spec.target);
  if (spec.kind == InputKind::Buffer) json.front()["persistent"] = spec.persistent;
  return json;
}

Json signature_json(const Signature& signature, GraphWriter& graph) {
  Json inputs = Json::array();
  Json outputs = Json::array();
  for (const InputSpec& spec : signature.inputs) inputs.push_back(input_spec_json(spec, graph));
  for (const OutputSpec& spec : signature.outputs) {
    outputs.push_back(spec_json(kOutputForms, spec.kind, graph.argument(spec.value), spec.target));
  }
  return {{"input_specs", inputs}, {"output_specs", outputs}};
}

// The JSON kept under `key`, or null.
Json annotation_json(const Program& program, std::string_view key) {
  const auto found = program.annotations.find(key);
  if (found == program.annotations.end()) return {};
  const Json parsed = Json::parse(found->second, nullptr, false);
  return parsed.is_discarded() ? Json() : parsed;
}

class CallGraphWriter {
 public:
  CallGraphWriter(const Program& program, GraphWriter& graph) : program_(program), graph_(graph) {}

  void write(Json& module) {
    Json calls = Json::array();
    calls.push_back(entry({.spec = program_.call_spec}));
    for (const ModuleCall& call : program_.module_calls) calls.push_back(entry(call));
    module["module_call_graph"] = std::move(calls);
    module["treespec_namedtuple_fields"] = std::move(tuple_fields_);
  }

 private:
  Json entry(const ModuleCall& call) {
    // A signature that names a node which a pass has removed would not verify.
    const auto defined = [&](const Value& value) { return graph_.defines(value); };
    if (!call.spec || !std::ranges::all_of(call.inputs, defined) ||
        !std::ranges::all_of(call.outputs, defined)) {
      return {{"fqn", call.path}, {"signature", nullptr}};
    }
    return {{"fqn", call.path},
            {"signature",
             {{"inputs", arguments(call.inputs)},
              {"outputs", arguments(call.outputs)},
              {"in_spec", tree_text(call.spec->inputs)},
              {"out_spec", tree_text(call.spec->outputs)},
              {"forward_arg_names", call.spec->argument_names}}}};
  }

  Json arguments(const std::vector<Value>& values) {
    Json list = Json::array();
    for (const Value& value : values) list.push_back(graph_.argument(value));
    return list;
  }

  std::string tree_text(const TreeSpec& root) {
    return json_text(Json::array({kTreeSpecProtocol, tree(root)}));
  }

  Json tree(const TreeSpec& spec) {
    Json children = Json::array();
    for (const TreeSpec& child : spec.children) children.push_back(tree(child));
    const auto node = [&](const Json& type, const Json& context) {
      return Json{{"type", type}, {"context", context}, {"children_spec", children}};
    };
    switch (spec.kind) {
      case TreeSpec::Kind::Leaf: return node(nullptr, nullptr);
      case TreeSpec::Kind::Tuple: return node("builtins.tuple", "null");
      case TreeSpec::Kind::List: return node("builtins.list", "null");
      case TreeSpec::Kind::Dict: return node("builtins.dict", json_text(spec.keys));
      case TreeSpec::Kind::NamedTuple:
        tuple_fields_[spec.type_name] = tagged("field_names", spec.keys);
        return node("collections.namedtuple", spec.type_name);
      case TreeSpec::Kind::Custom: break;
    }
    if (!program_.annotations.contains(std::string(kBareContextKey) + spec.type_name)) {
      return node(spec.type_name, spec.context);
    }
    const Json context = Json::parse(spec.context, nullptr, false);
    if (context.is_discarded()) refuse_to_write("the pytree context " + quote(spec.context));
    return node(spec.type_name, context);
  }

  const Program& program_;
  GraphWriter& graph_;
  Json tuple_fields_ = Json::object();
};

// Only the verifier that `export` itself leaves allows a call to write to its argument.
std::string_view verifier_for(const Program& program) {
  bool functional = program.dialect == Dialect::Core ||
                    annotation_json(program, kVerifiersKey) == Json::array({kFunctionalVerifier});
  for_each_graph(program.graph, [&](const Graph& graph, const std::string&) {
    for (const Node& node : graph.nodes) {
      const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
      if (op != nullptr && op->writes_argument()) functional = false;
    }
  });
  return functional ? kFunctionalVerifier : kExportVerifier;
}

}  // namespace

std::string model_json(const Program& program) {
  const SizeWriter sizes(program);
  GraphWriter graph(program, program.graph, sizes);
  Json module = Json::object();
  module["metadata"] = Json::object();
  if (const Json custom = annotation_json(program, kCustomKey); !custom.is_null()) {
    append_member(module["metadata"], kCustomKey, json_text(custom));
  }
  module["graph"] = graph.write();
  module["signature"] = signature_json(program.signature, graph);
  CallGraphWriter(program, graph).write(module);

  const Json guards = annotation_json(program, kGuardsKey);
  const auto version = program.annotations.find(kTorchVersionKey);
  Json model = {
      {"schema_version", {{"major", kSchemaMajor}, {"minor", kSchemaMinor}}},
      {"opset_version", tagged("aten", kAtenOpset)},
      {"range_constraints", sizes.ranges()},
      {kVerifiersKey, Json::array({verifier_for(program)})},
      {kTorchVersionKey, version != program.annotations.end() ? version->second : kTorchVersion},
      {kGuardsKey, guards.is_array() ? guards : Json::array()}};
  model["graph_module"] = std::move(module);
  return json_text(model);
}

}  // namespace fxsmith::pt2

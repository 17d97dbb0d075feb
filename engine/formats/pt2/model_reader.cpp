#include "engine/formats/pt2/model_reader.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/pt2/graph_reader.h"
#include "engine/formats/pt2/schema.h"
#include "engine/ir/errors.h"
#include "engine/ir/limits.h"
#include "engine/ir/quoting.h"
#include "engine/ops/registry.h"

namespace fxsmith::pt2 {
namespace {

template <class Kind, size_t N>
const SpecForm<Kind>& form_tagged(const std::array<SpecForm<Kind>, N>& forms,
                                  std::string_view tag) {
  const auto* form = std::ranges::find(forms, tag, &SpecForm<Kind>::tag);
  if (form == forms.end()) reject_unknown("kind of spec", quote(tag));
  return *form;
}

InputSpec read_input_spec(const JsonView& json) {
  if (json.key() == "constant_input") {
    return {.name = json["name"].string(), .literal = read_argument(json["value"])};
  }
  const SpecForm<InputKind>& form = form_tagged(kInputForms, json.key());
  InputSpec spec{.kind = form.kind};
  if (spec.kind != InputKind::User) {
    spec.name = json["arg"]["name"].text();
  } else if (Value value = read_argument(json["arg"]); value.is<NodeRef>()) {
    spec.name = *value.node_name();
  } else {
    spec.literal = std::move(value);
  }
  if (!form.target_key.empty()) spec.target = json[form.target_key].text();
  if (spec.kind == InputKind::Buffer) spec.persistent = json["persistent"].flag();
  if (spec.kind == InputKind::CustomObject) spec.class_name = json["arg"]["class_fqn"].text();
  return spec;
}

OutputSpec read_output_spec(const JsonView& json) {
  const SpecForm<OutputKind>& form = form_tagged(kOutputForms, json.key());
  return {.kind = form.kind,
          .value = form.kind == OutputKind::User ? read_argument(json["arg"])
                                                 : NodeRef{json["arg"]["name"].string()},
          .target = form.target_key.empty() ? "" : json[form.target_key].string()};
}

std::vector<std::string> read_strings(const std::vector<JsonView>& items) {
  std::vector<std::string> strings;
  strings.reserve(items.size());
  for (const JsonView& item : items) strings.push_back(item.string());
  return strings;
}

// Nothing unless all are strings.
std::optional<std::vector<std::string>> read_dict_keys(const JsonView& context) {
  const JsonDocument keys(context.string(), "a dict's keys");
  const std::vector<JsonView> items = keys.root().items();
  if (!std::ranges::all_of(items, &JsonView::is_text)) return std::nullopt;
  return read_strings(items);
}

struct TreeReading {
  NameMap<std::vector<std::string>> tuple_fields;
  NameMap<std::string>& annotations;
};

TreeSpec read_tree(const JsonView& json, TreeReading& reading, int depth) {
  if (depth >= limits::kNesting) {
    throw InputError(fmt::format("a pytree nests more than {} deep", limits::kNesting));
  }
  TreeSpec tree;
  const std::optional<JsonView> type = json.find("type");
  if (!type) return tree;
  for (const JsonView& child : json["children_spec"].items()) {
    tree.children.push_back(read_tree(child, reading, depth + 1));
  }
  const auto with = [&](TreeSpec::Kind kind, std::vector<std::string> keys = {}) {
    tree.kind = kind;
    tree.keys = std::move(keys);
    return std::move(tree);
  };
  if (type->text() == "builtins.tuple") return with(TreeSpec::Kind::Tuple);
  if (type->text() == "builtins.list") return with(TreeSpec::Kind::List);
  if (type->text() == "builtins.dict") {
    if (auto keys = read_dict_keys(json["context"])) {
      if (keys->size() != tree.children.size()) json.reject("one key for each entry of a dict");
      return with(TreeSpec::Kind::Dict, std::move(*keys));
    }
  }
  if (type->text() == "collections.namedtuple") {
    const auto found = reading.tuple_fields.find(json["context"].text());
    if (found != reading.tuple_fields.end() && found->second.size() == tree.children.size()) {
      tree.type_name = found->first;
      return with(TreeSpec::Kind::NamedTuple, found->second);
    }
  }
  // Most types write their context as JSON within a string; a few write a structure in its place.
  const std::optional<JsonView> context = json.find("context");
  tree.type_name = type->text();
  if (context && context->is_text()) {
    tree.context = context->text();
  } else {
    tree.context = context ? context->dump() : "null";
    reading.annotations.emplace(std::string(kBareContextKey) + tree.type_name, "");
  }
  return with(TreeSpec::Kind::Custom);
}

TreeSpec read_tree_spec(const JsonView& text, TreeReading& reading) {
  const JsonDocument document(text.string(), text.key());
  const std::vector<JsonView> parts = document.root().items();
  if (parts.size() != 2) text.reject("a protocol and a tree");
  if (parts[0].integer() != kTreeSpecProtocol) reject_unknown("pytree protocol", parts[0].dump());
  return read_tree(parts[1], reading, 0);
}

void read_module_calls(const JsonView& module, Program& program) {
  TreeReading reading{.annotations = program.annotations};
  for (const JsonView& tuple : module.members_of("treespec_namedtuple_fields")) {
    reading.tuple_fields.emplace(tuple.key(), read_strings(tuple["field_names"].items()));
  }
  program.call_spec = CallSpec::flat(program.signature.user_inputs().size(),
                                     program.signature.user_outputs().size());
  for (const JsonView& entry : module["module_call_graph"].items()) {
    ModuleCall call{.path = entry["fqn"].string()};
    if (const std::optional<JsonView> signature = entry.find("signature")) {
      call.spec = CallSpec{read_tree_spec((*signature)["in_spec"], reading),
                           read_tree_spec((*signature)["out_spec"], reading),
                           read_strings(signature->items_of("forward_arg_names"))};
      for (const JsonView& input : signature->items_of("inputs")) {
        call.inputs.push_back(read_argument(input));
      }
      for (const JsonView& output : signature->items_of("outputs")) {
        call.outputs.push_back(read_argument(output));
      }
    }
    if (!call.path.empty()) {
      program.module_calls.push_back(std::move(call));
    } else if (call.spec) {
      program.call_spec = std::move(*call.spec);
    }
  }
}

SymbolRanges read_ranges(const JsonView& root, const SizeReader& sizes) {
  SymbolRanges ranges;
  for (const JsonView& range : root.members_of("range_constraints")) {
    const auto bound = [&](std::string_view key) {
      const std::optional<JsonView> found = range.find(key);
      return found ? std::optional(found->integer()) : std::nullopt;
    };
    ranges.emplace(range.key(),
                   SymbolRange{bound("min_val"), bound("max_val"), sizes.hint_of(range.key())});
  }
  return ranges;
}

// The verifier tells whether `run_decompositions` ran, but not with which table: operators do.
Dialect dialect_of_model(const JsonView& root, const Graph& top) {
  bool edge = false;
  bool core = true;
  for (const JsonView& verifier : root.items_of(kVerifiersKey)) {
    if (verifier.text() == "EDGE") edge = true;
    if (verifier.text() == kExportVerifier) core = false;
  }
  for_each_graph(top, [&](const Graph& graph, const std::string&) {
    for (const Node& node : graph.nodes) {
      const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
      if (op != nullptr && !op->has(Trait::Core)) core = false;
      if (node.is_call() && node.target.starts_with(kEdgePrefix)) edge = true;
    }
  });
  if (edge) return Dialect::Edge;
  return core ? Dialect::Core : Dialect::Aten;
}

void read_annotations(const JsonView& root, NameMap<std::string>& annotations) {
  if (const auto version = root.find(kTorchVersionKey)) {
    annotations.emplace(kTorchVersionKey, version->text());
  }
  for (const std::string_view key : {kGuardsKey, kVerifiersKey}) {
    if (!read_strings(root.items_of(key)).empty()) annotations.emplace(key, root[key].dump());
  }
  for (const JsonView& entry : root["graph_module"].members_of("metadata")) {
    if (entry.key() == kCustomKey) annotations.emplace(kCustomKey, entry.text());
  }
}

Program read_known_schema(const JsonView& root) {
  const JsonView module = root["graph_module"];
  Program program;
  for (const JsonView& spec : module["signature"]["input_specs"].items()) {
    program.signature.inputs.push_back(read_input_spec(spec.alternative()));
  }
  for (const JsonView& spec : module["signature"]["output_specs"].items()) {
    program.signature.outputs.push_back(read_output_spec(spec.alternative()));
  }
  SizeReader sizes;
  read_graph(module["graph"], sizes, program);
  read_module_calls(module, program);
  read_annotations(root, program.annotations);
  program.symbols = read_ranges(root, sizes);
  program.dialect = dialect_of_model(root, program.graph);
  return program;
}

}  // namespace

Program read_model(const std::string& json) {
  const JsonDocument document(json, "the model");
  const JsonView version = document.root()["schema_version"];
  const int64_t major = version["major"].integer();
  const int64_t minor = version["minor"].integer();
  const auto mismatch = [&] {
    return fmt::format("its schema {}.{} is too {} (fxsmith reads {}.{})", major, minor,
                       major < kSchemaMajor ? "old" : "new", kSchemaMajor, kSchemaMinor);
  };
  if (major != kSchemaMajor) throw InputError(mismatch());
  try {
    return read_known_schema(document.root());
  } catch (const InputError& error) {
    // A later minor version only adds to the schema, so it is read until it uses an addition.
    if (minor <= kSchemaMinor) throw;
    throw InputError(fmt::format("{}: {}", mismatch(), error.what()));
  }
}

}  // namespace fxsmith::pt2

// The `signature` family. One missing or moved entry shifts all that follow it, so each list is
// reported at its first difference only.
#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

// PyTorch gives no name to the spec of some specialised inputs.
bool spec_names(const InputSpec& spec, const Node* placeholder) {
  return spec.name == placeholder->name ||
         (spec.kind == InputKind::User && spec.literal && spec.name.empty());
}

bool fits_input_kind(const InputSpec& spec, const Value& val) {
  if (spec.literal) return spec.kind == InputKind::User && !val.is_tensor();
  switch (spec.kind) {
    case InputKind::User:
    case InputKind::Token: return true;
    case InputKind::CustomObject: return val.is<ObjectRef>() || val.is<Opaque>();
    default: return val.is_tensor() || val.is<Opaque>();
  }
}

bool check_input_names(GraphCheck& top, const std::vector<const Node*>& placeholders) {
  const std::vector<InputSpec>& specs = top.program.signature.inputs;
  const auto [spec, placeholder] = std::ranges::mismatch(specs, placeholders, spec_names);
  if (specs.size() != placeholders.size()) {
    const bool spec_left_over = specs.size() > placeholders.size();
    top.report(
        "signature/input-count", spec_left_over ? nullptr : *placeholder,
        fmt::format("expected an input spec for each of {} placeholders, found {}",
                    placeholders.size(), specs.size()),
        spec_left_over ? fmt::format("the first without a placeholder is '{}'", spec->name) : "");
  } else if (spec != specs.end()) {
    top.report("signature/input-name", *placeholder,
               fmt::format("expected input spec {} to name '{}', found '{}'", spec - specs.begin(),
                           (*placeholder)->name, spec->name));
  }
  return spec == specs.end() && placeholder == placeholders.end();
}

void check_input_specs(GraphCheck& top) {
  const std::vector<const Node*> placeholders = top.graph.placeholders();
  if (!check_input_names(top, placeholders)) return;
  const Node* first_user = nullptr;
  for (size_t i = 0; i < placeholders.size(); ++i) {
    const InputSpec& spec = top.program.signature.inputs[i];
    const Node* node = placeholders[i];
    const std::string_view kind = spec.literal ? "literal" : input_kind_name(spec.kind);
    if (node->meta.val && !fits_input_kind(spec, *node->meta.val)) {
      top.report(
          "signature/input-kind", node,
          fmt::format("expected what a {} spec stands for, found {}", kind, node->meta.val->str()));
    } else if (spec.is_state() && first_user != nullptr) {
      top.report("signature/input-order", node,
                 fmt::format("expected this {} before every user input", kind),
                 fmt::format("it follows '{}'", first_user->name));
      return;
    }
    if (spec.kind == InputKind::User && first_user == nullptr) first_user = node;
  }
}

void check_output_specs(GraphCheck& top) {
  const std::vector<OutputSpec>& specs = top.program.signature.outputs;
  const Node& output = top.graph.output();
  if (specs.size() != output.args.size()) {
    top.report("signature/output-count", &output,
               fmt::format("expected an output spec for each of {} results, found {}",
                           output.args.size(), specs.size()));
    return;
  }
  bool past_mutations = false;
  for (size_t i = 0; i < specs.size(); ++i) {
    if (specs[i].value != output.args[i]) {
      top.report("signature/output-name", &output,
                 fmt::format("expected output spec {} to name {}, found {}", i,
                             output.args[i].str(), specs[i].value.str()));
      return;
    }
    if (past_mutations && specs[i].is_mutation()) {
      top.report("signature/output-order", &output,
                 fmt::format("expected the mutation of '{}' before every user output, found it "
                             "at position {}",
                             specs[i].target, i));
      return;
    }
    past_mutations = past_mutations || specs[i].kind == OutputKind::User;
  }
}

void check_module_calls(GraphCheck& top) {
  for (const ModuleCall& call : top.program.module_calls) {
    for (const std::vector<Value>* values : {&call.inputs, &call.outputs}) {
      for (const Value& value : *values) {
        const std::string* name = value.node_name();
        if (name == nullptr || name->empty() || top.index.find(*name) != nullptr) continue;
        top.report("signature/module-call", nullptr,
                   fmt::format("the signature of module '{}' names '{}', and the graph has no "
                               "such node",
                               call.path, *name));
        return;
      }
    }
  }
}

}  // namespace

void check_signature(GraphCheck& top) {
  const size_t before = top.report_count();
  check_input_specs(top);
  check_output_specs(top);
  if (top.report_count() == before) check_module_calls(top);
}

}  // namespace fxsmith

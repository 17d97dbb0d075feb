#include "fuzz/planted/planted_testing.h"

#include <algorithm>

#include "engine/ir/seeded.h"
#include "engine/ops/registry.h"
#include "engine/passes/edits.h"
#include "engine/passes/fold_constants.h"
#include "engine/passes/insert_qdq.h"
#include "engine/passes/lift_constants.h"
#include "engine/passes/remove_dead_code.h"
#include "engine/passes/to_out_variant.h"
#include "engine/passes/unlift.h"

namespace fxsmith {
namespace {

// Keys its map of constants by type, where it should by identity.
bool lift_by_type(Program& program) {
  std::vector<Value> seen;
  for (auto& [path, attribute] : program.graph.attributes) {
    Value& value = attribute.value;
    if (!value.is<Tensor>()) continue;
    const auto twin = std::ranges::find(seen, value.type(), &Value::type);
    value = twin != seen.end() ? *twin : seen.emplace_back(value);
  }
  return lift_constants(program);
}

bool lift_without_renaming_outputs(Program& program) {
  const std::vector<OutputSpec> outputs = program.signature.outputs;
  const bool modified = lift_constants(program);
  program.signature.outputs = outputs;
  return modified;
}

bool lift_into_state_dict(Program& program) {
  const NameMap<Value> earlier = program.constants;
  const bool modified = lift_constants(program);
  NameMap<Value> lifted = std::exchange(program.constants, earlier);
  std::erase_if(lifted, [&](const auto& entry) { return earlier.contains(entry.first); });
  program.state_dict.merge(lifted);
  return modified;
}

// Looks for the first user input, of which there may be none. The library's assertion aborts.
bool lift_before_first_user_input(Program& program) {
  return !program.signature.user_inputs().front()->name.empty() && lift_constants(program);
}

// Finds the mutated buffers in the state dict, which lacks the non-persistent ones.
bool unlift_persistent_mutations(Program& program) {
  std::vector<OutputSpec>& specs = program.signature.outputs;
  std::erase_if(specs, [&](const OutputSpec& spec) {
    return spec.kind == OutputKind::BufferMutation && !program.state_dict.contains(spec.target);
  });
  program.graph.output().args.clear();
  for (const OutputSpec& spec : specs) program.graph.output().args.push_back(spec.value);
  return unlift(program);
}

bool allocate_floats(Program& program) {
  const bool modified = to_out_variant(program);
  for (Node& node : program.graph.nodes) {
    if (!node.calls(kAlloc)) continue;
    for_each_leaf(node.args.at(0), [](Value& leaf) {
      if (leaf == DType::F16) leaf = DType::F32;
    });
  }
  return modified;
}

// Leaves the insertion point behind the call after its first alloc.
bool allocate_second_result_late(Program& program) {
  const bool modified = to_out_variant(program);
  std::vector<Node>& nodes = program.graph.nodes;
  for (size_t at = 2; at < nodes.size(); ++at) {
    if (nodes[at - 2].calls(kAlloc) && nodes[at - 1].calls(kAlloc) && !nodes[at].calls(kAlloc)) {
      std::swap(nodes[at - 1], nodes[at]);
      break;
    }
  }
  return modified;
}

// Carries every keyword over to the out call, though that of a factory takes no dtype.
bool keep_factory_keywords(Program& program) {
  const Graph before = program.graph;
  const bool modified = to_out_variant(program);
  for (Node& node : program.graph.nodes) {
    const Node* old = before.find(node.name);
    const Value* dtype = old != nullptr ? find_named(old->kwargs, "dtype") : nullptr;
    if (dtype != nullptr && find_named(node.kwargs, "dtype") == nullptr)
      node.kwargs.push_back({"dtype", *dtype});
  }
  return modified;
}

bool sweep_subgraphs(Program& program) {
  const size_t swept = std::erase_if(program.graph.attributes, [](const auto& entry) {
    return entry.second.value.template is<GraphRef>();
  });
  return remove_dead_code(program) || swept > 0;
}

// Removes the first input of this kind that no node reads.
bool sweep_input(Program& program, InputKind kind) {
  UseCounts uses = count_uses(program);
  std::vector<InputSpec>& specs = program.signature.inputs;
  const auto unread = std::ranges::find_if(specs, [&](const InputSpec& spec) {
    const bool written =
        std::ranges::count(program.signature.outputs, spec.name, &OutputSpec::target) > 0;
    const bool has_symbols = !program.symbols.empty() && kind == InputKind::User;
    return spec.kind == kind && uses[spec.name] == 0 && !has_symbols &&
           (!written || kind != InputKind::User);
  });
  if (unread == specs.end()) return false;
  std::erase_if(program.graph.nodes, [&](const Node& node) { return node.name == unread->name; });
  specs.erase(unread);
  return true;
}

bool sweep_user_input(Program& program) {
  const bool swept = sweep_input(program, InputKind::User);
  return remove_dead_code(program) || swept;
}

// A buffer that is only written looks unused.
bool sweep_written_buffer(Program& program) {
  const bool writes = std::ranges::count(program.signature.outputs, OutputKind::BufferMutation,
                                         &OutputSpec::kind) > 0;
  const bool swept = writes && sweep_input(program, InputKind::Buffer);
  return remove_dead_code(program) || swept;
}

// Keeps the ranges only if some call reads a size.
bool sweep_symbol_ranges(Program& program) {
  const bool modified = remove_dead_code(program);
  const auto reads_size = [](const Node& node) { return node.calls("aten.sym_size.int"); };
  if (program.symbols.empty() || std::ranges::any_of(program.graph.nodes, reads_size))
    return modified;
  program.symbols.clear();
  return true;
}

bool fold_random_calls(Program& program) {
  bool modified = false;
  for (Node& node : program.graph.nodes) {
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    const TensorType* type = node.tensor_type();
    if (op == nullptr || !op->has(Trait::Random) || op->writes_argument() || type == nullptr ||
        !type->is_static())
      continue;
    program.graph.attributes[node.name].value = seeded_tensor(*type, node.name);
    node = {.name = node.name, .kind = NodeKind::GetAttr, .target = node.name, .meta = node.meta};
    program.lifted = false;
    modified = true;
  }
  return fold_constants(program) || modified;
}

// Says that it modified the program only if that got shorter.
bool fold_and_count_nodes(Program& program) {
  const size_t before = program.graph.nodes.size();
  fold_constants(program);
  return program.graph.nodes.size() < before;
}

bool insert_qdq_with_anchor_metadata(Program& program) {
  const bool modified = insert_qdq(program);
  const NodeIndex index(program.graph);
  for (Node& node : program.graph.nodes) {
    if (modified && node.calls("quantized_decomposed.quantize_per_tensor.default")) {
      node.meta.val = index.resolve(node.args.at(0))->meta.val;
    }
  }
  return modified;
}

}  // namespace

std::span<const PlantedFault> planted_faults() {
  static const std::vector<PlantedFault> kFaults{
      {"equal-types-merged", "lift-constants", "result", lift_by_type},
      {"stale-output-spec", "lift-constants", "signature", lift_without_renaming_outputs},
      {"constant-in-state-dict", "lift-constants", "state", lift_into_state_dict},
      {"no-user-input", "lift-constants", "crash", lift_before_first_user_input},
      {"write-back-lost", "unlift", "result", unlift_persistent_mutations},
      {"half-allocated-as-float", "to-out-variant", "alloc", allocate_floats},
      {"late-alloc", "to-out-variant", "graph", allocate_second_result_late},
      {"factory-keywords-kept", "to-out-variant", "op", keep_factory_keywords},
      {"subgraphs-swept", "remove-dead-code", "attr", sweep_subgraphs},
      {"input-swept", "remove-dead-code", "interface", sweep_user_input},
      {"written-buffer-swept", "remove-dead-code", "mutation", sweep_written_buffer},
      {"ranges-swept", "remove-dead-code", "symbol", sweep_symbol_ranges},
      {"random-folded", "fold-constants", "result", fold_random_calls},
      {"modified-by-count", "fold-constants", "contract", fold_and_count_nodes},
      {"anchor-metadata", "insert-qdq", "meta", insert_qdq_with_anchor_metadata},
  };
  return kFaults;
}

void register_planted_passes() {
  for (const PlantedFault& fault : planted_faults()) {
    Pass pass{.name = "planted-" + std::string(fault.name),
              .summary = "breaks " + std::string(fault.family),
              .contract = find_pass(fault.base)->contract,
              .create = [&fault] { return fault.faulty; }};
    pass.contract.promises.idempotent = false;
    if (find_pass(pass.name) == nullptr) register_pass(std::move(pass));
  }
}

}  // namespace fxsmith

#include "engine/formats/python/mutations.h"

#include "engine/ops/registry.h"

namespace fxsmith::python {
namespace {

const std::string* first_operand(const Node& node) {
  return node.is_call() && !node.args.empty() ? node.args[0].node_name() : nullptr;
}

class InPlaceChains {
 public:
  explicit InPlaceChains(const Graph& graph)
      : graph_(graph), index_(graph), owners_(storage_owners(graph)) {
    for (const Node& node : graph.nodes) {
      for_each_use(node, [&](const Value& use) {
        LastRead& last = last_reads_[owners_[*use.node_name()]];
        last = {&node, last.reader == &node};
      });
    }
  }

  // The positions of the calls that lead from `input` to `result`, if each can overwrite its first
  // operand.
  std::vector<size_t> between(const std::string& input, const Value& result) {
    std::vector<size_t> chain;
    for (const Node* node = index_.resolve(result); node != nullptr && can_overwrite(*node);
         node = index_.resolve(node->args[0])) {
      chain.push_back(static_cast<size_t>(node - graph_.nodes.data()));
      if (*first_operand(*node) == input) return chain;
    }
    return {};
  }

 private:
  struct LastRead {
    const Node* reader = nullptr;
    bool twice = false;
  };

  bool can_overwrite(const Node& call) {
    const Operator* op = first_operand(call) != nullptr ? find_operator(call.target) : nullptr;
    const Node* operand = op != nullptr ? index_.resolve(call.args[0]) : nullptr;
    if (operand == nullptr || operand >= &call || op->in_place == nullptr) return false;
    const TensorType* from = operand->tensor_type();
    const TensorType* to = call.tensor_type();
    const LastRead& last = last_reads_[operand->name];
    return from != nullptr && to != nullptr && from->dtype == to->dtype &&
           from->sizes == to->sizes && from->strides == to->strides && last.reader == &call &&
           !last.twice;
  }

  const Graph& graph_;
  NodeIndex index_;
  std::unordered_map<std::string, std::string> owners_;
  std::unordered_map<std::string, LastRead> last_reads_;  // By owner.
};

}  // namespace

std::unordered_map<std::string, std::string> storage_owners(const Graph& graph) {
  std::unordered_map<std::string, std::string> owners;
  for (const Node& node : graph.nodes) {
    const std::string* operand = first_operand(node);
    const Operator* op = operand != nullptr ? find_operator(node.target) : nullptr;
    const bool aliases = op != nullptr && (op->has(Trait::View | Trait::MayAlias) ||
                                           op->form == Operator::Form::InPlace);
    owners[node.name] = aliases ? owners[*operand] : node.name;
  }
  return owners;
}

std::set<std::string> written_inputs(const Program& program) {
  auto owners = storage_owners(program.graph);
  std::set<std::string> written;
  for (const Node& node : program.graph.nodes) {
    const Operator* op = first_operand(node) != nullptr ? find_operator(node.target) : nullptr;
    if (op != nullptr && op->writes_argument()) written.insert(owners[*first_operand(node)]);
  }
  for (const OutputSpec& spec : program.signature.outputs) {
    if (spec.kind == OutputKind::InputMutation) written.insert(spec.target);
  }
  return written;
}

Program with_inputs_mutated_in_place(Program program) {
  std::vector<OutputSpec>& specs = program.signature.outputs;
  std::vector<Value>& results = program.graph.output().args;
  if (specs.size() != results.size()) return program;
  InPlaceChains chains(program.graph);
  for (size_t i = specs.size(); i-- > 0;) {
    if (specs[i].kind != OutputKind::InputMutation) continue;
    const std::vector<size_t> chain = chains.between(specs[i].target, results[i]);
    if (chain.empty()) continue;
    for (const size_t position : chain) {
      std::string& target = program.graph.nodes[position].target;
      target = find_operator(target)->in_place->name;
    }
    specs.erase(specs.begin() + static_cast<std::ptrdiff_t>(i));
    results.erase(results.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return program;
}

}  // namespace fxsmith::python

#include "fuzz/packs.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/interpreter/interpreter.h"
#include "engine/ir/seeded.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

constexpr double kLargestPack = 16;

Program with_prefix(Program program, const std::string& prefix) {
  const std::vector<Value> examples = example_arguments(program);
  const auto rename = [&](Value& use) { use = NodeRef{prefix + *use.node_name()}; };
  for (Node& node : program.graph.nodes) {
    node.name.insert(0, prefix);
    for_each_use(node, rename);
  }
  for (OutputSpec& spec : program.signature.outputs) rename(spec.value);
  Program renamed = program;
  renamed.state_dict = renamed.constants = renamed.example_inputs = {};
  auto example = examples.begin();
  for (InputSpec& spec : renamed.signature.inputs) {
    spec.name.insert(0, prefix);
    if (!spec.is_state()) {
      renamed.example_inputs[spec.name] = *example++;
      continue;
    }
    renamed.table_for(spec)[prefix + spec.target] = *program.stored(spec.target);
    spec.target.insert(0, prefix);
  }
  return renamed;
}

size_t elements_returned_by(const Program& program) {
  int64_t count = 0;
  for (const OutputSpec& spec : program.signature.outputs)
    count += program.graph.find(*spec.value.node_name())->tensor_type()->numel().value();
  return static_cast<size_t>(count);
}

}  // namespace

bool can_be_packed(const Program& program) {
  const auto is_plain_call = [](const Node& node) {
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    return !node.is_call() || (op != nullptr && !op->writes_argument());
  };
  const auto is_computed_tensor = [&](const OutputSpec& spec) {
    const std::string* name = spec.value.node_name();
    const Node* node = name != nullptr ? program.graph.find(*name) : nullptr;
    return spec.kind == OutputKind::User && node != nullptr && node->is_call() &&
           node->tensor_type() != nullptr && node->tensor_type()->is_static();
  };
  const auto is_literal = [](const InputSpec& spec) { return spec.literal.has_value(); };
  const size_t inputs = program.signature.user_inputs().size();
  return program.lifted && !is_large(program) && program.symbols.empty() &&
         program.graph.attributes.empty() && options_in(program).empty() &&
         !program.signature.outputs.empty() && inputs > 0 &&
         program.call_spec.inputs == TreeSpec::positional_call(inputs) &&
         std::ranges::none_of(program.signature.inputs, is_literal) &&
         std::ranges::all_of(program.graph.nodes, is_plain_call) &&
         std::ranges::all_of(program.signature.outputs, is_computed_tensor);
}

Program packed(std::span<const Program* const> members) {
  Program pack{.dialect = Dialect::Aten};
  std::vector<Node> nodes;
  for (size_t number = 0; number < members.size(); ++number) {
    Program member = with_prefix(*members[number], fmt::format("m{}_", number));
    std::ranges::move(member.graph.nodes, std::back_inserter(nodes));
    std::ranges::move(member.signature.inputs, std::back_inserter(pack.signature.inputs));
    std::ranges::move(member.signature.outputs, std::back_inserter(pack.signature.outputs));
    pack.state_dict.merge(member.state_dict);
    pack.constants.merge(member.constants);
    pack.example_inputs.merge(member.example_inputs);
  }
  // The order of export: parameters, buffers, constants, and then the user's.
  std::ranges::sort(pack.signature.inputs, {}, [](const InputSpec& spec) {
    return std::tuple(!spec.is_state(), spec.kind != InputKind::Parameter,
                      spec.kind != InputKind::Buffer, !spec.persistent, spec.name);
  });
  for (const InputSpec& spec : pack.signature.inputs)
    pack.graph.nodes.push_back(*std::ranges::find(nodes, spec.name, &Node::name));
  std::ranges::copy_if(nodes, std::back_inserter(pack.graph.nodes), &Node::is_call);
  Node& output = pack.graph.nodes.emplace_back(Node{.name = "output", .kind = NodeKind::Output});
  for (const OutputSpec& spec : pack.signature.outputs) output.args.push_back(spec.value);
  pack.call_spec =
      CallSpec::flat(pack.signature.user_inputs().size(), pack.signature.outputs.size());
  return pack;
}

size_t Packer::size() const {
  return is_pointless_ ? 1 : static_cast<size_t>(std::clamp(0.5 / failing_, 1.0, kLargestPack));
}

std::vector<Verdict> Packer::judge(const std::vector<Program>& programs, Subject& subject,
                                   Scope scope) {
  std::vector<Verdict> verdicts(programs.size());
  const auto verdict_of = [&](const Program* member) -> Verdict& {
    return verdicts.at(static_cast<size_t>(member - programs.data()));
  };
  const std::function<void(std::span<const Program* const>)> judge_together = [&](auto members) {
    if (members.size() == 1) {
      const Verdict& own = verdict_of(members[0]) = run_trial(*members[0], subject, scope);
      is_pointless_ = is_pointless_ || own.was_partitioned || subject.stages().size() > 1;
      return;
    }
    const Verdict whole = run_trial_as_a_whole(packed(members), subject, scope);
    const bool stands_for_each = whole.outcome == Outcome::Held && whole.changed &&
                                 !whole.was_partitioned && whole.hygiene.empty() &&
                                 whole.elements.compared == whole.elements.all;
    if (!stands_for_each) {
      judge_together(members.first(members.size() / 2));
      judge_together(members.subspan(members.size() / 2));
      return;
    }
    for (const Program* member : members) {
      const size_t count = elements_returned_by(*member);
      verdict_of(member) = {.changed = true, .lines = whole.lines, .elements = {count, count}};
    }
  };
  std::vector<const Program*> members;
  for (const Program& program : programs) {
    members.push_back(&program);
    if (can_be_packed(program)) continue;
    judge_together(std::span(members).last(1));
    members.pop_back();
  }
  if (!members.empty()) judge_together(members);
  for (const Program* member : members)
    failing_ += ((verdict_of(member).outcome == Outcome::Held ? 0 : 1) - failing_) / 24;
  return verdicts;
}

}  // namespace fxsmith

#include "engine/trial/chance.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/aliasing.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

std::vector<std::string> random_calls(const Program& program) {
  std::vector<std::string> calls;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    for (const Node& node : graph.nodes) {
      if (!draws_random_numbers(node)) continue;
      const Operator* op = find_operator(node.target);
      calls.push_back(fmt::format("{}{} {}", prefix, (op->base != nullptr ? op->base : op)->name,
                                  node.meta.val.value_or(Value()).str()));
    }
  });
  return calls;
}

// Follows values through uses and through memory. It ignores the order of writes and reads, as a
// second call does.
class Reach {
 public:
  Reach(const Program& program, bool (*is_source)(const Node&))
      : program_(program),
        index_(program.graph),
        aliasing_(program.graph, &program),
        reached_(program.graph.nodes.size()) {
    for (size_t i = 0; i < reached_.size(); ++i) {
      if (is_or_reads_source(program.graph.nodes[i], is_source)) mark(i);
    }
    while (spread()) {
    }
  }

  bool reaches(const Place& place) const {
    const Signature& signature = program_.signature;
    if (place.kind == Place::Kind::Output) {
      return reaches(index_.resolve(signature.user_outputs().at(place.number)->value));
    }
    if (place.kind == Place::Kind::Input) {
      return reaches(index_.find(signature.user_inputs().at(place.number)->name));
    }
    return std::ranges::any_of(readers_of(place.name),
                               [&](const Node* reader) { return reaches(reader); });
  }

 private:
  bool is_or_reads_source(const Node& node, bool (*is_source)(const Node&)) const {
    const Attribute* read =
        node.kind == NodeKind::GetAttr ? program_.graph.attribute(node.target) : nullptr;
    if (read == nullptr || !read->value.is<GraphRef>()) return is_source(node);
    bool found = false;
    for_each_graph(*read->value.as<GraphRef>(), [&](const Graph& graph, const std::string&) {
      found = found || std::ranges::any_of(graph.nodes, is_source);
    });
    return found;
  }

  std::vector<const Node*> readers_of(const std::string& state) const {
    std::vector<const Node*> readers;
    for (const InputSpec& spec : program_.signature.inputs) {
      if (spec.is_state() && spec.target == state) readers.push_back(index_.find(spec.name));
    }
    for (const Node& node : program_.graph.nodes) {
      if (node.kind == NodeKind::GetAttr && node.target == state) readers.push_back(&node);
    }
    return readers;
  }

  bool spread() {
    bool grew = false;
    for (const Node& node : program_.graph.nodes) {
      if (!node.is_call()) continue;
      for_each_use(node, [&](const Value& use) {
        if (reaches(index_.resolve(use))) grew = mark(position(&node)) || grew;
      });
    }
    for (const OutputSpec& spec : program_.signature.outputs) {
      if (!spec.is_mutation() || !reaches(index_.resolve(spec.value))) continue;
      const bool of_input = spec.kind == OutputKind::InputMutation;
      for (const Node* target :
           of_input ? std::vector{index_.find(spec.target)} : readers_of(spec.target)) {
        grew = mark(position(target)) || grew;
      }
    }
    return grew;
  }

  size_t position(const Node* node) const {
    return static_cast<size_t>(node - program_.graph.nodes.data());
  }
  bool reaches(const Node* node) const {
    return node != nullptr && reached_[aliasing_.group(position(node))];
  }
  bool mark(size_t node) {
    const bool is_new = !reached_[aliasing_.group(node)];
    reached_[aliasing_.group(node)] = true;
    return is_new;
  }

  const Program& program_;
  NodeIndex index_;
  Aliasing aliasing_;
  std::vector<bool> reached_;  // By group.
};

}  // namespace

bool draws_random_numbers(const Node& node) {
  const Operator* op = node.kind == NodeKind::CallFunction ? find_operator(node.target) : nullptr;
  if (op == nullptr || !op->has(Trait::Random)) return false;
  const std::vector<Value> arguments = op->schema.bind(node.args, node.kwargs);
  const auto is_off = [&](std::string_view name) {
    const std::optional<size_t> at = op->schema.position(name);
    return at && (arguments[*at] == false || arguments[*at] == 0.0 || arguments[*at] == 0);
  };
  return !is_off("train") && !is_off("training") && !is_off("dropout_p");
}

bool draw_alike(const Program& before, const Program& after) {
  const std::vector<std::string> calls = random_calls(before);
  // Two calls that are alike may have changed places.
  return calls == random_calls(after) &&
         std::set(calls.begin(), calls.end()).size() == calls.size();
}

std::set<Place> places_reached(const Program& program, const Observation& seen,
                               bool (*is_source)(const Node&)) {
  const Reach reach(program, is_source);
  std::set<Place> places;
  for (const auto& [place, value] : seen) {
    if (reach.reaches(place)) places.insert(place);
  }
  return places;
}

}  // namespace fxsmith

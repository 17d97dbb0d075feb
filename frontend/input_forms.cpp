#include "frontend/input_forms.h"

#include <algorithm>
#include <set>

#include "frontend/front_end.h"

namespace fxsmith {
namespace {

std::set<std::string> names_read_in(const Graph& graph) {
  std::set<std::string> read;
  for (const Node& node : graph.nodes) {
    for_each_use(node, [&](const Value& use) { read.insert(*use.node_name()); });
  }
  return read;
}

// Those that this call alone runs, or none if it shares one.
std::vector<Value*> bodies_of(const Node& call, Graph& graph) {
  const NodeIndex index(graph);
  std::vector<Value*> bodies;
  for (const Value& argument : call.args) {
    const Node* node = index.resolve(argument);
    if (node == nullptr || node->kind != NodeKind::GetAttr) continue;
    size_t uses = 0;
    for (const Node& other : graph.nodes) {
      for_each_use(other, [&](const Value& use) {
        const Node* used = index.resolve(use);
        if (used->kind == NodeKind::GetAttr && used->target == node->target) ++uses;
      });
    }
    Value& attribute = graph.attributes.at(node->target).value;
    if (uses > 1 || !attribute.is<GraphRef>()) return {};
    bodies.push_back(&attribute);
  }
  return bodies;
}

}  // namespace

void drop_unused_inputs(Program& program, InputKind kind) {
  const std::set<std::string> used = names_read_in(program.graph);
  std::set<std::string> written;
  for (const OutputSpec& spec : program.signature.outputs) written.insert(spec.target);
  std::set<std::string> dropped;
  std::erase_if(program.signature.inputs, [&](const InputSpec& spec) {
    if (spec.kind != kind || used.contains(spec.name) || written.contains(spec.target))
      return false;
    program.table_for(spec).erase(spec.target);
    dropped.insert(spec.name);
    return true;
  });
  std::erase_if(program.graph.nodes, [&](const Node& node) { return dropped.contains(node.name); });
}

void merge_tied_tensors(Program& program) {
  std::map<std::pair<InputKind, const void*>, std::vector<const InputSpec*>> ties;
  for (const InputSpec& spec : program.signature.inputs) {
    const Value* stored = spec.is_state() ? program.stored(spec.target) : nullptr;
    if (stored != nullptr && stored->is<Tensor>())
      ties[{spec.kind, stored->as<Tensor>().identity()}].push_back(&spec);
  }
  const auto is_written = [&](const InputSpec* spec) {
    return std::ranges::count(program.signature.outputs, spec->target, &OutputSpec::target) > 0;
  };
  Replacements merged;
  for (const auto& [key, names] : ties) {
    if (std::ranges::any_of(names, is_written)) continue;
    const InputSpec* read = key.first == InputKind::Constant ? names.front() : names.back();
    for (const InputSpec* spec : names) {
      if (spec != read) merged[spec->name] = NodeRef{read->name};
    }
  }
  replace_uses(program, merged);
}

void drop_unread_operands(Graph& graph) {
  for (Node& call : graph.nodes) {
    if (!call.calls("higher_order.cond") && !call.calls("higher_order.map_impl") &&
        !call.calls("higher_order.while_loop")) {
      continue;
    }
    const std::vector<Value*> bodies = bodies_of(call, graph);
    auto* extra = call.args.back().get_if<Sequence>();
    if (bodies.empty() || extra == nullptr) continue;
    // They are the last inputs of each body.
    for (size_t later = 0; later < extra->items.size();) {
      const auto input_of = [&](const Graph& body) {
        return body.placeholders().at(body.placeholders().size() - 1 - later)->name;
      };
      const auto reads_it = [&](const Value* body) {
        return names_read_in(*body->as<GraphRef>()).contains(input_of(*body->as<GraphRef>()));
      };
      if (std::ranges::any_of(bodies, reads_it)) {
        ++later;
        continue;
      }
      for (Value* body : bodies) {
        auto smaller = std::make_shared<Graph>(*body->as<GraphRef>());
        smaller->nodes.erase(std::ranges::find(smaller->nodes, input_of(*smaller), &Node::name));
        *body = GraphRef(std::move(smaller));
      }
      extra->items.erase(extra->items.end() - 1 - static_cast<std::ptrdiff_t>(later));
    }
  }
}

void order_buffer_mutations(Program& program) {
  // A script makes each module where its first tensor comes.
  NameMap<size_t> modules;
  NameMap<std::vector<size_t>> places;
  for (const InputSpec& spec : program.signature.inputs) {
    std::vector<size_t> place;
    for (size_t dot = 0; (dot = spec.target.find('.', dot + 1)) != std::string::npos;)
      place.push_back(
          modules.emplace(spec.target.substr(0, dot), modules.size() + 1).first->second);
    place.insert(place.end(), {0, places.size()});
    places.emplace(spec.target, std::move(place));
  }
  std::vector<OutputSpec>& specs = program.signature.outputs;
  std::vector<size_t> positions;
  std::vector<OutputSpec> ordered;
  for (size_t at = 0; at < specs.size(); ++at) {
    if (specs[at].kind != OutputKind::BufferMutation) continue;
    positions.push_back(at);
    ordered.push_back(specs[at]);
  }
  std::ranges::sort(ordered, {}, [&](const OutputSpec& spec) { return places.at(spec.target); });
  for (size_t i = 0; i < positions.size(); ++i) {
    specs[positions[i]] = ordered[i];
    program.graph.output().args.at(positions[i]) = ordered[i].value;
  }
}

}  // namespace fxsmith

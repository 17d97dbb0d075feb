// Each list is compared as text. A found entry that matches its pattern lends it its own text, so
// that only real differences show.
#include <fmt/core.h>

#include <algorithm>

#include "conformance/comparison.h"
#include "engine/formats/case/derived.h"
#include "engine/formats/case/program_text.h"

namespace fxsmith {
namespace {

using Lines = std::vector<std::string>;

InputSpec completed(const InputPattern& pattern, const InputSpec* found) {
  InputSpec spec{.kind = pattern.kind, .name = pattern.name};
  if (spec.is_state()) spec.target = spec.name;
  if (found != nullptr && found->kind == pattern.kind) spec = *found;
  spec.target = pattern.target.value_or(spec.target);
  spec.persistent = pattern.persistent.value_or(spec.persistent);
  spec.class_name = pattern.class_name.value_or(spec.class_name);
  if (pattern.literal) spec.literal = pattern.literal;
  return spec;
}

bool arguments_match(const Node& pattern, const Node& node) {
  const auto given = [&](const NamedValue& keyword) {
    const Value* found = find_named(node.kwargs, keyword.name);
    return found != nullptr && value_matches(keyword.value, *found);
  };
  return std::ranges::equal(pattern.args, node.args, value_matches) &&
         pattern.kwargs.size() == node.kwargs.size() && std::ranges::all_of(pattern.kwargs, given);
}

bool node_matches(const Node& pattern, const Node& node) {
  const NodeMeta& meta = pattern.meta;
  const auto path_of = [](const Node& each) {
    return each.meta.module_stack.empty() ? "" : each.meta.module_stack.back().path;
  };
  return pattern.kind == node.kind && pattern.target == node.target &&
         arguments_match(pattern, node) &&
         (!meta.val || (node.meta.val && value_matches(*meta.val, *node.meta.val))) &&
         (meta.module_stack.empty() || path_of(pattern) == path_of(node));
}

class StructureComparison {
 public:
  StructureComparison(const Program& program, Differences& differences)
      : program_(program), differences_(differences), printer_(program.symbols) {}

  void inputs(const Stated<std::vector<InputPattern>>& expected) {
    Lines wanted;
    Lines found;
    for (const InputPattern& pattern : expected.value) {
      const InputSpec spec = completed(pattern, program_.signature.input(pattern.name));
      wanted.push_back(input_spec_text(spec, printer_));
    }
    for (const InputSpec& spec : program_.signature.inputs) {
      found.push_back(input_spec_text(spec, printer_));
    }
    differences_.add(expected.line, "the inputs", wanted, found);
  }

  void outputs(const Stated<std::vector<OutputSpec>>& expected) {
    Lines wanted;
    Lines found;
    for (OutputSpec spec : expected.value) {
      const auto renamed = top_names_.find(spec.value.node_name() ? *spec.value.node_name() : "");
      if (renamed != top_names_.end()) spec.value = renamed->second;
      wanted.push_back(output_spec_text(spec, printer_));
    }
    for (const OutputSpec& spec : program_.signature.outputs) {
      found.push_back(output_spec_text(spec, printer_));
    }
    differences_.add(expected.line, "the outputs", wanted, found);
  }

  void graph(const std::string& path, const Stated<std::vector<Node>>& expected) {
    const Graph* found = nullptr;
    for_each_graph(program_.graph, [&](const Graph& each, const std::string& prefix) {
      if (prefix == (path.empty() ? "" : path + ".")) found = &each;
    });
    if (found == nullptr) return differences_.add(expected.line, "there is no subgraph " + path);
    Graph wanted;
    Replacements names;
    size_t next = 0;
    bool all_match = expected.value.size() == found->nodes.size();
    for (Node pattern : expected.value) {
      replace_uses(pattern, names);
      const auto match =
          std::find_if(found->nodes.begin() + static_cast<std::ptrdiff_t>(next), found->nodes.end(),
                       [&](const Node& node) { return node_matches(pattern, node); });
      if (match == found->nodes.end()) {
        all_match = false;
        if (next < found->nodes.size() && found->nodes[next].target == pattern.target) {
          names.insert_or_assign(pattern.name, found->nodes[next].ref());
        }
        wanted.nodes.push_back(std::move(pattern));
        continue;
      }
      names.insert_or_assign(pattern.name, match->ref());
      next = static_cast<size_t>(match - found->nodes.begin()) + 1;
      wanted.nodes.push_back(*match);
    }
    if (path.empty()) top_names_ = names;
    if (all_match) return;
    const std::string what = path.empty() ? "the graph" : "the subgraph " + path;
    if (lines_of(wanted) == lines_of(*found)) {
      differences_.add(expected.line, "a node of " + what + " is in another module");
    }
    differences_.add(expected.line, what, lines_of(wanted), lines_of(*found));
  }

  void table(std::string_view what, const Stated<NameMap<Value>>& expected,
             const NameMap<Value>& found) {
    std::array<NameMap<Attribute>, 2> tables;
    for (const auto& [name, value] : expected.value) tables[0].emplace(name, Attribute{value});
    for (const auto& [name, value] : found) tables[1].emplace(name, Attribute{value});
    attributes(what, {tables[0], expected.line}, tables[1]);
  }

  void attributes(std::string_view what, const Stated<NameMap<Attribute>>& expected,
                  const NameMap<Attribute>& found) {
    const auto text = [](const std::string& name, AttributeRole role, const Value& value) {
      const std::string_view word = cases::attribute_role_words().at(static_cast<size_t>(role));
      return fmt::format("{}: {}{}", name,
                         role == AttributeRole::Plain ? "" : std::string(word) + " ",
                         shown_value(value));
    };
    Lines wanted;
    Lines got;
    for (const auto& [name, attribute] : expected.value) {
      const auto there = found.find(name);
      const bool same = there != found.end() && value_matches(attribute.value, there->second.value);
      const bool is_big = attribute.value.is<Tensor>() && attribute.value.as<Tensor>().numel() > 64;
      wanted.push_back(text(name, attribute.role, same ? there->second.value : attribute.value) +
                       (!same && is_big ? " with other values" : ""));
    }
    for (const auto& [name, attribute] : found) {
      if (!attribute.value.is<GraphRef>())
        got.push_back(text(name, attribute.role, attribute.value));
    }
    differences_.add(expected.line, what, wanted, got);
  }

 private:
  Lines lines_of(const Graph& graph) { return lines_in(cases::graph_lines(graph, {}, printer_)); }

  const Program& program_;
  Differences& differences_;
  cases::ValuePrinter printer_;
  Replacements top_names_;  // From the names of the expected graph to those that were found.
};

}  // namespace

void compare_structure(const Expectations& expect, const Program& program,
                       Differences& differences) {
  StructureComparison compare(program, differences);
  if (expect.inputs) compare.inputs(*expect.inputs);
  for (const auto& [path, graph] : expect.graphs) compare.graph(path, graph);
  if (expect.outputs) compare.outputs(*expect.outputs);
  for (const auto& [name, wanted] : expect.node_counts) {
    if (const size_t count = count_nodes(program, name); count != wanted.value) {
      differences.add(wanted.line,
                      fmt::format("expected {} of {}, found {}", wanted.value, name, count));
    }
  }
  if (expect.state_dict) compare.table("the state dict", *expect.state_dict, program.state_dict);
  if (expect.constants) compare.table("the constants", *expect.constants, program.constants);
  if (expect.attributes) {
    compare.attributes("the attributes", *expect.attributes, program.graph.attributes);
  }
}

const std::vector<std::string_view>& node_kind_words() {
  static const std::vector<std::string_view> words{"placeholder", "get_attr",    "call_function",
                                                   "call_module", "call_method", "output"};
  return words;
}

bool target_is(std::string_view target, std::string_view operator_or_packet) {
  if (target.starts_with(kEdgePrefix) &&
      target_is(target.substr(kEdgePrefix.size()), operator_or_packet)) {
    return true;
  }
  return target == operator_or_packet || target.substr(0, target.rfind('.')) == operator_or_packet;
}

size_t count_nodes(const Program& program, std::string_view name) {
  size_t count = 0;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    for (const Node& node : graph.nodes) {
      const bool of_kind = node_kind_words().at(static_cast<size_t>(node.kind)) == name;
      if (of_kind || (node.is_call() && target_is(node.target, name))) ++count;
    }
  });
  return count;
}

}  // namespace fxsmith

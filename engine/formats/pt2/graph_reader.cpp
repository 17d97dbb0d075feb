// The archive has no getitem or get_attr nodes: a call lists the names of its results, and holds
// its subgraphs as arguments. Both kinds of node are put back here.
#include "engine/formats/pt2/graph_reader.h"

#include <algorithm>

#include <fmt/core.h>

#include <unordered_set>

#include "engine/formats/pt2/schema.h"
#include "engine/ir/errors.h"
#include "engine/ir/limits.h"
#include "engine/ir/name_scope.h"
#include "engine/ir/quoting.h"
#include "engine/ops/registry.h"

namespace fxsmith::pt2 {
namespace {

// What a graph and its subgraphs share while they are read.
struct GraphReading {
  SizeReader& sizes;
  Program& program;
  size_t nodes = 0;
  size_t repeated_bytes = 0;  // Text that each getitem copies from its call.
};

NodeMeta read_node_metadata(const JsonView& node) {
  NodeMeta meta;
  NameMap<std::string> annotations;
  for (const JsonView& entry : node.members_of("metadata")) {
    if (entry.key() == "from_node") continue;  // Most of the file, and of no use to any rule.
    const std::string_view text = entry.text();
    if (entry.key() == kModuleStackKey) {
      meta.module_stack = parse_module_stack(text);
      // Only its keys tell one call of a module from the next, by an `@1`.
      if (text.find('@') == std::string_view::npos) continue;
    }
    annotations.emplace(entry.key(), text);
  }
  if (!annotations.empty()) {
    meta.annotations = std::make_shared<const NameMap<std::string>>(std::move(annotations));
  }
  return meta;
}

class GraphReader {
 public:
  GraphReader(GraphReading& reading, int depth) : reading_(reading), depth_(depth) {}

  Graph read(const JsonView& json) {
    if (depth_ >= limits::kNesting) {
      throw InputError(fmt::format("subgraphs nest more than {} deep", limits::kNesting));
    }
    read_tables(json);
    const std::vector<JsonView> calls = json["nodes"].items();
    for (const JsonView& call : calls) {
      if (const std::optional<JsonView> name = call.find("name")) names_.reserve(name->string());
    }
    graph_.nodes.reserve(values_.size() + 1);
    read_placeholders(json["inputs"].items());
    for (const JsonView& call : calls) read_call_in_place(call);

    Node output{.name = names_.fresh("output"), .kind = NodeKind::Output};
    for (const JsonView& result : json["outputs"].items()) {
      output.args.push_back(read_argument(result));
    }
    const std::optional<JsonView> bare = json.find("is_single_tensor_return");
    graph_.returns_bare_value = bare && bare->flag() && output.args.size() == 1;
    add(std::move(output));
    drop_unused_invented_nodes();
    return std::move(graph_);
  }

 private:
  void read_tables(const JsonView& json) {
    SizeReader& sizes = reading_.sizes;
    sizes.learn_hints(json);
    const auto read_table = [&](std::string_view table, const SubgraphReader& read_entry) {
      for (const JsonView& entry : json.members_of(table)) {
        values_.insert_or_assign(entry.key(), read_entry(entry));
        names_.reserve(std::string(entry.key()));
      }
    };
    read_table("tensor_values", [&](const JsonView& it) { return sizes.tensor_type(it); });
    read_table("sym_int_values", [&](const JsonView& it) { return sizes.size(it); });
    read_table("sym_bool_values",
               [](const JsonView& it) { return read_symbolic(it, SymExpr::Kind::Bool); });
    read_table("sym_float_values",
               [](const JsonView& it) { return read_symbolic(it, SymExpr::Kind::Float); });
    read_table("custom_obj_values", [](const JsonView& it) {
      return std::make_shared<const CustomObject>(CustomObject{it["class_fqn"].string(), ""});
    });
  }

  std::optional<Value> recorded(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
  }

  size_t add(Node node) {
    if (++reading_.nodes > limits::kNodes) {
      throw InputError(fmt::format("there are more than {} nodes", limits::kNodes));
    }
    graph_.nodes.push_back(std::move(node));
    return graph_.nodes.size() - 1;
  }

  void read_placeholders(const std::vector<JsonView>& inputs) {
    // A specialised input is written as its value, and only the signature has its name.
    std::vector<std::string> literal_names;
    if (depth_ == 0) {
      for (const InputSpec& spec : reading_.program.signature.inputs) {
        if (spec.literal && !spec.name.empty()) literal_names.push_back(spec.name);
      }
    }
    for (const std::string& name : literal_names) names_.reserve(name);
    size_t literals = 0;
    for (const JsonView& input : inputs) {
      Value value = read_argument(input);
      Node node{.kind = NodeKind::Placeholder};
      if (const std::string* name = value.node_name()) {
        node.name = *name;
        node.meta.val = recorded(*name);
      } else {
        node.name = literals < literal_names.size()
                        ? literal_names[literals++]
                        : names_.fresh(fmt::format("arg{}", graph_.nodes.size()));
        node.meta.val = std::move(value);
      }
      add(std::move(node));
    }
  }

  void read_call_in_place(const JsonView& json) {
    try {
      read_call(json);
    } catch (const InputError& error) {
      if (depth_ > 0) throw;
      const JsonView place = json.find("name").value_or(json["target"]);
      throw InputError(fmt::format("node {}: {}", quote(place.text()), error.what()));
    }
  }

  void read_call(const JsonView& json) {
    Node call{.target = target_from_archive(json["target"].text()),
              .meta = read_node_metadata(json)};
    read_arguments(json["inputs"].items(), call);

    std::vector<Value> outputs;
    for (const JsonView& output : json["outputs"].items()) outputs.push_back(read_argument(output));
    const std::optional<JsonView> bare = json.find("is_hop_single_tensor_return");
    const bool one_in_a_tuple =
        bare && !bare->flag() && outputs.size() == 1 && outputs[0].is<NodeRef>();
    Value results;
    if (outputs.size() > 1 || one_in_a_tuple) {
      results = Value::tuple(std::move(outputs));
    } else if (!outputs.empty()) {
      results = std::move(outputs[0]);
    }

    if (const std::string* name = results.node_name()) {
      call.name = *name;
    } else {
      const std::optional<JsonView> given = json.find("name");
      const bool named = given && !given->text().empty();
      call.name = named ? given->string() : names_.fresh_for_call(call.target);
    }
    record_results(add(std::move(call)), results);
  }

  void read_arguments(const std::vector<JsonView>& inputs, Node& call) {
    const bool by_name = has_operator_schema(call.target);
    const Operator* op = by_name ? find_operator(call.target) : nullptr;
    const SubgraphReader subgraph = [&](const JsonView& json) { return read_subgraph(json, call); };
    std::string positional_names;
    for (const JsonView& input : inputs) {
      const std::string_view name = input["name"].text();
      const std::optional<JsonView> kind = input.find("kind");
      const std::optional<size_t> place = op != nullptr ? op->schema.position(name) : std::nullopt;
      bool positional = name.empty() || (kind ? kind->integer() == kPositional : !by_name);
      if (place && !kind) positional = !op->schema.parameters[*place].keyword_only;
      // What follows a missing argument must not slide into its place.
      if (place && *place != call.args.size()) positional = false;

      Value value = read_argument(input["arg"], subgraph);
      if (positional) {
        call.args.push_back(std::move(value));
        if (op == nullptr) positional_names.append(name).append(",");
      } else {
        call.kwargs.push_back({std::string(name), std::move(value)});
      }
    }
    if (by_name && !positional_names.empty()) {
      positional_names.pop_back();
      std::string& known = reading_.program.annotations[std::string(kParametersKey) + call.target];
      if (positional_names.size() > known.size()) known = positional_names;
    }
  }

  Value read_subgraph(const JsonView& json, const Node& call) {
    const std::string path = json["name"].string();
    graph_.attributes[path].value =
        std::make_shared<const Graph>(GraphReader(reading_, depth_ + 1).read(json["graph"]));
    Node node{.name = names_.fresh(path), .kind = NodeKind::GetAttr, .target = path};
    node.meta = repeated_meta(call);
    return graph_.nodes[add(std::move(node))].ref();
  }

  NodeMeta repeated_meta(const Node& call) {
    reading_.repeated_bytes += call.name.size();
    for (const ModuleFrame& frame : call.meta.module_stack) {
      reading_.repeated_bytes += sizeof(frame) + frame.path.size() + frame.class_name.size();
    }
    if (reading_.repeated_bytes > kUnpackedBytes) {
      throw InputError(fmt::format("the graph unpacks to over {} MiB", kUnpackedBytes >> 20U));
    }
    return {.module_stack = call.meta.module_stack, .annotations = call.meta.annotations};
  }

  // Gives the node at `position` its value, and a getitem for each of several results.
  void record_results(size_t position, const Value& results) {
    std::optional<Value> val = results;
    if (const std::string* name = results.node_name()) {
      val = recorded(*name);
    } else if (const auto* sequence = results.get_if<Sequence>()) {
      Sequence values{.is_tuple = sequence->is_tuple};
      for (size_t index = 0; index < sequence->items.size(); ++index) {
        const std::optional<Value> item = read_result(position, index, sequence->items[index]);
        if (item) values.items.push_back(*item);
      }
      val = values.items.size() == sequence->items.size() ? std::optional<Value>(std::move(values))
                                                          : std::nullopt;
    }
    graph_.nodes[position].meta.val = std::move(val);
  }

  std::optional<Value> read_result(size_t source, size_t index, const Value& result) {
    const std::string* name = result.node_name();
    if (name == nullptr && !result.is_sequence()) return result;
    const size_t position = add({.name = name != nullptr ? *name : names_.fresh(kGetItem),
                                 .target = std::string(kGetItem),
                                 .args = {graph_.nodes[source].ref(), index},
                                 .meta = repeated_meta(graph_.nodes[source])});
    if (name == nullptr || name->find("_unused_") != std::string::npos) {
      invented_.insert(position);
    }
    record_results(position, result);
    return graph_.nodes[position].meta.val;
  }

  // The serialiser names every result, even those that no getitem took.
  void drop_unused_invented_nodes() {
    if (invented_.empty()) return;
    std::unordered_set<std::string> used;
    std::vector<Node> kept;
    for (size_t position = graph_.nodes.size(); position-- > 0;) {
      Node& node = graph_.nodes[position];
      if (invented_.contains(position) && !used.contains(node.name)) continue;
      for_each_use(node, [&](const Value& use) { used.insert(*use.node_name()); });
      kept.push_back(std::move(node));
    }
    std::ranges::reverse(kept);
    graph_.nodes = std::move(kept);
  }

  GraphReading& reading_;
  int depth_;
  Graph graph_;
  NameScope names_;
  std::unordered_map<std::string_view, Value> values_;
  std::unordered_set<size_t> invented_;
};

}  // namespace

void read_graph(const JsonView& json, SizeReader& sizes, Program& program) {
  GraphReading reading{sizes, program};
  program.graph = GraphReader(reading, 0).read(json);
}

}  // namespace fxsmith::pt2

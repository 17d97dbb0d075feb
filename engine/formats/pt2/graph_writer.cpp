#include "engine/formats/pt2/graph_writer.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/pt2/schema.h"
#include "engine/ir/quoting.h"
#include "engine/ops/inference.h"
#include "engine/ops/registry.h"

namespace fxsmith::pt2 {
namespace {

constexpr std::string_view kTensorTag = "as_tensor";

std::string_view tag_of_val(const Value& val) {
  if (val.is_tensor()) return kTensorTag;
  if (val.is<int64_t>() || val.is<SymInt>()) return "as_sym_int";
  const auto* symbolic = val.get_if<SymExpr>();
  if (val.is<bool>() || (symbolic != nullptr && symbolic->kind == SymExpr::Kind::Bool)) {
    return "as_sym_bool";
  }
  if (val.is<double>() || symbolic != nullptr) return "as_sym_float";
  refuse_to_write("a result such as " + val.str());
}

// The result that a getitem takes of `count`.
size_t taken_index(const Node& getitem, size_t count) {
  const int64_t index = getitem.args[1].integer();
  const auto position =
      static_cast<size_t>(index < 0 ? index + static_cast<int64_t>(count) : index);
  if (position >= count) refuse_to_write("a getitem of no result, " + quote(getitem.name));
  return position;
}

Json metadata_json(const NodeMeta& meta) {
  Json metadata = Json::object();
  std::string stack = module_stack_text(meta.module_stack);
  if (meta.annotations) {
    for (const auto& [key, text] : *meta.annotations) {
      if (key != kModuleStackKey) {
        append_member(metadata, key, text);
      } else if (parse_module_stack(text) == meta.module_stack) {
        stack = text;
      }
    }
  }
  if (!stack.empty()) append_member(metadata, kModuleStackKey, stack);
  return metadata;
}

// The loader binds by name even the arguments that it passes by position.
std::vector<std::string> positional_names(const Program& program, const Node& call) {
  std::vector<std::string> names;
  if (!has_operator_schema(call.target)) {
    names.resize(call.args.size());
  } else if (const Operator* op = find_operator(call.target)) {
    for (const Parameter& parameter : op->schema.parameters) names.push_back(parameter.name);
  } else if (const auto known = program.annotations.find(std::string(kParametersKey) + call.target);
             known != program.annotations.end()) {
    names = split_text(known->second, ',');
  }
  if (names.size() < call.args.size()) {
    refuse_to_write(
        fmt::format("a call of {} without the names of its parameters, which fxsmith "
                    "does not know",
                    quote(call.target)));
  }
  return names;
}

}  // namespace

GraphWriter::GraphWriter(const Program& program, const Graph& graph, const SizeWriter& sizes)
    : program_(program), graph_(graph), sizes_(sizes), index_(graph), tables_(Json::object()) {
  for (const char* table : {"tensor", "sym_int", "sym_bool", "sym_float", "custom_obj"}) {
    append_member(tables_, fmt::format("{}_values", table), Json::object());
  }
  for (const Node& node : graph.nodes) {
    if (node.kind != NodeKind::GetAttr) names_.reserve(node.name);
  }
  // The loader names each get_attr after its subgraph.
  for (const auto& [path, attribute] : graph.attributes) subgraphs_[path] = names_.fresh(path);
  name_taken_results();
}

void GraphWriter::name_taken_results() {
  std::unordered_map<std::string_view, std::string_view> first_taker;
  for (const Node& node : graph_.nodes) {
    if (!node.calls(kGetItem)) continue;
    const Node* source = node.args.size() == 2 ? index_.resolve(node.args[0]) : nullptr;
    if (source == nullptr || !source->meta.val) refuse_to_write("a getitem of no call");
    const auto same = first_taker.find(source->name);
    const std::string owner(same == first_taker.end() ? source->name : same->second);
    const size_t index = taken_index(node, source->meta.val->items().size());
    first_taker[node.name] = takers_.try_emplace({owner, index}, node.name).first->second;
  }
}

Json GraphWriter::write() {
  Json inputs = Json::array();
  Json calls = Json::array();
  for (const Node& node : graph_.nodes) {
    if (node.kind == NodeKind::Placeholder) {
      inputs.push_back(write_placeholder(node));
    } else if (node.kind == NodeKind::GetAttr) {
      forms_.emplace(node.name, node.ref());
    } else if (node.calls(kGetItem)) {
      const Value results = resolved(node.args[0]);
      forms_.emplace(node.name, results.items()[taken_index(node, results.items().size())]);
    } else if (node.is_call()) {
      write_call(node, calls);
    }
  }
  Json outputs = Json::array();
  for (const Value& result : graph_.output().args) outputs.push_back(write_result(result));

  Json graph = std::move(tables_);
  graph["inputs"] = std::move(inputs);
  graph["outputs"] = std::move(outputs);
  graph["nodes"] = std::move(calls);
  graph["is_single_tensor_return"] = graph_.returns_bare_value;
  return graph;
}

Json GraphWriter::write_placeholder(const Node& node) {
  const Value& val = node.meta.val.value();
  // A subgraph's int is whatever its caller passes; one at the top has been specialised.
  const bool varies =
      val.is_tensor() || val.is<SymInt>() || (val.is<int64_t>() && &graph_ != &program_.graph);
  const Value& form =
      forms_.emplace(node.name, varies ? declare(node.name, val) : val).first->second;
  return varies ? resolved_argument(form) : literal_json(form);
}

Json GraphWriter::write_result(const Value& result) {
  const Value form = resolved(result);
  if (!form.is<NodeRef>() && !form.is_none() && (!form.is_number() || form.is<Complex>())) {
    refuse_to_write("the output " + result.str());
  }
  return resolved_argument(form);
}

void GraphWriter::write_call(const Node& node, Json& calls) {
  const Value& val = node.meta.val.value();
  Json inputs = write_inputs(node);
  forms_.emplace(node.name, declare(node.name, val));
  // The loader fails on an empty list of results, such as `unbind` gives for an empty tensor.
  if (val.is_sequence() && val.items().empty() && !has_effect(graph_, node)) return;
  Json call = tagged("target", target_in_archive(node.target));
  call["inputs"] = std::move(inputs);
  call["outputs"] = write_outputs(node);
  call["metadata"] = metadata_json(node.meta);
  if (node.target.starts_with(kHigherOrderPrefix)) {
    call["is_hop_single_tensor_return"] = !val.is_sequence();
  }
  call["name"] = node.name;
  calls.push_back(std::move(call));
}

Json GraphWriter::write_inputs(const Node& call) {
  Json inputs = Json::array();
  const auto add = [&](const std::string& name, const Value& value, int64_t kind) {
    Json& input = inputs.emplace_back(tagged("name", name));
    input["arg"] = argument(value);
    input["kind"] = kind;
  };
  const std::vector<std::string> names = positional_names(program_, call);
  for (size_t i = 0; i < call.args.size(); ++i) add(names[i], call.args[i], kPositional);
  for (const NamedValue& keyword : call.kwargs) add(keyword.name, keyword.value, kKeyword);
  return inputs;
}

Json GraphWriter::write_outputs(const Node& call) {
  const Value& form = forms_.at(call.name);
  Json outputs = Json::array();
  const auto* results = form.get_if<Sequence>();
  if (results == nullptr) {
    // Only an operator that never has a result may list none.
    const bool has_none =
        form.is_none() && has_operator_schema(call.target) && find_operator(call.target) != nullptr;
    if (!has_none) outputs.push_back(resolved_argument(form));
  } else if (results->items.empty()) {
    outputs.push_back(literal_json({}));
  } else if (call.target.starts_with(kHigherOrderPrefix) ||
             (results->is_tuple && results->items.size() > 1)) {
    for (const Value& result : results->items) outputs.push_back(resolved_argument(result));
  } else {
    outputs.push_back(resolved_argument(form));
  }
  return outputs;
}

// Enters each part of `val` in its table, and gives the form that stands for it.
Value GraphWriter::declare(const std::string& name, const Value& val) {
  if (val.is_none()) return val;
  if (const auto* results = val.get_if<Sequence>()) {
    Sequence forms{.is_tuple = results->is_tuple};
    for (size_t i = 0; i < results->items.size(); ++i) {
      const auto taker = takers_.find({name, i});
      forms.items.push_back(declare(taker != takers_.end()
                                        ? taker->second
                                        : names_.fresh(fmt::format("{}_unused_{}", name, i)),
                                    results->items[i]));
    }
    return forms;
  }
  const std::string_view tag = tags_[name] = tag_of_val(val);
  append_member(tables_[fmt::format("{}_values", tag.substr(tag.find('_') + 1))], name,
                val.is_tensor() ? sizes_.tensor_type(val.type()) : sizes_.number(val));
  return NodeRef{name};
}

bool GraphWriter::defines(const Value& value) const {
  return !value.is<NodeRef>() || forms_.contains(*value.node_name());
}

Value GraphWriter::resolved(Value value) const {
  for_each_leaf(value, [&](Value& leaf) {
    if (!defines(leaf)) refuse_to_write("a use before its definition, of " + leaf.str());
    if (leaf.is<NodeRef>()) leaf = forms_.at(*leaf.node_name());
  });
  return value;
}

Json GraphWriter::argument(const Value& value) { return resolved_argument(resolved(value)); }

Json GraphWriter::resolved_argument(const Value& value) {
  if (const std::string* name = value.node_name()) return reference(*name);
  if (value.is_sequence()) return list(value.items());
  const auto* dict = value.get_if<Dict>();
  if (dict == nullptr) return literal_json(value);
  Json entries = Json::object();
  for (const NamedValue& entry : dict->entries)
    entries[entry.name] = resolved_argument(entry.value);
  return tagged("as_string_to_argument", std::move(entries));
}

Json GraphWriter::reference(const std::string& name) {
  if (const auto tag = tags_.find(name); tag != tags_.end()) {
    return tagged(tag->second, tagged(tag->second == kTensorTag ? "name" : "as_name", name));
  }
  const std::string& path = index_.find(name)->target;
  const Graph& subgraph = *graph_.attribute(path)->value.as<GraphRef>();
  Json argument = tagged("name", subgraphs_.at(path));
  argument["graph"] = GraphWriter(program_, subgraph, sizes_).write();
  return tagged("as_graph", std::move(argument));
}

// The schema has a kind of list for each kind of item, and for a few mixtures.
Json GraphWriter::list(const std::vector<Value>& items) {
  std::vector<Json> written;
  std::set<std::string> tags;
  for (const Value& item : items)
    tags.insert(written.emplace_back(resolved_argument(item)).begin().key());
  const auto within = [&](const std::set<std::string>& allowed) {
    return std::ranges::includes(allowed, tags);
  };
  const auto as = [&](std::string_view tag, const std::function<Json(const Json&)>& convert) {
    Json converted = Json::array();
    for (const Json& item : written) converted.push_back(convert(item));
    return tagged(tag, std::move(converted));
  };
  const auto bare = [](const Json& item) { return item.front(); };
  for (const std::string kind : {"int", "bool", "float", "string", "tensor"}) {
    if (within({"as_" + kind})) return as("as_" + kind + "s", bare);
    if (within({"as_" + kind, "as_sym_" + kind})) {
      return as("as_sym_" + kind + "s",
                [](const Json& item) { return item.front().is_object() ? item.front() : item; });
    }
  }
  if (within({"as_int", "as_float"})) return as("as_floats", bare);
  if (within({"as_ints"})) return as("as_int_lists", bare);
  if (within({"as_ints", "as_floats"})) return as("as_float_lists", bare);
  if (within({"as_tensor", "as_none"})) return as("as_optional_tensors", std::identity{});
  if (within({"as_tensors"})) return as("as_nested_tensors", bare);
  // The operands of control flow mix tensors and sizes, and all pass for tensors.
  if (within({"as_tensor", "as_sym_int", "as_sym_bool", "as_sym_float"})) {
    return as("as_tensors", [](const Json& item) { return tagged("name", item.front().front()); });
  }
  refuse_to_write("the list " + Value::list(items).str());
}

}  // namespace fxsmith::pt2

// An FX graph as the archive has it: without getitem and get_attr nodes, each call listing the
// names of its results and holding its subgraphs as arguments.
#pragma once

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "engine/formats/pt2/value_writer.h"
#include "engine/formats/python/names.h"

namespace fxsmith::pt2 {

class GraphWriter {
 public:
  // `graph` is that of `program`, which is in loadable_form, or one of its subgraphs.
  GraphWriter(const Program& program, const Graph& graph, const SizeWriter& sizes);

  Json write();
  // After `write`: a value of this graph as an `Argument`, and whether it can be one.
  Json argument(const Value& value);
  bool defines(const Value& value) const;

 private:
  Json write_placeholder(const Node& node);
  void write_call(const Node& node, Json& calls);
  Json write_inputs(const Node& call);
  Json write_outputs(const Node& call);
  Json write_result(const Value& result);

  void name_taken_results();
  Value declare(const std::string& name, const Value& val);
  Value resolved(Value value) const;
  Json resolved_argument(const Value& value);
  Json reference(const std::string& name);
  Json list(const std::vector<Value>& items);

  const Program& program_;
  const Graph& graph_;
  const SizeWriter& sizes_;
  python::Names names_;
  NameMap<std::string> subgraphs_;  // The name in the archive, by attribute path.
  // What each node stands for in the archive: a declared name, a literal, a subgraph's get_attr,
  // or a sequence of those.
  std::unordered_map<std::string, Value> forms_;
  // The first getitem that takes each result of a node.
  std::map<std::pair<std::string, size_t>, std::string> takers_;
  std::unordered_map<std::string, std::string_view> tags_;  // Of declared names: `as_tensor`.
  NodeIndex index_;
  Json tables_;
};

}  // namespace fxsmith::pt2

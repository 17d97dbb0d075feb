// A graph's calls as the statements of a function. Subgraphs become nested functions.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "engine/formats/python/module_tree.h"
#include "engine/formats/python/preamble.h"

namespace fxsmith::python {

class FunctionBody {
 public:
  // `prefix` is the graph's attribute path, as for_each_graph gives it.
  FunctionBody(const Graph& graph, std::string prefix, const ModuleTree& modules,
               Preamble& preamble, Lines& lines);

  // Says what a placeholder stands for.
  void bind(const std::string& node, std::string text) { texts_[node] = std::move(text); }
  void write_calls();
  std::string text_of(const Value& value);

 private:
  void find_takers();
  void write_call(const Node& call);
  std::string assigned_names(const Node& call);
  std::string call_text(const Node& call);
  std::string applied(const Node& call, const std::string& function,
                      std::vector<std::string> args) const;
  std::optional<std::string> control_flow_text(const Node& call);
  std::vector<std::string> texts_of(const std::vector<Value>& values);

  // For each placeholder of a subgraph, the expression that it reads from around it, or nothing
  // if it is a parameter. The first `packed` parameters arrive as one list.
  using Captures = std::vector<std::optional<std::string>>;
  std::string define_function(const Value& reader, const Captures& captures = {},
                              size_t packed = 0);

  const Graph& graph_;
  std::string prefix_;
  const ModuleTree& modules_;
  Preamble& preamble_;
  Lines& lines_;
  NodeIndex index_;
  std::unordered_map<std::string, std::string> texts_;
  std::unordered_set<std::string> used_;
  // For a call whose results are only ever taken one by one, the getitems that do so.
  std::unordered_map<std::string, std::vector<const Node*>> takers_;
};

}  // namespace fxsmith::python

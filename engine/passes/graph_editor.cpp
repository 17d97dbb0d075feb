#include "engine/passes/graph_editor.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/inference.h"

namespace fxsmith {

GraphEditor::GraphEditor(Program& program, Graph& graph)
    : program_(program),
      graph_(graph),
      names_(graph),
      nodes_(std::make_move_iterator(graph.nodes.begin()),
             std::make_move_iterator(graph.nodes.end())),
      point_(std::ranges::find(nodes_, NodeKind::Output, &Node::kind)),
      body_(std::ranges::find_if(
          nodes_, [](const Node& node) { return node.kind != NodeKind::Placeholder; })) {
  graph.nodes.clear();
  for (auto position = nodes_.begin(); position != nodes_.end(); ++position) record(position);
}

GraphEditor::~GraphEditor() {
  graph_.nodes.assign(std::make_move_iterator(nodes_.begin()),
                      std::make_move_iterator(nodes_.end()));
}

void GraphEditor::record(Position position) {
  positions_.emplace(position->name, position);
  for_each_use(*position, [&](const Value& use) {
    std::vector<Node*>& users = users_[*use.node_name()];
    if (users.empty() || users.back() != &*position) users.push_back(&*position);
  });
}

Node& GraphEditor::node(const std::string& name) {
  const auto found = positions_.find(name);
  if (found == positions_.end()) throw InvalidCall(fmt::format("there is no node '{}'", name));
  return *found->second;
}

void GraphEditor::insert_before(const Node& node) {
  point_ = positions_.at(node.name);
  const bool keeps_front = program_.lifted || &graph_ != &program_.graph;
  if (keeps_front && node.kind == NodeKind::Placeholder) point_ = body_;
}

void GraphEditor::insert_after(const Node& node) {
  const auto next = std::next(positions_.at(node.name));
  if (next == nodes_.end()) throw InvalidCall("nothing can follow the output node");
  insert_before(*next);
}

Node& GraphEditor::insert(Node node) {
  node.name = node.name.empty() ? names_.fresh_for_call(node.target) : names_.fresh(node.name);
  const auto position = nodes_.insert(point_, std::move(node));
  if (point_ == body_) body_ = position;
  record(position);
  return *position;
}

Value GraphEditor::infer(const Node& node) const {
  return infer_node(graph_, node, [&](const std::string& name) -> const Node* {
    const auto found = positions_.find(name);
    return found == positions_.end() ? nullptr : &*found->second;
  });
}

Value GraphEditor::infer_new(const Node& node) {
  Value val = infer(node);
  name_data_dependent_sizes(val, program_.symbols);
  return val;
}

void GraphEditor::replace_uses(const Node& old, const Node& now, const Node* except) {
  const Replacements replacement{{old.name, now.ref()}};
  bool returned = false;
  for (Node* user : std::exchange(users_[old.name], {})) {
    if (user != except) fxsmith::replace_uses(*user, replacement);
    users_[user == except ? old.name : now.name].push_back(user);
    returned = returned || (user != except && user->kind == NodeKind::Output);
  }
  // The program's own list of nodes is empty for now, so this reaches the specs only.
  if (returned && &graph_ == &program_.graph) fxsmith::replace_uses(program_, replacement);
}

}  // namespace fxsmith

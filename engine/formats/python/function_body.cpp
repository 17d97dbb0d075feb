#include "engine/formats/python/function_body.h"

#include <fmt/core.h>

#include "engine/formats/python/calls.h"
#include "engine/ir/quoting.h"

namespace fxsmith::python {
namespace {

// With more results than this, indexing reads better than unpacking.
constexpr size_t kUnpackedResults = 8;

// The position that a getitem takes among the recorded results of `source`.
std::optional<size_t> taken_position(const Node& node, const Node& source) {
  if (!node.calls(kGetItem) || node.args.size() != 2 || !node.args[1].is<int64_t>() ||
      !source.is_call() || !source.meta.val || !source.meta.val->is_sequence()) {
    return std::nullopt;
  }
  const auto position = static_cast<size_t>(node.args[1].integer());
  const size_t count = source.meta.val->items().size();
  return position < count && count <= kUnpackedResults ? std::optional(position) : std::nullopt;
}

// Export puts one before each `to`, and would again.
bool is_assertion_of_export(const Node& node, const Node& next) {
  return node.calls("aten._assert_tensor_metadata.default") && next.target.starts_with("aten.to.");
}

}  // namespace

FunctionBody::FunctionBody(const Graph& graph, std::string prefix, const ModuleTree& modules,
                           Preamble& preamble, Lines& lines)
    : graph_(graph),
      prefix_(std::move(prefix)),
      modules_(modules),
      preamble_(preamble),
      lines_(lines),
      index_(graph) {
  find_takers();
}

void FunctionBody::find_takers() {
  std::unordered_set<std::string> used_whole;
  for (const Node& node : graph_.nodes) {
    for_each_use(node, [&](const Value& use) {
      const std::string& name = *used_.insert(*use.node_name()).first;
      const Node* source = index_.find(name);
      const auto position = source != nullptr ? taken_position(node, *source) : std::nullopt;
      if (position) takers_[name].resize(source->meta.val->items().size());
      if (position && takers_[name][*position] == nullptr) {
        takers_[name][*position] = &node;
      } else {
        used_whole.insert(name);
      }
    });
  }
  for (const std::string& name : used_whole) takers_.erase(name);
  // What is itself unpacked has no statement in which to unpack it further.
  for (const Node& node : graph_.nodes) {
    if (node.calls(kGetItem)) takers_.erase(node.name);
  }
}

void FunctionBody::write_calls() {
  for (size_t i = 0; i < graph_.nodes.size(); ++i) {
    const Node& node = graph_.nodes[i];
    if (!node.is_call() || texts_.contains(node.name)) continue;
    if (i + 1 < graph_.nodes.size() && is_assertion_of_export(node, graph_.nodes[i + 1])) continue;
    write_call(node);
  }
}

void FunctionBody::write_call(const Node& call) {
  const std::string text = call_text(call);
  lines_.add(used_.contains(call.name) ? assigned_names(call) + " = " + text : text);
}

std::string FunctionBody::assigned_names(const Node& call) {
  const auto assign = [&](const Node& node) {
    return texts_[node.name] = preamble_.names.fresh(node.name);
  };
  const auto takers = takers_.find(call.name);
  if (takers == takers_.end()) return assign(call);
  std::vector<std::string> names;
  for (const Node* taker : takers->second) names.push_back(taker != nullptr ? assign(*taker) : "_");
  return names.size() == 1 ? tuple_of(names) : joined(names);
}

std::string FunctionBody::text_of(const Value& value) {
  return expression(value, [&](const Value& leaf) {
    const auto* opaque = leaf.get_if<Opaque>();
    if (opaque != nullptr && opaque->kind == Opaque::Kind::Operator) {
      return function_text(opaque->text, preamble_);
    }
    const Node* node = index_.resolve(leaf);
    if (node != nullptr && node->kind == NodeKind::GetAttr) {
      const Attribute* attribute = graph_.attribute(node->target);
      if (attribute != nullptr && attribute->value.is<GraphRef>()) return define_function(leaf);
      return modules_.tensor(prefix_ + node->target);
    }
    const auto found = node != nullptr ? texts_.find(node->name) : texts_.end();
    if (found == texts_.end()) refuse(fmt::format("a use of {}, which has no value", leaf.str()));
    return found->second;
  });
}

std::vector<std::string> FunctionBody::texts_of(const std::vector<Value>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const Value& value : values) texts.push_back(text_of(value));
  return texts;
}

std::string FunctionBody::applied(const Node& call, const std::string& function,
                                  std::vector<std::string> args) const {
  const std::string* scope = prefix_.empty() ? modules_.scope_of(call) : nullptr;
  if (scope != nullptr) args.insert(args.begin(), function);
  return fmt::format("{}({})", scope != nullptr ? *scope : function, joined(args));
}

std::string FunctionBody::call_text(const Node& call) {
  if (call.kind == NodeKind::CallModule) refuse("a call of the module " + quote(call.target));
  if (call.calls(kAlloc) && call.meta.val) {
    return expression(*call.meta.val, [](const Value& val) {
      return fmt::format("torch.empty({}, dtype={})", expression(val.type().shape()),
                         expression(val.type().dtype));
    });
  }
  if (std::optional<std::string> text = control_flow_text(call)) return std::move(*text);

  std::vector<std::string> args = texts_of(call.args);
  if (call.kind == NodeKind::CallFunction && call.kwargs.empty()) {
    if (call.calls(kGetItem) && args.size() == 2) return fmt::format("{}[{}]", args[0], args[1]);
    if (std::optional<std::string> text = idiom_for(call.target, args)) return std::move(*text);
  }
  for (const NamedValue& keyword : call.kwargs) {
    args.push_back(keyword_argument(keyword.name, text_of(keyword.value)));
  }
  if (call.kind == NodeKind::CallFunction) {
    return applied(call, function_text(call.target, preamble_), std::move(args));
  }
  if (call.args.empty() || !call.args[0].is<NodeRef>()) refuse("a method of no node");
  return fmt::format("{}({})", member_of(args[0], call.target),
                     joined({args.begin() + 1, args.end()}));
}

// The public functions take only tensors as operands, and export lifts what else the body reads.
std::optional<std::string> FunctionBody::control_flow_text(const Node& call) {
  const std::vector<Value>& args = call.args;
  if (call.calls("higher_order.cond") && args.size() == 4) {
    Captures captures;
    std::vector<std::string> operands;
    for (const Value& operand : args[3].items()) {
      const Node* node = index_.resolve(operand);
      const bool is_tensor = node != nullptr && (!node->meta.val || node->meta.val->is_tensor());
      if (is_tensor) operands.push_back(text_of(operand));
      captures.push_back(is_tensor ? std::nullopt : std::optional(text_of(operand)));
    }
    return applied(call, "torch.cond",
                   {text_of(args[0]), define_function(args[1], captures),
                    define_function(args[2], captures), tuple_of(operands)});
  }
  const bool is_loop = call.calls("higher_order.while_loop") && args.size() == 4;
  const bool is_map = call.calls("higher_order.map_impl") && args.size() == 3;
  if (!is_loop && !is_map) return std::nullopt;

  const std::vector<std::string> varying = texts_of(args[args.size() - 2].items());
  Captures captures(varying.size());
  for (std::string& text : texts_of(args.back().items())) captures.emplace_back(std::move(text));
  if (is_loop) {
    return applied(call, "torch.while_loop",
                   {define_function(args[0], captures), define_function(args[1], captures),
                    tuple_of(varying)});
  }
  const bool several = varying.size() != 1;
  return applied(call, "torch._higher_order_ops.map",
                 {define_function(args[0], captures, several ? varying.size() : 0),
                  several ? list_of(varying) : varying[0]});
}

std::string FunctionBody::define_function(const Value& reader, const Captures& captures,
                                          size_t packed) {
  const Node* node = index_.resolve(reader);
  const Attribute* attribute = node != nullptr ? graph_.attribute(node->target) : nullptr;
  if (attribute == nullptr) refuse("control flow without its subgraph");
  const Graph& subgraph = *attribute->value.as<GraphRef>();
  Names& names = preamble_.names;
  FunctionBody body(subgraph, prefix_ + node->target + ".", modules_, preamble_, lines_);

  std::vector<std::string> parameters;
  if (packed > 0) parameters.push_back(names.fresh("rows"));
  const std::vector<const Node*> placeholders = subgraph.placeholders();
  for (size_t i = 0; i < placeholders.size(); ++i) {
    const std::string& name = placeholders[i]->name;
    const std::optional<std::string> captured = i < captures.size() ? captures[i] : std::nullopt;
    if (i < packed) {
      body.bind(name, fmt::format("{}[{}]", parameters[0], i));
    } else {
      body.bind(name, captured ? *captured : parameters.emplace_back(names.fresh(name)));
    }
  }

  std::string function = names.fresh(node->target);
  lines_.add_blank();
  lines_.add(fmt::format("def {}({}):", function, joined(parameters)));
  lines_.indent();
  body.write_calls();
  const std::vector<std::string> results = body.texts_of(subgraph.output().args);
  lines_.add("return " +
             (subgraph.returns_bare_value && results.size() == 1 ? results[0] : tuple_of(results)));
  lines_.outdent();
  lines_.add_blank();
  return function;
}

}  // namespace fxsmith::python

#include <fmt/core.h>

#include <algorithm>

#include "engine/formats/case/derived.h"
#include "engine/formats/case/program_text.h"

namespace fxsmith::cases {
namespace {

bool line_can_say(const InputSpec& spec, const Node& placeholder) {
  const bool plain = spec.is_state() ? !spec.literal : spec.target.empty() && spec.persistent;
  return plain && spec.name == placeholder.name &&
         spec.class_name == derived_class_name(spec.kind, placeholder);
}

const Node* last_return(const Graph& graph) {
  const auto found =
      std::ranges::find(graph.nodes.rbegin(), graph.nodes.rend(), NodeKind::Output, &Node::kind);
  return found == graph.nodes.rend() ? nullptr : &*found;
}

// The reader gives each data-dependent size a new symbol, so such a type is always written.
bool depends_on_data(const Value& val) {
  std::set<std::string> symbols;
  collect_symbols(val, symbols);
  return symbols.contains(*SymInt::data_dependent().symbol_name());
}

class LineWriter {
 public:
  LineWriter(const Graph& graph, const GraphStyle& style, ValuePrinter& printer)
      : graph_(graph), style_(style), printer_(printer), last_return_(last_return(graph)) {}

  std::string write() {
    std::string text;
    for (const Node& node : graph_.nodes) {
      text += node.kind == NodeKind::Output ? return_text(node) : definition(node);
      if (!printer_.is_brief()) text += module_text(node) + options(node);
      text += '\n';
      seen_.emplace(node.name, &node);
    }
    return text;
  }

 private:
  std::string definition(const Node& node) {
    const std::optional<Value>& val = node.meta.val;
    const std::string type = val ? printer_.text(*val) : "?";
    const bool shown = printer_.is_brief() ? val.has_value() : type != derived_type(node);
    return name_text(node.name) + (shown ? ": " + type : "") + " = " + right_side(node);
  }

  // Empty where the reader would derive nothing, or refuse.
  std::string derived_type(const Node& node) {
    if (node.kind == NodeKind::Placeholder) {
      const InputSpec* spec = next_input();
      return spec != nullptr && spec->literal ? printer_.text(metadata_of(*spec->literal)) : "";
    }
    const std::optional<Value> derived = derived_val(graph_, node, earlier_);
    if (derived) return depends_on_data(*derived) ? "" : printer_.text(*derived);
    return node.kind == NodeKind::CallFunction ? "" : "?";
  }

  const InputSpec* next_input() const {
    return style_.inputs != nullptr ? &style_.inputs->at(placeholders_) : nullptr;
  }

  std::string right_side(const Node& node) {
    if (node.kind == NodeKind::Placeholder) return input_text();
    const std::string target = path_text(node.target);
    if (node.kind == NodeKind::GetAttr) return "get_attr(" + target + ")";
    std::vector<std::string> parts;
    if (node.kind != NodeKind::CallFunction) parts.push_back(target);
    for (const Value& argument : node.args) parts.push_back(printer_.text(argument));
    for (const auto& [name, value] : node.kwargs) {
      parts.push_back(name_text(name) + "=" + printer_.text(value));
    }
    const std::string arguments = "(" + joined(parts) + ")";
    if (node.kind == NodeKind::CallModule) return "call_module" + arguments;
    if (node.kind == NodeKind::CallMethod) return "call_method" + arguments;
    const bool is_taken = std::ranges::count(statement_words(), target) > 0;
    return (is_taken ? "`" + target + "`" : target) + arguments;
  }

  std::string input_text() {
    const InputSpec* spec = next_input();
    ++placeholders_;
    if (spec == nullptr) return style_.is_top_level ? "placeholder" : "input";
    std::vector<std::string> parts;
    if (spec->literal) parts.push_back(printer_.text(*spec->literal));
    if (spec->is_state() && spec->target != spec->name) parts.push_back(path_text(spec->target));
    if (!spec->persistent) parts.emplace_back("persistent=False");
    const std::string word(statement_words().at(static_cast<size_t>(spec->kind)));
    return parts.empty() ? word : word + "(" + joined(parts) + ")";
  }

  std::string return_text(const Node& node) {
    const bool is_last = &node == last_return_;
    std::vector<std::string> parts;
    parts.reserve(node.args.size());
    for (size_t i = 0; i < node.args.size(); ++i) {
      parts.push_back(is_last && style_.outputs != nullptr
                          ? output_spec_text(style_.outputs->at(i), printer_)
                          : printer_.text(node.args[i]));
    }
    if (is_last && graph_.returns_bare_value) return "return bare(" + joined(parts) + ")";
    return parts.empty() ? "return" : "return " + joined(parts);
  }

  std::string module_text(const Node& node) {
    const std::vector<ModuleFrame>& stack = node.meta.module_stack;
    const bool usual = has_module_stack(node.kind) ? stack == style_.usual_stack : stack.empty();
    return usual ? "" : " @ " + module_stack_text(stack, printer_);
  }

  std::string options(const Node& node) {
    std::vector<std::string> parts;
    const auto add = [&](const std::string& key, const Value& value) {
      parts.push_back(key + "=" + printer_.text(value));
    };
    const bool is_output = node.kind == NodeKind::Output;
    if (is_output && node.name != derived_output_name(earlier_)) add("name", node.name);
    if (is_output && node.meta.val) add("val", *node.meta.val);
    if (!has_module_stack(node.kind) && !node.target.empty()) add("target", node.target);
    if (!node.is_call() && !is_output && !node.args.empty()) add("args", Value::list(node.args));
    if (!node.is_call() && !node.kwargs.empty()) add("kwargs", Dict{node.kwargs});
    if (node.meta.tensor_meta) add("tensor_meta", *node.meta.tensor_meta);
    if (node.meta.annotations && !node.meta.annotations->empty()) {
      Dict notes;
      for (const auto& [key, note] : *node.meta.annotations) notes.entries.push_back({key, note});
      parts.push_back("notes=" + printer_.aside(notes, "notes"));
    }
    return parts.empty() ? "" : " with " + joined(parts);
  }

  const Graph& graph_;
  const GraphStyle& style_;
  ValuePrinter& printer_;
  const Node* last_return_;
  size_t placeholders_ = 0;
  std::unordered_map<std::string_view, const Node*> seen_;
  const NodeLookup earlier_ = [this](const std::string& name) {
    const auto found = seen_.find(name);
    return found == seen_.end() ? nullptr : found->second;
  };
};

}  // namespace

std::string graph_lines(const Graph& graph, const GraphStyle& style, ValuePrinter& printer) {
  return LineWriter(graph, style, printer).write();
}

GraphStyle style_of(const Graph& graph, const Signature* signature) {
  GraphStyle style{.is_top_level = signature != nullptr, .usual_stack = module_stack_for("")};
  // The commonest stack among the calls at the root.
  NameMap<size_t> counts;
  size_t most = 0;
  for (const Node& node : graph.nodes) {
    const std::vector<ModuleFrame>& stack = node.meta.module_stack;
    if (!node.is_call() || stack.size() > 1) continue;
    if (const size_t count = ++counts[stack.empty() ? "" : stack[0].class_name]; count > most) {
      most = count;
      style.usual_stack = stack;
    }
  }
  if (signature == nullptr) return style;
  const auto says = [](const InputSpec& spec, const Node* node) {
    return line_can_say(spec, *node);
  };
  if (std::ranges::equal(signature->inputs, graph.placeholders(), says)) {
    style.inputs = &signature->inputs;
  }
  const Node* output = last_return(graph);
  if (output != nullptr
          ? std::ranges::equal(signature->outputs, output->args, {}, &OutputSpec::value)
          : signature->outputs.empty()) {
    style.outputs = &signature->outputs;
  }
  return style;
}

std::string module_stack_text(const std::vector<ModuleFrame>& stack, ValuePrinter& printer) {
  if (stack.empty()) return "[]";
  if (stack == module_stack_for(stack.back().path)) return path_text(stack.back().path);
  std::vector<Value> frames;
  frames.reserve(stack.size());
  for (const auto& [path, class_name] : stack) frames.push_back(Value::tuple({path, class_name}));
  return printer.aside(Value::list(std::move(frames)), "stack");
}

std::string input_spec_text(const InputSpec& spec, ValuePrinter& printer) {
  std::string text = fmt::format("{} {}", input_kind_name(spec.kind), name_text(spec.name));
  if (spec.target != (spec.is_state() ? spec.name : ""))
    text += " target=" + path_text(spec.target);
  if (!spec.persistent) text += " persistent=False";
  if (!spec.class_name.empty()) text += " class=" + path_text(spec.class_name);
  if (spec.literal) text += " value=" + printer.text(*spec.literal);
  return text;
}

std::string output_spec_text(const OutputSpec& spec, ValuePrinter& printer) {
  std::string text = printer.text(spec.value);
  if (spec.kind == OutputKind::User && spec.target.empty()) return text;
  text += fmt::format(" as {}", output_kind_name(spec.kind));
  return spec.target.empty() ? text : text + "(" + path_text(spec.target) + ")";
}

}  // namespace fxsmith::cases

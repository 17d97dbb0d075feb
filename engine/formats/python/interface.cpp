#include "engine/formats/python/interface.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/pt2/json.h"
#include "engine/formats/pt2/schema.h"
#include "engine/formats/python/literals.h"
#include "engine/formats/python/mutations.h"
#include "engine/ir/quoting.h"
#include "engine/ir/seeded.h"

namespace fxsmith::python {
namespace {

constexpr std::string_view kOrderedDict = "collections.OrderedDict";

// The keys of any kind of dict, as Python. Nothing for another kind of node.
std::optional<std::vector<std::string>> key_texts(const TreeSpec& tree) {
  std::vector<std::string> keys;
  if (tree.kind == TreeSpec::Kind::Dict) {
    for (const std::string& key : tree.keys) keys.push_back(quote(key));
  } else if (tree.type_name == "builtins.dict" || tree.type_name == kOrderedDict) {
    const JsonDocument context(tree.context, "a dict's keys");
    for (const JsonView& key : context.root().items()) {
      keys.push_back(key.is_text() ? quote(key.text()) : std::to_string(key.integer()));
    }
  } else {
    return std::nullopt;
  }
  if (keys.size() != tree.children.size()) refuse("a dict without a key for each entry");
  return keys;
}

// Whether export has recorded a condition on the inputs' sizes beyond their being tied.
bool has_conditions(const Program& program) {
  const auto guards = program.annotations.find(pt2::kGuardsKey);
  if (guards == program.annotations.end()) return false;
  return guards->second.find_first_of("!<>/%") != std::string::npos;
}

bool has_plain_fields(const TreeSpec& tree) {
  Names fields;
  return tree.kind == TreeSpec::Kind::NamedTuple && tree.keys.size() == tree.children.size() &&
         std::ranges::all_of(tree.keys, [&](const std::string& key) {
           return is_plain_name(key) && !key.starts_with('_') && fields.reserve(key);
         });
}

}  // namespace

Interface::Interface(const Program& program, Preamble& preamble)
    : program_(program), preamble_(preamble) {
  const TreeSpec& call = program.call_spec.inputs;
  if (call.children.size() != 2 || call.children[1].kind != TreeSpec::Kind::Dict ||
      call.children[0].kind == TreeSpec::Kind::Leaf || !key_texts(call.children[1]) ||
      call.leaf_count() != program.signature.user_inputs().size() ||
      program.call_spec.outputs.leaf_count() != program.signature.user_outputs().size()) {
    refuse("call specs that do not fit the signature");
  }
  args_ = &call.children.front();
  kwargs_ = &call.children.back();
  name_parameters();
}

void Interface::name_parameters() {
  Names& names = preamble_.names;
  // Keywords are part of the interface, so they choose first.
  const bool plain_keywords = std::ranges::all_of(kwargs_->keys, [&](const std::string& key) {
    return is_plain_name(key) && names.reserve(key);
  });
  const std::vector<const InputSpec*> specs = program_.signature.user_inputs();
  const std::set<std::string> written = written_inputs(program_);
  const std::vector<std::string>& given = program_.call_spec.argument_names;
  for (size_t i = 0; i < args_->children.size(); ++i) {
    const TreeSpec& argument = args_->children[i];
    // Export names an input after its parameter.
    std::string wanted = i < given.size() ? given[i] : "inputs";
    if (argument.kind == TreeSpec::Kind::Leaf) wanted = specs[inputs_.size()]->name;
    // `module()` does not find a mutated input that is named as a builtin or a stored tensor is.
    if (written.contains(wanted) && (is_builtin(wanted) || program_.stored(wanted) != nullptr))
      wanted += '_';
    add_inputs(argument, parameters_.emplace_back(names.fresh(wanted)));
  }
  if (plain_keywords) {
    for (size_t i = 0; i < kwargs_->children.size(); ++i) {
      add_inputs(kwargs_->children[i], parameters_.emplace_back(kwargs_->keys[i]));
    }
  } else {
    packed_kwargs_ = names.fresh("kwargs");
    parameters_.push_back("**" + packed_kwargs_);
    add_inputs(*kwargs_, packed_kwargs_);
  }
}

void Interface::add_inputs(const TreeSpec& tree, const std::string& holder) {
  if (tree.kind == TreeSpec::Kind::Leaf) inputs_.push_back(holder);
  const auto keys = key_texts(tree);
  const bool by_field = has_plain_fields(tree);
  for (size_t i = 0; i < tree.children.size(); ++i) {
    add_inputs(tree.children[i],
               by_field ? member_of(holder, tree.keys[i])
                        : fmt::format("{}[{}]", holder, keys ? (*keys)[i] : std::to_string(i)));
  }
}

const std::string& Interface::named_tuple(const TreeSpec& tree) {
  std::string& name = named_tuples_[tree.type_name + list_of(tree.keys)];
  if (name.empty()) {
    name = preamble_.names.fresh(tree.type_name.substr(tree.type_name.rfind('.') + 1));
    std::vector<std::string> fields;
    fields.reserve(tree.keys.size());
    for (const std::string& key : tree.keys) fields.push_back(quote(key));
    preamble_.imports.emplace("collections");
    preamble_.definitions.add(
        fmt::format("{} = collections.namedtuple({}, {})", name, quote(name), list_of(fields)));
    preamble_.definitions.add(
        fmt::format("torch.utils._pytree._register_namedtuple({}, serialized_type_name={})", name,
                    quote(tree.type_name)));
  }
  return name;
}

std::string Interface::built(const TreeSpec& tree, Leaves& leaves) {
  if (tree.kind == TreeSpec::Kind::Leaf) {
    std::string leaf = leaves.front();
    leaves = leaves.subspan(1);
    return leaf;
  }
  std::vector<std::string> items;
  items.reserve(tree.children.size());
  const auto keys = key_texts(tree);
  for (const TreeSpec& child : tree.children) {
    items.push_back((keys ? (*keys)[items.size()] + ": " : "") + built(child, leaves));
  }
  if (tree.kind == TreeSpec::Kind::List) return list_of(items);
  if (has_plain_fields(tree)) return fmt::format("{}({})", named_tuple(tree), joined(items));
  // The class of any other node is the user's own, so a tuple stands in for it.
  if (!keys) return tuple_of(items);
  if (tree.type_name != kOrderedDict) return "{" + joined(items) + "}";
  preamble_.imports.emplace("collections");
  return fmt::format("{}({{{}}})", kOrderedDict, joined(items));
}

std::string Interface::result(const std::vector<std::string>& outputs) {
  const TreeSpec& tree = program_.call_spec.outputs;
  if (tree.kind == TreeSpec::Kind::Tuple && outputs.size() > 1 &&
      tree == TreeSpec::tuple_of_leaves(outputs.size())) {
    return outputs.size() > 4 ? tuple_of(outputs) : joined(outputs);
  }
  Leaves leaves = outputs;
  return built(tree, leaves);
}

std::string Interface::example_inputs_body() {
  const std::vector<Value> values = example_arguments(program_);
  std::vector<Tensor> tensors;
  for (const Value& value : values) {
    if (const auto* tensor = value.get_if<Tensor>()) tensors.push_back(*tensor);
  }
  Lines lines(1);
  Names names = Preamble().names;
  TensorWriter writer(tensors, names, lines, &preamble_.files);
  std::vector<std::string> texts;
  const std::vector<const InputSpec*> specs = program_.signature.user_inputs();
  for (const Value& value : values) {
    if (const auto* tensor = value.get_if<Tensor>()) {
      const std::string made = writer.expression(*tensor);
      texts.push_back(names.fresh(specs[texts.size()]->name));
      lines.add(texts.back() + " = " + made);
    } else {
      texts.push_back(expression(value));
    }
  }
  Leaves leaves = texts;
  const std::string args = built(*args_, leaves);
  lines.add(fmt::format("return {}, {}", args, built(*kwargs_, leaves)));
  return lines.text();
}

std::vector<std::string> Interface::bounds_of(const SymInt& size) const {
  const SymbolRange range = size.bounds(program_.symbols);
  std::vector<std::string> bounds;
  if (range.min) bounds.push_back(fmt::format("min={}", *range.min));
  if (range.max) bounds.push_back(fmt::format("max={}", *range.max));
  return bounds;
}

// A named Dim ties sizes together, but export rejects it if the graph adds any condition of its
// own. It also has to be a positive multiple of one symbol, plus a constant.
std::string Interface::dimension(const SymInt& size) {
  const SizeTerm& term = size.terms().front();
  const std::string& symbol = term.factors.front()->name;
  const bool linear = size.terms().size() == 1 && term.coefficient > 0 &&
                      term.factors.size() == 1 &&
                      term.factors.front()->kind == SizeAtom::Kind::Symbol;
  if (!linear || (size.symbol_name() && symbol_uses_[symbol] == 1) || has_conditions(program_)) {
    return fmt::format("torch.export.Dim.AUTO({})", joined(bounds_of(size)));
  }
  std::string& name = dimensions_[symbol];
  if (name.empty()) {
    name = preamble_.names.fresh(symbol);
    std::vector<std::string> arguments = bounds_of(SymInt::symbol(symbol, std::nullopt));
    arguments.insert(arguments.begin(), quote(name));
    preamble_.definitions.add(fmt::format("{} = torch.export.Dim({})", name, joined(arguments)));
  }
  return ((SymInt::symbol(name, std::nullopt) * term.coefficient) + size.constant_term()).str();
}

std::string Interface::dynamic_shape(const Value& val) {
  if (val.is<SymInt>()) return "torch.export.Dim.DYNAMIC";
  std::vector<std::string> entries;
  for (size_t dim = 0; val.is_tensor() && dim < val.type().rank(); ++dim) {
    const SymInt& size = val.type().sizes[dim];
    if (!size.is_static()) entries.push_back(fmt::format("{}: {}", dim, dimension(size)));
  }
  return entries.empty() ? "None" : "{" + joined(entries) + "}";
}

std::string Interface::dynamic_shapes() {
  for (const Node* input : program_.graph.placeholders()) {
    if (input->tensor_type() == nullptr) continue;
    for (const SymInt& size : input->tensor_type()->sizes) {
      std::set<std::string> symbols;
      size.collect_symbols(symbols);
      for (const std::string& symbol : symbols) ++symbol_uses_[symbol];
    }
  }
  const NodeIndex index(program_.graph);
  std::vector<std::string> shapes;
  for (const InputSpec* spec : program_.signature.user_inputs()) {
    const Node* node = index.find(spec->name);
    shapes.push_back(dynamic_shape(node != nullptr ? node->meta.val.value_or(Value()) : Value()));
  }
  if (std::ranges::count(shapes, "None") == std::ssize(shapes)) return "None";

  Leaves leaves = shapes;
  std::vector<std::string> entries;
  const auto add = [&](const std::string& parameter, const TreeSpec& tree) {
    entries.push_back(quote(parameter) + ": " + built(tree, leaves));
  };
  for (const TreeSpec& argument : args_->children) add(parameters_[entries.size()], argument);
  if (packed_kwargs_.empty()) {
    for (const TreeSpec& argument : kwargs_->children) add(parameters_[entries.size()], argument);
  } else {
    add(packed_kwargs_, *kwargs_);
  }
  return "{" + joined(entries) + "}";
}

}  // namespace fxsmith::python

#include "generators/features.h"

#include <algorithm>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// Neither contiguous nor channels-last.
bool is_permuted(const Node* node) {
  const TensorType* type = node != nullptr ? node->tensor_type() : nullptr;
  return type != nullptr && !type->is_contiguous() &&
         (type->rank() != 4 || !type->is_contiguous(MemoryFormat::ChannelsLast));
}

class FeatureFinder {
 public:
  explicit FeatureFinder(const Program& program) : program_(program), index_(program.graph) {}

  Features run() {
    for_each_graph(program_.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
      for (const Node& node : graph.nodes) visit_node(node, &graph == &program_.graph);
    });
    visit_inputs();
    visit_outputs();
    note("unlifted", !program_.lifted);
    return std::move(found_);
  }

 private:
  void note(const char* trait, bool present) {
    if (present) found_.traits.emplace(trait);
  }

  void visit_type(const TensorType& type) {
    found_.dtypes.emplace(dtype_name(type.dtype));
    note("0-d tensor", type.rank() == 0);
    if (!type.numel().hint()) return note("data-dependent size", true);
    note("dynamic size", !type.is_static());
    note("empty tensor", type.numel() == 0);
    note("size 1", std::ranges::count(type.sizes, SymInt(1)) > 0);
    if (type.is_contiguous()) return;
    note("channels-last", type.rank() == 4 && type.is_contiguous(MemoryFormat::ChannelsLast));
    note("zero stride", std::ranges::count(type.strides, SymInt(0)) > 0);
  }

  void visit_node(const Node& node, bool is_top_level) {
    if (const TensorType* type = node.tensor_type()) visit_type(*type);
    if (node.is_call() && !node.calls(kGetItem)) found_.operators.insert(node.target);
    if (!is_top_level) return;
    std::set<DType> operand_dtypes;
    for_each_use(node, [&](const Value& use) {
      const Node* operand = index_.resolve(use);
      if (operand == nullptr || operand->tensor_type() == nullptr) return;
      note("second user", !read_.insert(operand).second && operand->is_call());
      operand_dtypes.insert(operand->tensor_type()->dtype);
    });
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    if (op == nullptr) return;
    note("mixed dtypes", operand_dtypes.size() > 1);
    note("control flow", op->has(Trait::HigherOrder));
    note("random", op->has(Trait::Random));
    note("in-place call", op->writes_argument());
    note("keyword argument", !node.kwargs.empty());
    for (size_t i = 0; i < std::min(node.args.size(), op->schema.parameters.size()); ++i) {
      const Parameter::Type type = op->schema.parameters[i].type;
      note("None for a tensor", type == Parameter::Type::Tensor && node.args[i].is_none());
      note("scalar for a tensor", type == Parameter::Type::Operand && node.args[i].is_number());
    }
  }

  void visit_inputs() {
    std::set<const Storage*> storages;
    for (const InputSpec& spec : program_.signature.inputs) {
      note("parameter", spec.kind == InputKind::Parameter);
      note("buffer", spec.kind == InputKind::Buffer);
      note("non-persistent buffer", !spec.persistent);
      note("constant", spec.kind == InputKind::Constant);
      note("literal input", spec.literal.has_value());
      note("permuted input", !spec.is_state() && is_permuted(index_.find(spec.name)));
      note("unused input", !spec.literal && !read_.contains(index_.find(spec.name)));
      const Value* stored = spec.is_state() ? program_.stored(spec.target) : nullptr;
      if (const auto* tensor = stored != nullptr ? stored->get_if<Tensor>() : nullptr) {
        note("tied weights", !storages.insert(tensor->storage().get()).second);
        note("sliced weight", tensor->type().offset != 0);
      }
    }
    const size_t inputs = program_.signature.user_inputs().size();
    note("no user input", inputs == 0);
    note("pytree or keyword input", program_.call_spec.inputs != TreeSpec::positional_call(inputs));
  }

  void visit_outputs() {
    note("no user output", program_.signature.user_outputs().empty());
    for (const OutputSpec& spec : program_.signature.outputs) {
      note("mutated buffer", spec.kind == OutputKind::BufferMutation);
      note("mutated input", spec.kind == OutputKind::InputMutation);
      if (spec.kind != OutputKind::User) continue;
      const Node* node = index_.resolve(spec.value);
      const Operator* op =
          node != nullptr && node->is_call() ? find_operator(node->target) : nullptr;
      note("literal output", node == nullptr);
      note("input or state as output", node != nullptr && !node->is_call());
      note("view as output", op != nullptr && op->has(Trait::View));
    }
  }

  const Program& program_;
  NodeIndex index_;
  std::set<const Node*> read_;
  Features found_;
};

}  // namespace

const std::set<std::string>& all_traits() {
  static const std::set<std::string> traits{"0-d tensor",
                                            "None for a tensor",
                                            "buffer",
                                            "channels-last",
                                            "constant",
                                            "control flow",
                                            "data-dependent size",
                                            "dynamic size",
                                            "empty tensor",
                                            "in-place call",
                                            "input or state as output",
                                            "keyword argument",
                                            "literal input",
                                            "literal output",
                                            "mixed dtypes",
                                            "mutated buffer",
                                            "mutated input",
                                            "no user input",
                                            "no user output",
                                            "non-persistent buffer",
                                            "parameter",
                                            "permuted input",
                                            "pytree or keyword input",
                                            "random",
                                            "scalar for a tensor",
                                            "second user",
                                            "size 1",
                                            "sliced weight",
                                            "tied weights",
                                            "unlifted",
                                            "unused input",
                                            "view as output",
                                            "zero stride"};
  return traits;
}

Features features_of(const Program& program) { return FeatureFinder(program).run(); }

}  // namespace fxsmith

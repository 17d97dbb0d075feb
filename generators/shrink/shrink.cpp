#include "generators/shrink/shrink.h"

#include <algorithm>
#include <cmath>

#include "engine/checks/check.h"
#include "engine/ir/seeded.h"
#include "engine/ops/arguments.h"
#include "generators/shrink/edits.h"

namespace fxsmith {
namespace {

constexpr int64_t kLargeTensor = 4096;  // Elements.

TensorType with_sizes(const TensorType& type, Sizes sizes) {
  if (sizes == type.sizes) return type;
  if (sizes.size() != type.rank() || type.is_contiguous()) {
    return TensorType::contiguous(type.dtype, std::move(sizes));
  }
  return TensorType::dense(type.dtype, std::move(sizes), type.dim_order());
}

// Without what is only kept for people: stack traces, module paths, argument names.
Program without_provenance(Program program, bool keep_module_paths) {
  for (Node& node : program.graph.nodes) {
    node.meta.annotations = nullptr;
    if (node.meta.val) node.meta.tensor_meta.reset();
    if (!keep_module_paths && !node.meta.module_stack.empty())
      node.meta.module_stack = module_stack_for("");
  }
  edit_subgraphs(program.graph, [](Graph& graph) {
    graph = without_provenance({.graph = std::move(graph)}, false).graph;
  });
  if (!keep_module_paths) program.annotations.clear();
  program.module_calls.clear();
  program.call_spec.argument_names.clear();
  return program;
}

Tensor rounded_to_halves(const Tensor& value, const std::string& /*name*/) {
  if (!is_floating(value.dtype()) || !value.type().is_dense() || value.numel() > kLargeTensor)
    return value;
  std::vector<double> elements = value.elements<double>();
  for (double& element : elements) element = std::round(element * 2) / 2;
  Tensor rounded = Tensor::zeros(value.type());
  rounded.assign(elements);
  return rounded;
}

bool has_large_tensors(const Program& program) {
  return std::ranges::any_of(program.graph.nodes, [](const Node& node) {
    return node.tensor_type() != nullptr && node.tensor_type()->numel().hint() > kLargeTensor;
  });
}

class Shrinker {
 public:
  Shrinker(Program program, const Acceptance& accepts, const std::function<bool()>& gives_up,
           const Tracer& tracer)
      : best_(std::move(program)), accepts_(accepts), gives_up_(gives_up), tracer_(tracer) {}

  Program run() {
    if (!attempt([&] { return without_provenance(best_, false); })) {
      attempt([&] { return without_provenance(best_, true); });
    }
    for (size_t before = SIZE_MAX; accepted_ != before;) {
      before = accepted_;
      attempt([&] { return specialise_symbols(best_); });
      drop_runs_of_calls();
      bypass_calls();
      drop_outputs();
      drop_unread_inputs();
      if (accepted_ == before) simplify_sources();
      if (accepted_ == before) drop_arguments();
    }
    drop_annotations();
    attempt([&] { return with_plain_names(best_); });
    simplify_values();
    return std::move(best_);
  }

  Program run_sparingly() {
    const auto tidy = [](Shrinker& it) {
      it.drop_unread_inputs();
      it.attempt([&] { return with_plain_names(it.best_); });
    };
    for (size_t before = SIZE_MAX; best_.graph.call_count() < before;) {
      before = best_.graph.call_count();
      if (before > 1) drop_runs_of_calls();
      if (best_.graph.call_count() > 1) bypass_calls();
      drop_outputs();
    }
    const std::vector<Steps> that_tell_causes_apart{
        [](Shrinker& it) { it.attempt([&] { return specialise_symbols(it.best_); }); },
        &Shrinker::simplify_kinds, &Shrinker::drop_arguments, &Shrinker::drop_annotations,
        &Shrinker::drop_module_paths,
        // A size of 1 is a trigger of its own in most runtimes.
        [](Shrinker& it) { it.shrink_sizes(2); }};
    const Steps for_the_reader = [&](Shrinker& it) {
      it.attempt([&] { return without_provenance(it.best_, true); });
      tidy(it);
      it.simplify_values();
    };
    const bool is_plain = at_once([&](Shrinker& it) {
      for (const Steps& steps : that_tell_causes_apart) steps(it);
      for_the_reader(it);
    });
    for (const Steps& steps : is_plain ? std::vector<Steps>() : that_tell_causes_apart) {
      if (!at_once(steps)) steps(*this);
    }
    if (!is_plain && !at_once(for_the_reader)) at_once(tidy);
    return std::move(best_);
  }

 private:
  using Steps = std::function<void(Shrinker&)>;

  // Tries what the steps make of the program if each valid edit is accepted.
  bool at_once(const Steps& steps) {
    const Acceptance is_valid = [](const Program& candidate) {
      return check_program(candidate).diagnostics.empty();
    };
    Shrinker eager(best_, is_valid, gives_up_, tracer_);
    steps(eager);
    return eager.accepted_ == 0 || attempt([&] { return eager.best_; });
  }

  bool attempt(const std::function<Program()>& edit) {
    if (gives_up_ && gives_up_()) return false;
    Program candidate;
    try {
      candidate = edit();
    } catch (const std::exception&) {
      return false;
    }
    if (!accepts_(candidate)) return false;
    best_ = std::move(candidate);
    values_.reset();
    ++accepted_;
    return true;
  }

  std::vector<Node> nodes_where(bool (*test)(const Node&)) const {
    std::vector<Node> found;
    std::ranges::copy_if(best_.graph.nodes, std::back_inserter(found), test);
    return found;
  }
  std::vector<Node> calls() const {
    return nodes_where([](const Node& node) { return node.is_call() && !node.calls(kGetItem); });
  }
  std::vector<Node> sources() const {
    return nodes_where(
        [](const Node& node) { return !node.is_call() && node.meta.val.has_value(); });
  }

  void drop_module_paths() {
    const auto is_in_submodule = [](const Node& node) { return node.meta.module_stack.size() > 1; };
    if (std::ranges::none_of(best_.graph.nodes, is_in_submodule)) return;
    attempt([&] {
      Program plain = without_provenance(best_, false);
      plain.annotations = best_.annotations;
      return plain;
    });
  }

  // Some switch on an option of the subject.
  void drop_annotations() {
    for (const auto& entry : NameMap<std::string>(best_.annotations)) {
      attempt([&] {
        Program rest = best_;
        rest.annotations.erase(entry.first);
        return rest;
      });
    }
  }

  // Halves, then quarters, down to single calls, each time from the end.
  void drop_runs_of_calls() {
    for (size_t run = std::max<size_t>(1, best_.graph.call_count() / 2); run > 0; run /= 2) {
      const std::vector<Node> all = calls();
      for (size_t end = all.size(); end > 0; end -= std::min(end, run)) {
        Names dropped;
        for (size_t i = end - std::min(end, run); i < end; ++i) dropped.insert(all[i].name);
        attempt([&] { return drop_calls(best_, dropped, values_read_of(dropped)); });
      }
    }
  }

  NameMap<Value> values_read_of(const Names& dropped) {
    if (!tracer_ || !has_large_tensors(best_)) {
      if (!values_) values_ = trace_values(best_);
      return *values_;
    }
    const NodeIndex index(best_.graph);
    const auto is_dropped = [&](const Node& node) {
      return dropped.contains(node.name) ||
             (node.calls(kGetItem) && dropped.contains(node.args.at(0).str()));
    };
    Names read;
    for (const Node& node : best_.graph.nodes) {
      if (is_dropped(node)) continue;
      for_each_use(node, [&](const Value& use) {
        const Node& operand = *index.resolve(use);
        if (is_dropped(operand) && operand.tensor_type() != nullptr) read.insert(operand.name);
      });
    }
    return read.empty() ? NameMap<Value>() : tracer_(best_, {read.begin(), read.end()});
  }

  void bypass_calls() {
    for (const Node& call : nodes_where([](const Node& node) { return node.is_call(); })) {
      const Node* source = best_.graph.find(call.name);
      if (source == nullptr || source->tensor_type() == nullptr) continue;
      if (source->calls(kGetItem)) source = NodeIndex(best_.graph).resolve(source->args.at(0));
      Names operands;
      if (source != nullptr)
        for_each_use(*source, [&](const Value& use) { operands.insert(*use.node_name()); });
      for (const std::string& operand : operands) {
        // A subgraph or a size cannot stand for a tensor.
        if (best_.graph.find(operand)->tensor_type() == nullptr) continue;
        if (attempt([&] { return bypass_call(best_, call.name, operand); })) break;
      }
    }
  }

  void drop_outputs() {
    for (size_t index = best_.signature.outputs.size(); index-- > 0;) {
      attempt([&] { return drop_output(best_, index); });
    }
  }

  void drop_unread_inputs() {
    for (const Node& source : sources())
      attempt([&] { return drop_unread_input(best_, source.name); });
    attempt([&] { return drop_unread_attributes(best_); });
    attempt([&] {
      Program flat = best_;
      flat.call_spec =
          CallSpec::flat(flat.signature.user_inputs().size(), flat.signature.user_outputs().size());
      require(flat.call_spec != best_.call_spec, "it is flat already");
      return flat;
    });
  }

  void drop_arguments() {
    for (const Node& call : calls()) {
      for (const NamedValue& keyword : call.kwargs) {
        attempt([&] { return drop_argument(best_, call.name, keyword.name); });
      }
      attempt([&] { return drop_argument(best_, call.name, ""); });
      if (!call.calls("aten.cat.default") && !call.calls("aten.stack.default")) continue;
      for (size_t index = call.args.at(0).items().size(); index-- > 0;)
        attempt([&] { return drop_joined_operand(best_, call.name, index); });
    }
  }

  bool retype(const std::function<TensorType(const TensorType&)>& change,
              const std::string& only = "",
              const std::function<int64_t(int64_t)>& resize = nullptr) {
    const Retype chosen = [&](const Node& node, const TensorType& type) {
      return only.empty() || node.name == only ? change(type) : type;
    };
    return attempt([&] { return retype_sources(best_, chosen, resize); });
  }

  // Equal sizes are mostly equal for a reason, so they shrink together, in arguments too.
  void shrink_sizes(int64_t least) {
    std::set<int64_t, std::greater<>> sizes;
    for (const Node& source : sources()) {
      for (const SymInt& size :
           source.tensor_type() != nullptr ? source.tensor_type()->sizes : Sizes{}) {
        if (size.is_static()) sizes.insert(size.value());
      }
    }
    for (const int64_t size : sizes) {
      for (const int64_t smaller : std::set<int64_t>{1, 2, size / 2}) {
        // An empty tensor is smaller, but makes a reader wonder whether that is the cause.
        if ((smaller >= size && size != 0) || smaller < least) continue;
        const auto change = [&](const TensorType& type) {
          Sizes shrunk = type.sizes;
          std::ranges::replace(shrunk, SymInt(size), SymInt(smaller));
          return with_sizes(type, std::move(shrunk));
        };
        const auto resize = [&](int64_t number) { return number == size ? smaller : number; };
        if (retype(change) || retype(change, "", resize)) break;
      }
    }
  }

  void simplify_kinds() {
    retype([](TensorType type) {
      type.dtype = is_floating(type.dtype) ? DType::F32 : type.dtype;
      return type;
    });
    for (const Node& source : sources()) {
      attempt([&] { return make_user_input(best_, source.name); });
      retype([](const TensorType& type) { return TensorType::contiguous(type.dtype, type.sizes); },
             source.name);
    }
  }

  void simplify_sources() {
    const auto without_first_dim = [](const TensorType& type) {
      return type.rank() < 2 ? type : with_sizes(type, {type.sizes.begin() + 1, type.sizes.end()});
    };
    retype(without_first_dim);
    shrink_sizes(1);
    simplify_kinds();
    for (const Node& source : sources()) {
      for (size_t dim = 0; source.tensor_type() != nullptr && dim < source.tensor_type()->rank();
           ++dim) {
        retype(
            [&](const TensorType& type) {
              Sizes shrunk = type.sizes;
              if (dim < shrunk.size() && shrunk[dim].is_static() && shrunk[dim] > 2)
                shrunk[dim] = 2;
              return with_sizes(type, std::move(shrunk));
            },
            source.name);
      }
    }
  }

  // A case leaves out the values that their names seed.
  void simplify_values() {
    const Revalue seeded = [](const Tensor& value, const std::string& name) {
      // A script would have to spell it out.
      return value.numel() > kLargeTensor ? value : seeded_tensor(value.type(), name);
    };
    Names all;
    for (const Node& source : sources()) all.insert(source.name);
    if (attempt([&] { return revalue_sources(best_, all, seeded); })) return;
    for (const std::string& name : all) {
      if (!attempt([&] { return revalue_sources(best_, {name}, seeded); })) {
        attempt([&] { return revalue_sources(best_, {name}, rounded_to_halves); });
      }
    }
  }

  Program best_;
  const Acceptance& accepts_;
  const std::function<bool()>& gives_up_;
  const Tracer& tracer_;
  std::optional<NameMap<Value>> values_;  // Of best_.
  size_t accepted_ = 0;
};

}  // namespace

Program shrink(Program program, const Acceptance& accepts, const std::function<bool()>& gives_up,
               const Tracer& tracer) {
  return Shrinker(std::move(program), accepts, gives_up, tracer).run();
}

Program shrink_sparingly(Program program, const Acceptance& accepts,
                         const std::function<bool()>& gives_up, const Tracer& tracer) {
  return Shrinker(std::move(program), accepts, gives_up, tracer).run_sparingly();
}

}  // namespace fxsmith

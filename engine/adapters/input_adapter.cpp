#include "engine/adapters/input_adapter.h"

#include <fmt/core.h>

#include "engine/adapters/step_parts.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

void require_no_kwargs(const CallArguments& call, std::string_view where) {
  if (call.kwargs.empty()) return;
  throw InvalidCall(
      fmt::format("expected no kwargs {}, found '{}'", where, call.kwargs.front().name));
}

CallArguments with_kwargs_merged(CallArguments call) {
  for (Keyword& keyword : call.kwargs) call.args.push_back(std::move(keyword.value));
  call.kwargs.clear();
  return call;
}

InputStep step_that_drops(std::string_view where, bool (*is_dropped)(const Value&)) {
  return [where, is_dropped](CallArguments call) {
    require_no_kwargs(call, where);
    std::erase_if(call.args,
                  [&](const PyTree& arg) { return arg.is_leaf() && is_dropped(arg.leaf); });
    return call;
  };
}

InputStep step_that_prepends(std::vector<PyTree> state) {
  return [state = std::move(state)](CallArguments call) {
    call.args.insert(call.args.begin(), state.begin(), state.end());
    return with_kwargs_merged(std::move(call));
  };
}

}  // namespace

std::vector<PyTree> InputAdapter::apply(CallArguments call) {
  for (const InputStep& step : steps_) call = step(std::move(call));
  require_no_kwargs(call, "after the last step");
  return std::move(call.args);
}

namespace input_steps {

InputStep bind(PySignature signature) {
  return [signature = std::move(signature)](CallArguments call) {
    std::vector<Keyword> bound = signature.bind(std::move(call));
    for (size_t i = 0; i < bound.size(); ++i) {
      const PyParameter::Kind kind = signature.parameters()[i].kind;
      const bool is_extra = kind == PyParameter::Kind::VarKeyword && !bound[i].value.keys.empty();
      if (kind == PyParameter::Kind::KeywordOnly || is_extra) {
        throw InvalidCall(fmt::format("keyword-only arguments are not supported, found '{}'",
                                      is_extra ? bound[i].value.keys.front() : bound[i].name));
      }
    }
    return CallArguments{.kwargs = std::move(bound)};
  };
}

InputStep merge_kwargs() { return with_kwargs_merged; }

InputStep lift_parameters_and_buffers(std::vector<Tensor> tensors) {
  return [tensors = std::move(tensors)](CallArguments call) {
    for (const Tensor& tensor : tensors) call.args.push_back({.leaf = tensor});
    return call;
  };
}

InputStep complex_to_real() {
  return [](CallArguments call) {
    view_complex_as_real(call.args);
    return call;
  };
}

InputStep remove_none() {
  return step_that_drops("when None is removed", [](const Value& leaf) { return leaf.is_none(); });
}

InputStep remove_non_tensors() {
  return step_that_drops("when non-tensors are removed", [](const Value& leaf) {
    return leaf.is<int64_t>() || leaf.is<double>() || leaf.is<bool>() || leaf.is<std::string>();
  });
}

InputStep flatten_and_validate() {
  return [flattener = ValidatingFlattener()](const CallArguments& call) mutable {
    return CallArguments{.args = flattener.leaves_of(call.tree(), "inputs")};
  };
}

InputStep prepend_state(const Program& program) {
  std::vector<PyTree> state;
  for (const InputKind kind : {InputKind::Parameter, InputKind::Buffer, InputKind::Constant}) {
    for (const InputSpec& spec : program.signature.inputs) {
      if (spec.kind == kind) state.push_back(stored_leaf(program, spec.target));
    }
  }
  return step_that_prepends(std::move(state));
}

InputStep prepend_state_in_signature_order(const Program& program) {
  std::vector<PyTree> state;
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.is_state()) state.push_back(stored_leaf(program, spec.target));
  }
  return step_that_prepends(std::move(state));
}

}  // namespace input_steps
}  // namespace fxsmith

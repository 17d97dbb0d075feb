// The `alloc` family: an alloc's spec against its own metadata, and against the result that an
// out call stores in it.
#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/graph_check.h"
#include "engine/ops/alloc_spec.h"

namespace fxsmith {
namespace {

bool is_upper_bound(const SymInt& allocated, const SymInt& size, const SymbolRanges& symbols) {
  if (allocated == size) return size.is_static();
  const std::optional<int64_t> bound = size.bounds(symbols).max;
  if (!bound || !allocated.is_static()) return false;
  // Past sums and products, another algebra may well find a tighter bound than ours.
  return size.is_polynomial() ? allocated == *bound : allocated >= size.hint().value_or(0);
}

bool is_allocated_for(const Value& allocated, const Value& val, const SymbolRanges& symbols) {
  if (val.is_none()) return true;
  if (allocated.is_sequence() && val.is_sequence()) {
    return std::ranges::equal(allocated.items(), val.items(), [&](const Value& a, const Value& b) {
      return is_allocated_for(a, b, symbols);
    });
  }
  if (!allocated.is_tensor() || !val.is_tensor()) return false;
  return allocated.type().dtype == val.type().dtype &&
         std::ranges::equal(allocated.type().sizes, val.type().sizes,
                            [&](const SymInt& room, const SymInt& size) {
                              return is_upper_bound(room, size, symbols);
                            });
}

// `val`, with each absent part taken from `tensor_meta`.
Value metadata_for_alloc(const NodeMeta& meta) {
  Value val = meta.val.value_or(Value());
  const Value fallback = meta.tensor_meta.value_or(Value());
  auto* list = val.get_if<Sequence>();
  if (list != nullptr && fallback.is_sequence() && fallback.items().size() == list->items.size()) {
    for (size_t i = 0; i < list->items.size(); ++i) {
      if (list->items[i].is_none()) list->items[i] = fallback.items()[i];
    }
  }
  return val.is_none() ? fallback : val;
}

const Value& spec_of_alloc(const Node& alloc) {
  return alloc.args.empty() ? alloc.kwargs.at(0).value : alloc.args[0];
}

void check_alloc(GraphCheck& check, const Node& node) {
  Value allocated;
  try {
    allocated = invoke(*check.op(node), node.args, node.kwargs, nullptr);
  } catch (const std::runtime_error& error) {
    check.report("alloc/invalid-spec", &node,
                 fmt::format("expected (shape, dtype) or a list of those: {}", error.what()));
    return;
  }
  check.set_standing(node, Standing::Sound);
  const Value val = metadata_for_alloc(node.meta);
  if (!is_allocated_for(allocated, val, check.program.symbols)) {
    check.report(
        "alloc/spec-mismatch", &node,
        fmt::format("expected the spec of {}, found {}", val.str(), spec_of_alloc(node).str()));
  }
}

void check_out_argument(GraphCheck& check, const Node& call, const std::string& name,
                        const Value& argument, const Value& result) {
  if (argument.is_sequence() && result.is_sequence() &&
      argument.items().size() == result.items().size()) {
    for (size_t i = 0; i < result.items().size(); ++i) {
      check_out_argument(check, call, name, argument.items()[i], result.items()[i]);
    }
    return;
  }
  const Node* given = check.index.resolve(argument);
  const bool is_item = given != nullptr && given->calls(kGetItem) && !given->args.empty();
  const Node* alloc = is_item ? check.index.resolve(given->args[0]) : given;
  if (alloc == nullptr || !alloc->calls(kAlloc)) {
    // Before lowering, `out=` is the model's own write to a tensor of its own.
    const bool models_own = given != nullptr && check.program.dialect == Dialect::Aten;
    if (models_own || (argument.is_none() && result.is_none()) || check.is_faulty(call)) return;
    check.report("alloc/missing", &call,
                 fmt::format("expected an alloc as '{}', found {}", name, argument.str()));
    return;
  }
  if (check.is_faulty(*alloc) || check.is_faulty(*given)) return;
  Value allocated = allocated_by(spec_of_alloc(*alloc));
  if (is_item) allocated = invoke(*check.op(*given), {allocated, given->args.back()}, {}, nullptr);
  if (!is_allocated_for(allocated, result, check.program.symbols)) {
    check.report(
        "alloc/spec-mismatch", alloc,
        fmt::format("expected the spec of {}, found {}", result.str(), spec_of_alloc(*alloc).str()),
        fmt::format("'{}' stores its result there", call.name));
  }
}

void check_out_call(GraphCheck& check, const Node& call) {
  const std::vector<const Parameter*> outs = check.op(call)->out_parameters();
  const Value results = metadata_for_alloc(call.meta);
  const bool one_each = results.is_sequence() && results.items().size() == outs.size();
  for (size_t i = 0; i < outs.size(); ++i) {
    const Value* argument = find_named(call.kwargs, outs[i]->name);
    if (argument == nullptr) continue;
    const Value result = outs.size() == 1 ? results : one_each ? results.items()[i] : Value();
    check_out_argument(check, call, outs[i]->name, *argument, result);
  }
}

}  // namespace

void check_allocations(GraphCheck& check) {
  for (const Node& node : check.graph.nodes) {
    const Operator* op = check.op(node);
    if (op == nullptr || check.is_faulty(node)) continue;
    if (node.calls(kAlloc)) {
      check_alloc(check, node);
    } else if (op->form == Operator::Form::Out) {
      check_out_call(check, node);
    }
  }
}

}  // namespace fxsmith

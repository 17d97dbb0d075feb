#include "engine/ops/forms.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fxsmith {
namespace {

// A factory's out form takes these from its out tensor.
constexpr std::array<std::string_view, 4> kTensorOptions{"dtype", "layout", "device", "pin_memory"};

Trait without(Trait traits, Trait dropped) {
  return static_cast<Trait>(static_cast<unsigned>(traits) & ~static_cast<unsigned>(dropped));
}

Infer evaluation_by_kernel(Infer infer, Kernel kernel) {
  return [infer = std::move(infer), kernel = std::move(kernel)](const Arguments& args) {
    Value results = infer(args);
    std::vector<Tensor> tensors;
    for_each_leaf(results, [&](Value& result) {
      if (result.is_tensor()) result = tensors.emplace_back(Tensor::zeros(result.type()));
    });
    kernel(args, tensors);
    return results;
  };
}

Infer evaluation_as_view(Infer infer) {
  return [infer = std::move(infer)](const Arguments& args) {
    Value results = infer(args);
    for_each_leaf(results, [&](Value& view) { view = args.at(0).as<Tensor>().view(view.type()); });
    return results;
  };
}

void require_storable(const TensorType& result, const TensorType& target) {
  if (!can_cast(result.dtype, target.dtype) ||
      !std::ranges::equal(result.sizes, target.sizes, may_equal)) {
    throw InvalidCall(
        fmt::format("the result {} cannot be stored in {}", result.str(), target.str()));
  }
}

Arguments base_arguments(const Operator& base, const Arguments& args) {
  std::vector<Value> values;
  for (const Parameter& parameter : base.schema.parameters) {
    if (args.schema().position(parameter.name)) {
      values.push_back(args[parameter.name]);
    } else {
      values.push_back(parameter.name == "dtype" ? Value(args.values().back().type().dtype)
                                                 : Value());
    }
  }
  return {base.schema, std::move(values), args.is_running() ? &args.runtime() : nullptr};
}

// As in ExecuTorch, an out tensor only lends its memory: it takes the result's sizes and order.
Tensor store_in_out(const Tensor& result, const Tensor& out) {
  if (result.dtype() != out.dtype() || result.numel() > out.numel()) {
    throw InvalidCall(fmt::format("the result {} does not fit the out tensor {}",
                                  result.type().str(), out.type().str()));
  }
  TensorType type = TensorType::dense(out.dtype(), result.type().sizes, result.type().dim_order());
  type.offset = out.type().offset;
  Tensor stored = out.view(type);
  stored.copy_from(result);
  return stored;
}

Value evaluate_out(const Operator& base, const Arguments& args) {
  std::vector<Value> outs;
  for (size_t i = 0; i < args.values().size(); ++i) {
    const Parameter& parameter = args.schema().parameters[i];
    if (parameter.written && parameter.keyword_only) {
      for_each_leaf(args.at(i), [&](const Value& out) { outs.push_back(out); });
    }
  }
  Value results = base.evaluate(base_arguments(base, args));
  size_t next = 0;
  for_each_leaf(results, [&](Value& result) {
    require(next < outs.size(), "there are more results than out tensors");
    const Value& out = outs[next++];
    if (result.is_tensor()) result = store_in_out(result.as<Tensor>(), out.as<Tensor>());
  });
  return results;
}

}  // namespace

Operator functional_form(OperatorRecord record) {
  Operator op{.name = std::move(record.name),
              .schema = Schema::parse(record.schema),
              .traits = record.traits,
              .infer = std::move(record.infer),
              .evaluate = std::move(record.evaluate),
              .pick = std::move(record.pick)};
  if (record.kernel) op.evaluate = evaluation_by_kernel(op.infer, std::move(record.kernel));
  if (!op.evaluate && op.has(Trait::View)) op.evaluate = evaluation_as_view(op.infer);
  if (!op.infer || !op.evaluate) throw InternalError(op.name + " lacks inference or a kernel");
  return op;
}

Operator in_place_form(const Operator& base, std::string name) {
  Operator op{.name = std::move(name),
              .schema = base.schema,
              .form = Operator::Form::InPlace,
              .traits = without(base.traits, Trait::Core),
              .base = &base};
  Parameter& self = op.schema.parameters.at(0);
  self.written = true;
  self.type = Parameter::Type::Tensor;
  self.type_text = "Tensor!";
  op.infer = [&base](const Arguments& args) {
    require_storable(base.infer(args).type(), args.at(0).type());
    return metadata_of(args.at(0));
  };
  op.evaluate = [&base](const Arguments& args) {
    const Value result = base.evaluate(args);
    require_storable(result.type(), args.at(0).type());
    args.at(0).as<Tensor>().copy_from(result.as<Tensor>());
    return args.at(0);
  };
  return op;
}

Operator copy_form(const Operator& base, std::string name) {
  Operator op{.name = std::move(name),
              .schema = base.schema,
              .form = Operator::Form::Copy,
              .traits = without(base.traits, Trait::View | Trait::MayAlias | Trait::Core),
              .base = &base};
  // A copy can be made where no view can, so the argument's strides are put out of the way.
  const bool reads_layout = base.has(Trait::ReadsLayout);
  const auto with_self = [](const Arguments& args, Value self) {
    std::vector<Value> values = args.values();
    values.at(0) = std::move(self);
    return Arguments(args.schema(), std::move(values),
                     args.is_running() ? &args.runtime() : nullptr);
  };
  op.infer = [&base, reads_layout, with_self](const Arguments& args) {
    const TensorType& self = args.at(0).type();
    Value results = base.infer(
        reads_layout ? args : with_self(args, TensorType::contiguous(self.dtype, self.sizes)));
    for_each_leaf(results, [](Value& result) {
      result = TensorType::contiguous(result.type().dtype, result.type().sizes);
    });
    return results;
  };
  op.evaluate = [&base, reads_layout, with_self](const Arguments& args) {
    const auto& self = args.at(0).as<Tensor>();
    Value results = base.evaluate(reads_layout ? args : with_self(args, self.to(self.dtype())));
    for_each_leaf(results,
                  [](Value& result) { result = result.as<Tensor>().to(result.type().dtype); });
    return results;
  };
  return op;
}

Operator out_form(const Operator& base, std::string_view declaration) {
  const size_t open = declaration.find('(');
  Operator op{.name = std::string(declaration.substr(0, open)),
              .schema = base.schema,
              .form = Operator::Form::Out,
              .traits = without(base.traits, Trait::Core | Trait::MayAlias) | Trait::LoweredOnly,
              .base = &base};
  if (op.schema.position("pin_memory")) {
    std::erase_if(op.schema.parameters, [](const Parameter& parameter) {
      return std::ranges::count(kTensorOptions, parameter.name) > 0;
    });
  }
  std::string_view names = open == std::string_view::npos ? "out)" : declaration.substr(open + 1);
  while (!names.empty()) {
    std::string_view name = names.substr(0, names.find_first_of(",)"));
    names.remove_prefix(std::min(names.size(), name.size() + 2));
    const bool is_list = name.ends_with("[]");
    if (is_list) name.remove_suffix(2);
    // One of several results may be absent, and then has no out tensor.
    const std::string_view suffix = is_list                                           ? "[]"
                                    : declaration.find(',') != std::string_view::npos ? "?"
                                                                                      : "";
    const Schema out = Schema::parse(fmt::format("*, {}: Tensor!{}", name, suffix));
    op.schema.parameters.push_back(out.parameters.front());
  }
  op.infer = [&base](const Arguments& args) { return base.infer(base_arguments(base, args)); };
  op.evaluate = [&base](const Arguments& args) { return evaluate_out(base, args); };
  return op;
}

}  // namespace fxsmith

#include "generators/custom_operators.h"

#include <algorithm>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

using Type = Parameter::Type;

// Further tensors mostly are like the first, or are weights for its last dimension.
Operand pick_tensor(Picker& picker, const std::optional<Operand>& first) {
  Choices& choices = picker.choices();
  if (!first) {
    const DTypeSet dtypes =
        choices.chance(0.75) ? kFloats : DTypeSet{DType::I8, DType::U8, DType::I32};
    return picker.tensor({.dtypes = dtypes, .min_rank = 1, .max_rank = 4, .min_size = 1});
  }
  const SymInt& last = first->type.sizes.back();
  const auto sizes = choices.one_of<Sizes>(
      {first->type.sizes, first->type.sizes, {last}, {last, last}, {picker.extent(1), last}, {1}});
  const DTypeSet dtypes =
      choices.chance(0.8) ? DTypeSet{first->dtype()} : DTypeSet{DType::F32, DType::I32, DType::I64};
  return picker.tensor({.dtypes = dtypes, .sizes = sizes, .weight = sizes != first->type.sizes});
}

Value pick_item(Picker& picker, Type type, std::optional<Operand>& first) {
  Choices& choices = picker.choices();
  switch (type) {
    case Type::Tensor: {
      const Operand operand = pick_tensor(picker, first);
      if (!first) first = operand;
      return operand.ref;
    }
    case Type::Int: return choices.one_of({1, 0, 1, 2, -1, 3});
    case Type::Float:
    case Type::Scalar: return picker.scalar(DType::F64, {.low = 0.125}).real();
    case Type::Bool: return choices.chance(0.5);
    case Type::DType: return choices.one_of({DType::F32, DType::I8, DType::I32, DType::F16});
    default: throw Unsupported("no value is known for the parameter");
  }
}

NamedValues pick_by_schema(Picker& picker, const Schema& schema) {
  Choices& choices = picker.choices();
  NamedValues named;
  std::optional<Operand> first;
  for (const Parameter& parameter : schema.parameters) {
    const bool has_values = parameter.type <= Type::Bool || parameter.type == Type::DType;
    if (parameter.default_value && (!has_values || !picker.unusual())) continue;
    Value value;
    if (parameter.optional && (!has_values || choices.chance(0.3))) {
      value = Value();
    } else if (parameter.is_list) {
      std::vector<Value> items(parameter.fixed_length > 0 ? parameter.fixed_length
                                                          : 1 + choices.index(2));
      for (Value& item : items) item = pick_item(picker, parameter.type, first);
      value = Value::list(std::move(items));
    } else {
      value = pick_item(picker, parameter.type, first);
    }
    named.push_back({parameter.name, std::move(value)});
  }
  return named;
}

// Backends copy operators into their own namespace, with the same parameters.
const Operator* namesake_of(const Operator& custom) {
  const std::string_view name = std::string_view(custom.name).substr(custom.name.find('.'));
  for (const Operator& op : operators().all()) {
    if (op.pick && op.name.ends_with(name) &&
        op.schema.parameters.size() <= custom.schema.parameters.size())
      return &op;
  }
  return nullptr;
}

NamedValues pick_like(Picker& picker, const Operator& namesake, const Schema& schema) {
  NamedValues named = namesake.pick(picker);
  for (NamedValue& argument : named)
    argument.name = schema.parameters.at(namesake.schema.position(argument.name).value()).name;
  return named;
}

}  // namespace

const std::vector<const Operator*>& CustomOperators::named(std::string_view name) {
  if (name.starts_with(kEdgePrefix)) name.remove_prefix(kEdgePrefix.size());
  if (const auto known = by_name_.find(name); known != by_name_.end()) return known->second;
  std::vector<const Operator*> found;
  for (const auto& [overload, schema] : schemas_(std::string(name))) {
    if (find_operator(overload) == nullptr) found.push_back(&add(overload, schema));
  }
  return by_name_[std::string(name)] = std::move(found);
}

const Operator& CustomOperators::add(const std::string& name, const std::string& schema) {
  if (const auto known = std::ranges::find(operators_, name, &Operator::name);
      known != operators_.end())
    return *known;
  Operator& op = operators_.emplace_back(
      Operator{.name = name, .schema = Schema::parse(schema), .traits = Trait::Core});
  op.infer = [](const Arguments&) -> Value { throw Unsupported("only a call tells"); };
  op.evaluate = [this, &op](const Arguments& args) {
    if (dangerous_.contains(op.name)) throw Unsupported("it has ended its runtime before");
    NamedValues named;
    for (const Parameter& parameter : op.schema.parameters) {
      const Value& given = args[parameter.name];
      if (given != parameter.default_value) named.push_back({parameter.name, given});
    }
    Schema::Call call = op.schema.arrange(std::move(named));
    try {
      return caller_(
          {.target = op.name, .args = std::move(call.args), .kwargs = std::move(call.kwargs)});
    } catch (const Refusal& ended) {
      dangerous_.insert(op.name);
      throw Unsupported(ended.what());
    }
  };
  op.pick = [&op, namesake = namesake_of(op)](Picker& picker) {
    return namesake != nullptr && picker.choices().chance(0.8)
               ? pick_like(picker, *namesake, op.schema)
               : pick_by_schema(picker, op.schema);
  };
  return op;
}

}  // namespace fxsmith

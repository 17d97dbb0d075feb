// Inference and kernels see whatever a faulty pass makes.
#include <gtest/gtest.h>

#include <limits>

#include "engine/interpreter/interpreter.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

Value typed(Sizes sizes, DType dtype = DType::F32) {
  return TensorType::contiguous(dtype, std::move(sizes));
}

Value inferred(std::string_view target, std::vector<Value> args) {
  return invoke(operator_named(target), std::move(args), {}, nullptr);
}

TEST(StructureInference, RejectsWhatPyTorchRejects) {
  const Value matrix = typed({2, 3});
  const Value index = typed({2, 2}, DType::I64);
  const Value transposed = inferred("aten.t.default", {matrix});
  const std::vector<std::pair<std::string_view, std::vector<Value>>> calls{
      {"aten.view.default", {matrix, Shape{4, -1}}},
      {"aten.view.default", {matrix, Shape{-1, -1}}},
      {"aten.view.default", {transposed, Shape{6}}},
      {"aten.permute.default", {matrix, Shape{0, 0}}},
      {"aten.permute.default", {matrix, Shape{0}}},
      {"aten.expand.default", {matrix, Shape{4, 3}}},
      {"aten.expand.default", {matrix, Shape{-1, 2, 3}}},
      {"aten.unsqueeze.default", {matrix, 3}},
      {"aten.select.int", {matrix, 0, 2}},
      {"aten.slice.Tensor", {matrix, 0, 0, 2, 0}},
      {"aten.narrow.default", {matrix, 1, 2, 2}},
      {"aten.split_with_sizes.default", {matrix, Shape{1, 1}, 1}},
      {"aten.diagonal.default", {matrix, 0, 1, -1}},
      {"aten.unfold.default", {matrix, 0, 3, 1}},
      {"aten.view_as_complex.default", {matrix}},
      {"aten.cat.default", {Value::list({matrix, transposed})}},
      {"aten.gather.default", {matrix, 0, matrix}},
      {"aten.index.Tensor", {matrix, Value::list({index, index, index})}},
      {"aten.index_put.default", {matrix, Value::list({index}), typed({2})}},
      {"aten.scatter.src", {matrix, 0, index, typed({2, 2}, DType::F64)}},
      {"aten.select_scatter.default", {matrix, typed({2}), 0, 0}},
      {"aten.embedding.default", {typed({3}), index}},
      {"aten.repeat.default", {matrix, Shape{2}}},
      {"aten.constant_pad_nd.default", {matrix, Shape{-2, -2}}},
      {"aten.reflection_pad1d.default", {matrix, Shape{3, 0}}},
      {"aten.reflection_pad1d.default", {typed({2, 3, 4}), Shape{1, 1, 1, 1}}},
      {"aten.arange.start_step", {3, 0}},
      {"aten._local_scalar_dense.default", {matrix}},
      {"aten._assert_tensor_metadata.default", {matrix, Value(), Value(), DType::F16}},
  };
  for (const auto& [target, args] : calls) {
    EXPECT_THROW(inferred(target, args), InvalidCall) << target << Value::tuple(args).str();
  }
}

TEST(StructureKernels, IndexPutCastsASingleValueOnlyUnderAMask) {
  const auto put = [](DType index_dtype) {
    Interpreter runtime;
    const Tensor index = Tensor::of<double>(index_dtype, {1}, {0});
    invoke(operator_named("aten.index_put.default"),
           {Tensor::of<double>(DType::F32, {1}, {2}), Value::list({index}),
            Tensor::of<double>(DType::I16, {1}, {3})},
           {}, &runtime);
  };
  EXPECT_NO_THROW(put(DType::Bool));
  EXPECT_THROW(put(DType::I64), InvalidCall);
}

class AnyArguments {
 public:
  explicit AnyArguments(bool running) : running_(running) {}

  std::vector<Value> for_schema(const Schema& schema) {
    // Operands that share their sizes get past the first checks.
    usual_shape_ = shape();
    std::vector<Value> values;
    for (const Parameter& parameter : schema.parameters) {
      if (parameter.default_value && below(2) == 0) {
        values.push_back(*parameter.default_value);
      } else if (parameter.is_list) {
        std::vector<Value> items(parameter.fixed_length > 0 ? parameter.fixed_length : below(4));
        for (Value& item : items)
          item = parameter.optional_items && below(3) == 0 ? Value() : any(parameter);
        values.push_back(Value::list(std::move(items)));
      } else {
        values.push_back(any(parameter));
      }
    }
    return values;
  }

 private:
  size_t below(size_t count) { return stream_.next() % count; }
  template <class T>
  T among(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }

  Sizes shape() {
    Sizes sizes(below(5));
    for (SymInt& size : sizes)
      size = !running_ && below(4) == 0 ? symbol() : among({1, 2, 3, 2, 0});
    return sizes;
  }

  SymInt symbol() { return among({SymInt::symbol("s0", 3), SymInt::symbol("u0", std::nullopt)}); }

  Value integer() {
    using Limits = std::numeric_limits<int64_t>;
    if (below(30) == 0) return among<int64_t>({Limits::max(), Limits::min(), 2'000'000'000});
    return !running_ && below(8) == 0 ? symbol() : among({0, 1, 1, 2, 3, -1, -2});
  }

  Value tensor(bool is_index) {
    const DType dtype = is_index       ? DType::I64
                        : below(4) > 0 ? DType::F32
                                       : among({DType::Bool, DType::I64, DType::C64});
    const Value type = typed(below(2) == 0 ? usual_shape_ : shape(), dtype);
    return running_ ? Value(seeded_tensor(type.type(), "operand")) : type;
  }

  Value any(const Parameter& parameter) {
    switch (parameter.type) {
      case Parameter::Type::Tensor:
      case Parameter::Type::Operand:
        return tensor(parameter.name.starts_with("ind") || parameter.name == "offsets");
      case Parameter::Type::Int: return integer();
      case Parameter::Type::Bool: return below(2) == 0;
      case Parameter::Type::Str: return among({"sum", "amax", "mean", "reflect", "circular", "xy"});
      case Parameter::Type::DType: return among({DType::F32, DType::I32, DType::Bool, DType::C64});
      case Parameter::Type::Layout: return Layout::Strided;
      case Parameter::Type::Device: return Device{};
      case Parameter::Type::Format: return static_cast<MemoryFormat>(below(4));
      default: return below(2) == 0 ? integer() : among({0.5, -1e300, std::nan("")});
    }
  }

  bool running_;
  NumberStream stream_{0};
  Sizes usual_shape_;
};

// How many of the calls gave a result.
size_t call_with_any_arguments(const Operator& op, AnyArguments& source, Runtime* runtime) {
  constexpr int kCalls = 16;
  size_t answered = 0;
  for (int call = 0; call < kCalls; ++call) {
    const Arguments args(op.schema, source.for_schema(op.schema), runtime);
    try {
      (runtime != nullptr ? op.evaluate : op.infer)(args);
      ++answered;
    } catch (const std::runtime_error&) {
      continue;  // InvalidCall and Unsupported are answers too.
    } catch (const std::logic_error& error) {
      ADD_FAILURE() << op.name << Value::tuple(args.values()).str() << ": " << error.what();
    }
  }
  return answered;
}

TEST(StructureOperators, KernelsRejectWhatPyTorchsKernelsReject) {
  Interpreter interpreter;
  const auto made = [&](std::string_view target, std::vector<Value> args, DType dtype) {
    return invoke(operator_named(target), std::move(args), {{"dtype", dtype}}, &interpreter);
  };
  EXPECT_THROW(made("aten.full.default", {Shape{2}, -0.9}, DType::U8), InvalidCall);
  EXPECT_NO_THROW(made("aten.full.default", {Shape{2}, -1}, DType::U8));
  EXPECT_THROW(made("aten.arange.default", {3}, DType::Bool), InvalidCall);
}

TEST(StructureOperators, AnswerOrDeclineAnyArguments) {
  OperatorRegistry registry;
  add_structure_operators(registry);
  Interpreter interpreter;
  for (Runtime* runtime : std::initializer_list<Runtime*>{nullptr, &interpreter}) {
    AnyArguments source(runtime != nullptr);
    size_t answered = 0;
    for (const Operator& op : registry.all()) {
      if (op.base == nullptr) answered += call_with_any_arguments(op, source, runtime);
    }
    EXPECT_GT(answered, 800U);
  }
}

}  // namespace
}  // namespace fxsmith::structure

// What PyTorch's samples do not reach: the edges of integer arithmetic, and calls that are wrong.
#include <gtest/gtest.h>

#include <random>

#include "engine/interpreter/interpreter.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/registry.h"

namespace fxsmith::math {
namespace {

constexpr int64_t kLeast = std::numeric_limits<int64_t>::min();
constexpr int64_t kGreatest = std::numeric_limits<int64_t>::max();

Value typed(DType dtype, const Shape& shape) {
  return TensorType::contiguous(dtype, to_sizes(shape));
}
Value floats(const Shape& shape) { return typed(DType::F32, shape); }

TEST(Promotion, RanksTensorsOverZeroDimensionalOnesOverNumbers) {
  using enum DType;
  const std::vector<std::pair<std::vector<Value>, DType>> table{
      {{typed(F16, {2}), typed(F64, {})}, F16},
      {{typed(I32, {2}), typed(F64, {})}, F64},
      {{typed(U8, {2}), typed(I64, {})}, U8},
      {{typed(U8, {}), typed(I8, {})}, I16},
      {{typed(I64, {2}), 0.5}, F32},
      {{typed(Bool, {2}), 2}, I64},
      {{typed(Bool, {2}), true}, Bool},
      {{typed(BF16, {}), 0.5}, BF16},
      {{typed(F64, {2}), Complex(1)}, C128},
      {{typed(F32, {2}), typed(C128, {})}, C64},
      {{typed(I8, {2}), Value(), SymInt::symbol("s0", 3)}, I8}};
  for (const auto& [operands, wanted] : table) {
    EXPECT_EQ(result_dtype(operands), wanted) << Value::list(operands).str();
  }
}

Shape on_integers(const char* name, DType dtype, const Shape& left, const Shape& right) {
  Interpreter runtime;
  const Shape shape{std::ssize(left)};
  const std::vector<Value> operands{Tensor::of(dtype, shape, left),
                                    Tensor::of(dtype, shape, right)};
  return invoke(operator_named(name), operands, {}, &runtime).as<Tensor>().elements<int64_t>();
}

TEST(IntegerKernels, WrapAndRoundAsPyTorchDoes) {
  using enum DType;
  EXPECT_EQ(on_integers("aten.add.Tensor", I64, {kGreatest}, {1}), Shape{kLeast});
  EXPECT_EQ(on_integers("aten.mul.Tensor", I8, {100, -128}, {3, -1}), (Shape{44, -128}));
  EXPECT_EQ(on_integers("aten.floor_divide.default", I64, {-7, 7, -8}, {2, -2, 2}),
            (Shape{-4, -4, -4}));
  EXPECT_EQ(on_integers("aten.remainder.Tensor", I64, {-7, 7, kLeast}, {2, -2, -1}),
            (Shape{1, -1, 0}));
  EXPECT_EQ(on_integers("aten.fmod.Tensor", I64, {-7, 7}, {2, -2}), (Shape{-1, 1}));
  EXPECT_EQ(on_integers("aten.pow.Tensor_Tensor", I64, {2, -1, 2}, {-1, -3, 64}),
            (Shape{0, -1, 0}));
  EXPECT_EQ(on_integers("aten.bitwise_left_shift.Tensor", I8, {1, 1, 1}, {7, 8, -1}),
            (Shape{-128, 0, 0}));
  EXPECT_EQ(on_integers("aten.bitwise_right_shift.Tensor", I64, {-8, 8}, {70, -1}), (Shape{-1, 0}));
  EXPECT_THROW(on_integers("aten.remainder.Tensor", I32, {1}, {0}), InvalidCall);
}

TEST(MathInference, RejectsWhatPyTorchRejects) {
  const Value bools = typed(DType::Bool, {2});
  const Value integers = typed(DType::I64, {2});
  const Value image = floats({1, 3, 4, 4});
  const std::vector<std::pair<const char*, std::vector<Value>>> table{
      {"aten.add.Tensor", {floats({2}), floats({3})}},
      {"aten.add.Scalar", {integers, 1, 0.5}},
      {"aten.add_.Tensor", {integers, floats({2})}},
      {"aten.sub.Tensor", {bools, integers}},
      {"aten.neg.default", {bools}},
      {"aten.bitwise_and.Tensor", {floats({2}), integers}},
      {"aten.clamp.default", {integers}},
      {"aten.pow.Tensor_Scalar", {integers, -1}},
      {"aten.where.self", {integers, integers, integers}},
      {"aten.mean.default", {integers}},
      {"aten.sum.dim_IntList", {image, Shape{1, -3}}},
      {"aten.amax.default", {floats({2, 0}), Shape{1}}},
      {"aten.topk.default", {image, 5}},
      {"aten._softmax.default", {image, 4, false}},
      {"aten._softmax.default", {image, 1, true}},
      {"aten.mm.default", {floats({2, 3}), floats({2, 3})}},
      {"aten.mm.default", {floats({2, 2}), typed(DType::F64, {2, 2})}},
      {"aten.addmm.default", {floats({3}), floats({2, 2}), floats({2, 2})}},
      {"aten.conv2d.default", {image, floats({2, 2, 1, 1})}},
      {"aten.conv2d.default", {image, floats({2, 3, 5, 5})}},
      {"aten.conv2d.default", {image, floats({2, 3, 1, 1}), floats({3})}},
      {"aten.convolution.default",
       {image, floats({2, 3, 1, 1}), {}, Shape{1}, Shape{0}, Shape{1}, false, Shape{0, 0, 0}, 1}},
      {"aten.max_pool2d.default", {image, 2, 1, 2}},
      {"aten._pdist_forward.default", {TensorType::dense(DType::F32, {2, 3}, DimOrder{1, 0})}},
      {"aten.layer_norm.default", {image, Shape{3}}},
      {"aten.group_norm.default", {image, 2}},
      {"aten.upsample_nearest2d.vec", {image, {}, {}}},
      {"quantized_decomposed.quantize_per_tensor.default", {integers, 0.5, 0, 0, 255, DType::U8}}};
  for (const auto& [name, args] : table) {
    EXPECT_THROW(invoke(operator_named(name), args, {}, nullptr), InvalidCall)
        << name << Value::list(args).str();
  }
}

// Arguments of the right types and any values. One call's tend to be alike, so that some fit.
class WildArguments {
 public:
  std::vector<Value> for_call(const Schema& schema) {
    dtype_ = any_dtype();
    rank_ = below(6);
    size_ = 1 + static_cast<int64_t>(below(3));
    std::vector<Value> values;
    for (const Parameter& parameter : schema.parameters) {
      if (parameter.default_value && below(2) == 0) {
        values.push_back(*parameter.default_value);
      } else if (parameter.optional && below(2) == 0) {
        values.emplace_back();
      } else if (parameter.is_list) {
        std::vector<Value> items(below(2) == 0 ? 1 : below(4));
        for (Value& item : items) item = of_type(parameter.type);
        values.push_back(Value::list(std::move(items)));
      } else {
        values.push_back(of_type(parameter.type));
      }
    }
    return values;
  }

 private:
  size_t below(size_t count) { return random_() % count; }
  template <class T>
  T any(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }
  DType any_dtype() {
    using enum DType;
    return any({F32, F32, F32, F16, F64, I64, I64, U8, Bool, C64});
  }
  double any_real() {
    return any({0.0, 1.0, -1.0, 0.5, 2.0, -0x1p63, 1e300, HUGE_VAL, std::nan("")});
  }

  Tensor tensor() {
    Shape shape(below(3) == 0 ? below(5) : rank_);
    for (int64_t& size : shape) size = below(6) == 0 ? any<int64_t>({0, 1, 2}) : size_;
    std::vector<double> elements(static_cast<size_t>(element_count(shape)));
    for (double& element : elements) element = any_real();
    return Tensor::of(below(8) == 0 ? any_dtype() : dtype_, shape, elements);
  }

  Value of_type(Parameter::Type type) {
    switch (type) {
      case Parameter::Type::Tensor: return tensor();
      case Parameter::Type::Operand:
        return of_type(any({Parameter::Type::Tensor, Parameter::Type::Scalar}));
      case Parameter::Type::Scalar:
        return of_type(any({Parameter::Type::Int, Parameter::Type::Float, Parameter::Type::Bool}));
      case Parameter::Type::Int:
        return any<int64_t>({0, 1, 1, 1, 2, size_, -1, -2, INT32_MAX, kLeast, kGreatest});
      case Parameter::Type::Float: return any_real();
      case Parameter::Type::Str:
        return any({"", "floor", "trunc", "tanh", "same", "ortho", "i...,i", "ii->j"});
      case Parameter::Type::DType: return any_dtype();
      default: return below(2) == 0;
    }
  }

  std::mt19937_64 random_{static_cast<uint64_t>(testing::UnitTest::GetInstance()->random_seed() *
                                                GTEST_FLAG_GET(shuffle))};
  DType dtype_ = DType::F32;
  size_t rank_ = 0;
  int64_t size_ = 1;
};

// With --gtest_shuffle and --gtest_repeat it tries other arguments.
TEST(MathOperators, RefuseWildArgumentsOrGiveWhatTheyInfer) {
  OperatorRegistry registry;
  add_math_operators(registry);
  WildArguments wild;
  Interpreter runtime;
  size_t evaluated = 0;
  for (const Operator& op : registry.all()) {
    for (int attempt = 0; op.base == nullptr && attempt < 25; ++attempt) {
      const Value values = Value::list(wild.for_call(op.schema));
      try {
        const Value inferred = op.infer({op.schema, metadata_of(values).items(), nullptr});
        const Value result = op.evaluate({op.schema, values.items(), &runtime});
        EXPECT_EQ(metadata_of(result).str(), inferred.str()) << op.name << values.str();
        ++evaluated;
      } catch (const InvalidCall&) {
        continue;
      } catch (const Unsupported&) {
        continue;
      } catch (const std::exception& error) {
        ADD_FAILURE() << op.name << values.str() << ": " << error.what();
      }
    }
  }
  EXPECT_GT(evaluated, 2000U);
}

}  // namespace
}  // namespace fxsmith::math

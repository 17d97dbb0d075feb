// Random operators. They draw from the run's own stream, so only their distributions are PyTorch's.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/ops/structure/factories.h"
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

constexpr Trait kCoreRandom = Trait::Core | Trait::Random;

void fill_by_drawing(const Tensor& result, const std::function<double()>& draw) {
  std::vector<double> values(static_cast<size_t>(result.numel()));
  std::ranges::generate(values, draw);
  result.assign(values);
}

// Cut to the dtype's precision, so that rounding cannot give 1.
void draw_uniform(const Arguments& args, Results results) {
  require(!is_discrete(results[0].dtype()), "the dtype must be floating");
  const double grain = epsilon(results[0].dtype());
  const double low = args.has("from") ? args.real("from") : 0;
  const double high = args.has("to") ? args.real("to") : 1;
  fill_by_drawing(results[0], [&] {
    return low + ((high - low) * std::floor(args.runtime().uniform() / grain) * grain);
  });
}

// By the Box-Muller transform.
void draw_normal(const Arguments& args, Results results) {
  require(!is_discrete(results[0].dtype()), "the dtype must be floating");
  const double mean = args.has("mean") ? args.real("mean") : 0;
  const double deviation = args.has("std") ? args.real("std") : 1;
  fill_by_drawing(results[0], [&] {
    const double radius = std::sqrt(-2 * std::log1p(-args.runtime().uniform()));
    return mean + (deviation * radius * std::cos(2 * std::numbers::pi * args.runtime().uniform()));
  });
}

void draw_integers(const Arguments& args, Results results) {
  const double low = args.has("low") ? args.real("low") : 0;
  const double count = args.real("high") - low;
  require(count > 0, "high must be above low");
  fill_by_drawing(results[0], [&] { return low + std::floor(args.runtime().uniform() * count); });
}

void draw_permutation(const Arguments& args, Results results) {
  Shape order = progression(results[0].numel());
  for (size_t left = order.size(); left > 1; --left) {
    const double drawn = args.runtime().uniform() * static_cast<double>(left);
    std::swap(order[left - 1], order[static_cast<size_t>(drawn)]);
  }
  results[0].assign(order);
}

double probability(const Arguments& args) {
  const double p = args.real("p");
  require(p >= 0 && p <= 1, "the probability must be from 0 to 1");
  return p;
}

void draw_bernoulli(const Arguments& args, Results results) {
  std::vector<double> values = args.tensor("self").elements<double>();
  for (double& value : values) {
    value = args.runtime().uniform() < (args.has("p") ? probability(args) : value) ? 1 : 0;
  }
  results[0].assign(values);
}

bool is_training(const Arguments& args) { return !args.has("train") || args.flag("train"); }

Value infer_native_dropout(const Arguments& args) {
  const TensorType& input = args.type("input");
  return Value::tuple({type_like(input, input.dtype), type_like(input, DType::Bool)});
}

void native_dropout(const Arguments& args, Results results) {
  if (!is_training(args)) {
    copy_self(args, results);
    fill_with(results[1], true);
    return;
  }
  const double kept = 1 - probability(args);
  fill_by_drawing(results[1], [&] { return args.runtime().uniform() < kept ? 1 : 0; });
  const std::vector<double> mask = results[1].elements<double>();
  std::vector<double> values = args.tensor("input").elements<double>();
  for (size_t i = 0; i < values.size(); ++i) values[i] *= kept == 0 ? 0 : mask[i] / kept;
  results[0].assign(values);
}

// Dropping features draws once for each channel of each sample.
Infer dropout_of(bool features) {
  return [features](const Arguments& args) -> Value {
    const Value& input = args.at(0);
    if (probability(args) == 0 || !is_training(args)) return input;
    if (!features) {
      return args.call("aten.native_dropout.default", {input, args["p"], true}).items().front();
    }
    Sizes sizes = input.type().sizes;
    require(sizes.size() >= 2, "features need at least 2 dimensions");
    std::fill(sizes.begin() + 2, sizes.end(), 1);
    const Value ones = args.call("aten.new_ones.default", {input, sizes});
    const Value scales = args.call("aten.dropout.default", {ones, args["p"], true});
    return args.call("aten.mul.Tensor", {input, scales});
  };
}

Pick pick_drawn(SizedBy sized_by) {
  return [sized_by](Picker& picker) {
    NamedValues args;
    pick_factory(picker, sized_by, kFloats, args);
    return args;
  };
}

NamedValues pick_randint(Picker& picker) {
  NamedValues args{{"low", picker.choices().between(-2, 2)}, {"high", 10}};
  pick_factory(picker, SizedBy::List, {DType::I32, DType::I64}, args);
  return args;
}

Pick pick_dropout(double training_odds) {
  return [training_odds](Picker& picker) -> NamedValues {
    const Want want{.dtypes = kFloats, .domain = {.low = -1e4, .high = 1e4}, .dynamic = true};
    return {{"input", picker.tensor(want).ref},
            {"p", picker.choices().one_of({0.5, 0.25, 0.1})},
            {"train", picker.choices().chance(training_odds)}};
  };
}

void add_dropouts(OperatorRegistry& registry) {
  const std::string rest = ", p: float, train: bool";
  constexpr Trait kDropout = Trait::Random | Trait::MayAlias;
  registry.add({.name = "aten.native_dropout.default",
                .schema = "input: Tensor" + rest + "?",
                .traits = kCoreRandom,
                .infer = infer_native_dropout,
                .kernel = native_dropout,
                .pick = pick_dropout(0.8),
                .out = "aten.native_dropout.out(out0, out1)"});
  registry.add(composite({.name = "aten.dropout.default",
                          .schema = "input: Tensor" + rest,
                          .traits = kDropout,
                          .infer = dropout_of(false),
                          .pick = pick_dropout(0.3)}));
  registry.add(composite({.name = "aten.feature_dropout.default",
                          .schema = "input: Tensor" + rest,
                          .traits = kDropout,
                          .infer = dropout_of(true)}));
  // Its first parameter has another name than that of `dropout`.
  registry.add(composite({.name = "aten.dropout_.default",
                          .schema = "self: Tensor!" + rest,
                          .traits = kDropout,
                          .infer = [](const Arguments& args) {
                            return args.call("aten.copy_.default",
                                             {args["self"], dropout_of(false)(args)});
                          }}));
}

void add_refills(OperatorRegistry& registry) {
  const auto add = [&](OperatorRecord record) {
    record.schema = "self: Tensor, " + record.schema + "*, generator: any = None";
    record.infer = [](const Arguments& args) { return type_like_self(args); };
    registry.add(std::move(record));
  };
  add({.name = "aten.uniform.default",
       .schema = "from: float = 0.0, to: float = 1.0, ",
       .traits = kCoreRandom,
       .kernel = draw_uniform,
       .out = "aten.uniform.out",
       .in_place = "aten.uniform_.default"});
  add({.name = "aten.normal_functional.default",
       .schema = "mean: float = 0.0, std: float = 1.0, ",
       .traits = kCoreRandom,
       .kernel = draw_normal,
       .out = "aten.normal.out",
       .in_place = "aten.normal_.default"});
  add({.name = "aten.bernoulli.default",
       .traits = Trait::Random | Trait::LooseLayout,
       .kernel = draw_bernoulli,
       .out = "aten.bernoulli.out"});
  add({.name = "aten.bernoulli.p",
       .schema = "p: float, ",
       .traits = kCoreRandom | Trait::LooseLayout,
       .kernel = draw_bernoulli});
}

}  // namespace

void add_random(OperatorRegistry& registry) {
  for (const bool normal : {false, true}) {
    for (const SizedBy sized_by : {SizedBy::List, SizedBy::Self}) {
      const std::string name = normal ? "aten.randn" : "aten.rand";
      registry.add(factory(
          sized_by, {.name = name + (sized_by == SizedBy::Self ? "_like.default" : ".default"),
                     .traits = kCoreRandom,
                     .kernel = normal ? draw_normal : draw_uniform,
                     .pick = pick_drawn(sized_by)}));
    }
  }
  const auto infer_integers = [](const Arguments& args) {
    return new_type(args, DType::I64, args.sizes(args.has("n") ? "n" : "size"));
  };
  const std::string options = ", " + tensor_options("i64");
  registry.add(with_out({.name = "aten.randint.default",
                         .schema = "high: int, size: int[]" + options,
                         .traits = kCoreRandom,
                         .infer = infer_integers,
                         .kernel = draw_integers}));
  registry.add(with_out({.name = "aten.randint.low",
                         .schema = "low: int, high: int, size: int[]" + options,
                         .traits = kCoreRandom,
                         .infer = infer_integers,
                         .kernel = draw_integers,
                         .pick = pick_randint}));
  registry.add(
      with_out({.name = "aten.randperm.default",
                .schema = "n: int" + options,
                .traits = kCoreRandom,
                .infer = infer_integers,
                .kernel = draw_permutation,
                .pick = [](Picker& picker) { return NamedValues{{"n", picker.extent(4)}}; }}));
  add_dropouts(registry);
  add_refills(registry);
}

}  // namespace fxsmith::structure

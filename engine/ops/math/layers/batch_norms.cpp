// Normalization of each channel, by running statistics or by those of the batch or the instance.
#include "engine/ops/math/layers/normalizing.h"

namespace fxsmith::math {
namespace {

bool is_training(const Arguments& args) { return args.has("training") && args.flag("training"); }

// The result, the batch's means and its inverse deviations. Outside training those two are empty.
std::vector<Value> batch_norm_types(const Arguments& args) {
  const TensorType& input = args.type("input");
  require_floating(input.dtype);
  require_rank(input, 2, SIZE_MAX, "input");
  require_per_channel(args, input.sizes[1]);
  require(is_training(args) || (args.has("running_mean") && args.has("running_var")),
          "outside training it needs running statistics");
  const TensorType statistic =
      TensorType::contiguous(input.dtype, {is_training(args) ? input.sizes[1] : 0});
  return {type_like(input, input.dtype), statistic, statistic};
}

// Moves `running` towards the batch's values, times `factor`, and stores it in `updated`.
void update_running(const Tensor& running, const std::vector<double>& batch, double factor,
                    double momentum, const Tensor& updated) {
  std::vector<double> values = running.elements<double>();
  for (size_t i = 0; i < values.size(); ++i)
    values[i] += momentum * ((batch[i] * factor) - values[i]);
  updated.assign(values);
}

// In training it updates the running statistics: in a fourth and fifth result, or else in place.
void batch_norm(const Arguments& args, Results results) {
  const Tensor& input = args.tensor("input");
  if (input.numel() == 0) return;
  for (const char* name : {"weight", "bias", "running_mean", "running_var"}) {
    const DType dtype = args.has(name) ? args.type(name).dtype : input.dtype();
    require(dtype == input.dtype() || (dtype == DType::F32 && !kWideFloats.contains(input.dtype())),
            "on the CPU only a 16-bit input may have parameters of another dtype, float32");
  }
  Dims dims = dims_from(1, input.rank());
  dims.front() = 0;
  Lanes<double> lanes(input, dims);
  const bool training = is_training(args);
  const Statistics statistics = training
                                    ? Statistics::of(lanes)
                                    : Statistics{args.tensor("running_mean").elements<double>(),
                                                 args.tensor("running_var").elements<double>()};
  normalize(args, lanes, statistics, args.real("eps"), [](size_t lane, size_t) { return lane; });
  lanes.store(results[0]);
  store_statistics(statistics, args.real("eps"), results);

  const bool functional = results.size() == 5;
  if (!args.has("running_mean") || !args.has("running_var") || (!training && !functional)) return;
  const Tensor& mean = args.tensor("running_mean");
  const Tensor& variance = args.tensor("running_var");
  const double momentum = training ? args.real("momentum") : 0;
  const auto count = static_cast<double>(lanes.length());
  update_running(mean, statistics.means, 1, momentum, functional ? results[3] : mean);
  update_running(variance, statistics.variances, training ? count / (count - 1) : 1, momentum,
                 functional ? results[4] : variance);
}

void pick_batch_norm(Picked& call, bool training) {
  const Operand input = call.tensor("input", {.dtypes = kWideFloats,
                                              .min_rank = 2,
                                              .min_size = training ? 2 : 1,
                                              .domain = training ? kSmall : Domain{}});
  const Sizes channels{input.shape()[1]};
  pick_affine(call, input.dtype(), channels);
  call.set("momentum", 0.1);
  if (training) return pick_eps(call);
  call.weight("running_mean", input.dtype(), channels);
  call.weight("running_var", input.dtype(), channels, {.low = 0.25, .high = 16});
  call.usually("eps", 1e-5, {1e-3, 0.1});
}

// Batch normalization of one sample whose channels are those of all the samples.
Value instance_norm(const Arguments& args) {
  const TensorType& input = args.type("input");
  require_rank(input, 2, SIZE_MAX, "input");
  require_per_channel(args, input.sizes[1]);
  const bool measures = args.flag("use_input_stats");

  Sizes folded = input.sizes;
  folded[1] *= std::exchange(folded[0], 1);
  const Value packed = args.call("aten.contiguous.default", {args["input"]});
  std::vector<Value> operands{args.call("aten.view.default", {packed, folded})};
  for (const char* name : {"weight", "bias", "running_mean", "running_var"}) {
    operands.push_back(args.has(name)
                           ? args.call("aten.repeat.default", {args[name], Sizes{input.sizes[0]}})
                           : Value());
  }
  operands.insert(operands.end(), {measures, args["momentum"], args["eps"], false});
  const Value result = args.call("aten.batch_norm.default", operands);
  for (const size_t running : {3U, 4U}) {
    if (!measures || !args.is_running() || args.at(running).is_none()) continue;
    const Value by_sample =
        args.call("aten.view.default", {operands[running], Sizes{input.sizes[0], input.sizes[1]}});
    args.at(running).as<Tensor>().copy_from(
        args.call("aten.mean.dim", {by_sample, 0}).as<Tensor>());
  }
  return args.call("aten.view.default", {result, input.sizes});
}

}  // namespace

void add_batch_norms(OperatorRegistry& registry) {
  const auto schema = [](const std::string& running, const std::string& settings) {
    const std::string statistics =
        running.empty() ? "" : "running_mean: " + running + ", running_var: " + running + ", ";
    return "input: Tensor, weight: Tensor?, bias: Tensor?, " + statistics + settings;
  };
  const std::string settings = "training: bool, momentum: float, eps: float";
  const auto add = [&](const std::string& name, std::string parameters, const std::string& out,
                       Pick pick) {
    registry.add(
        {.name = "aten." + name,
         .schema = std::move(parameters),
         .traits = name.starts_with('_') ? Trait::Core : Trait::None,
         .infer = [](const Arguments& args) { return Value::tuple(batch_norm_types(args)); },
         .kernel = batch_norm,
         .pick = std::move(pick),
         .out = out.empty() ? "" : "aten." + out});
  };
  const std::string legit = "_native_batch_norm_legit";
  const std::string outs = "(out, save_mean, save_invstd)";
  add(legit + "_no_training.default", schema("Tensor", "momentum: float, eps: float"),
      legit + "_no_training.out(out0, out1, out2)",
      picking([](Picked& call) { pick_batch_norm(call, false); }));
  add(legit + ".no_stats", schema("", settings), legit + ".no_stats_out" + outs,
      picking([](Picked& call) {
        pick_batch_norm(call, true);
        call.set("training", true);
      }));
  add(legit + ".default", schema("Tensor!", settings), "", nullptr);
  add("native_batch_norm.default", schema("Tensor?", settings), "native_batch_norm.out" + outs,
      nullptr);
  registry.add({.name = "aten." + legit + "_functional.default",
                .schema = schema("Tensor", settings),
                .traits = Trait::Core,
                .infer =
                    [](const Arguments& args) {
                      std::vector<Value> types = batch_norm_types(args);
                      for (const char* name : {"running_mean", "running_var"})
                        types.emplace_back(type_like(args.type(name), args.type(name).dtype));
                      return Value::tuple(std::move(types));
                    },
                .kernel = batch_norm});
  registry.add({.name = "aten.batch_norm.default",
                .schema = schema("Tensor?", settings + ", cudnn_enabled: bool"),
                .infer = [](const Arguments& args) { return batch_norm_types(args).front(); },
                .kernel = batch_norm,
                .pick = picking([](Picked& call) {
                  pick_batch_norm(call, false);
                  call.set("training", false);
                  call.set("cudnn_enabled", false);
                })});
  add_composite(
      registry,
      {.name = "aten.instance_norm.default",
       .schema = schema("Tensor?",
                        "use_input_stats: bool, momentum: float, eps: float, cudnn_enabled: bool")},
      instance_norm);
}

}  // namespace fxsmith::math

// Tensors whose values follow from their positions.
#include <cmath>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

bool is_whole_number(const Value& number) {
  if (number.is_tensor()) return is_discrete(number.type().dtype);
  return number.is<int64_t>() || number.is<bool>() || number.is<SymInt>();
}

bool has_whole_bounds(const Arguments& args) {
  for (const char* name : {"start", "end", "step"}) {
    if (args.has(name) && !is_whole_number(args[name])) return false;
  }
  return true;
}

SymInt size_or(const Arguments& args, const char* name, int64_t absent) {
  return args.has(name) ? args.size(name) : absent;
}

double real_or(const Arguments& args, const char* name, double absent) {
  return args.has(name) ? args.real(name) : absent;
}

SymInt arange_length(const Arguments& args) {
  constexpr std::string_view kWrongWay = "the step does not lead from the start to the end";
  if (has_whole_bounds(args)) {
    const SymInt step = size_or(args, "step", 1);
    require(step != 0, kWrongWay);
    const int64_t sign = known_less(step, 0) ? -1 : 1;
    const SymInt span = (args.size("end") - size_or(args, "start", 0)) * sign;
    require(!known_less(span, 0), kWrongWay);
    return floor_div(span + (step * sign) - 1, step * sign);
  }
  const double steps = (args.real("end") - real_or(args, "start", 0)) / real_or(args, "step", 1);
  require(steps >= 0 && steps < 0x1p62, kWrongWay);
  return static_cast<int64_t>(std::ceil(steps));
}

Value infer_arange(const Arguments& args) {
  return new_type(args, has_whole_bounds(args) ? DType::I64 : DType::F32, {arange_length(args)});
}

void arange(const Arguments& args, Results results) {
  const Tensor& result = results[0];
  require(result.dtype() != DType::Bool, "there is no range of booleans");
  if (has_whole_bounds(args)) {
    result.assign(progression(result.numel(), size_or(args, "step", 1).value(),
                              size_or(args, "start", 0).value()));
    return;
  }
  const auto rounded = [&](double bound) {
    return is_discrete(result.dtype()) ? std::trunc(bound) : bound;
  };
  const double start = rounded(real_or(args, "start", 0));
  const double step = rounded(real_or(args, "step", 1));
  std::vector<double> values(static_cast<size_t>(result.numel()));
  for (size_t i = 0; i < values.size(); ++i) values[i] = start + (step * static_cast<double>(i));
  result.assign(values);
}

// The second half counts back from the end, so that both ends are exact.
void linspace(const Arguments& args, Results results) {
  const auto bound = [&](const char* name) {
    return is_discrete(results[0].dtype()) ? std::trunc(args.real(name)) : args.real(name);
  };
  std::vector<double> values(static_cast<size_t>(results[0].numel()), bound("start"));
  const double step = (bound("end") - bound("start")) / (static_cast<double>(values.size()) - 1);
  for (size_t i = 1; i < values.size(); ++i) {
    values[i] = i < values.size() / 2
                    ? values[0] + (step * static_cast<double>(i))
                    : bound("end") - (step * static_cast<double>(values.size() - 1 - i));
  }
  results[0].assign(values);
}

Value infer_eye(const Arguments& args) {
  return new_type(args, DType::F32, {args.size("n"), args.size(args.has("m") ? "m" : "n")});
}

void eye(const Arguments& args, Results results) {
  fill_with(args.call("aten.diagonal.default", {results[0]}).as<Tensor>(), 1);
}

// `bounds` counts the parameters: the end; the start too; the step too.
Pick pick_arange(int bounds) {
  return [bounds](Picker& picker) {
    NamedValues args{{"device", Device{}}, {"pin_memory", false}};
    const int64_t start = bounds > 1 && picker.unusual() ? picker.choices().between(-3, 3) : 0;
    const int64_t step = bounds > 2 && picker.unusual() ? picker.choices().one_of({2, -1, 3}) : 1;
    const bool follows = start == 0 && step == 1 && picker.choices().chance(0.5);
    const SymInt length = follows ? any_operand(picker, 1).type.sizes.front() : picker.extent(0);
    const bool fractional = !follows && picker.unusual();
    const auto spelt = [&](const SymInt& bound) {
      const double scale = bounds > 2 ? 0.25 : 1;
      return fractional ? Value(static_cast<double>(bound.value()) * scale)
                        : picker.size_argument(bound);
    };
    args.push_back({"end", spelt((length * step) + start)});
    if (bounds > 1) args.push_back({"start", spelt(start)});
    if (step != 1 || (bounds > 2 && fractional)) args.push_back({"step", spelt(step)});
    if (picker.choices().chance(0.5)) {
      const DTypeSet whole{DType::I32, DType::I64};
      args.push_back({"dtype", picker.dtype(fractional ? kFloats : kWideFloats | whole)});
    }
    return args;
  };
}

}  // namespace

void add_ranges(OperatorRegistry& registry) {
  const std::string options = ", " + tensor_options();
  registry.add({.name = "aten.arange.start_step",
                .schema = "start: Scalar, end: Scalar, step: Scalar = 1" + options,
                .traits = Trait::Core,
                .infer = infer_arange,
                .kernel = arange,
                .pick = pick_arange(3),
                .out = "aten.arange.start_out"});
  registry.add({.name = "aten.arange.start",
                .schema = "start: Scalar, end: Scalar" + options,
                .infer = infer_arange,
                .kernel = arange,
                .pick = pick_arange(2),
                .out = "aten.arange.start_out"});
  registry.add(with_out({.name = "aten.arange.default",
                         .schema = "end: Scalar" + options,
                         .infer = infer_arange,
                         .kernel = arange,
                         .pick = pick_arange(1)}));
  registry.add(with_out(
      {.name = "aten.linspace.default",
       .schema = "start: Scalar, end: Scalar, steps: int" + options,
       .infer =
           [](const Arguments& args) { return new_type(args, DType::F32, {args.size("steps")}); },
       .kernel = linspace}));
  registry.add(with_out({.name = "aten.eye.default",
                         .schema = "n: int" + options,
                         .traits = Trait::Exact,
                         .infer = infer_eye,
                         .kernel = eye}));
  registry.add(with_out({.name = "aten.eye.m",
                         .schema = "n: int, m: int" + options,
                         .traits = Trait::Exact,
                         .infer = infer_eye,
                         .kernel = eye}));
}

}  // namespace fxsmith::structure

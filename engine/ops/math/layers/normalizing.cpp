#include "engine/ops/math/layers/normalizing.h"

namespace fxsmith::math {

Statistics Statistics::of(Lanes<double>& lanes) {
  Statistics measured;
  for (size_t lane = 0; lane < lanes.count(); ++lane) {
    const Moments moments(lanes[lane]);
    measured.means.push_back(lanes.length() == 0 ? 0 : moments.mean);
    measured.variances.push_back(moments.squared_deviations / static_cast<double>(lanes.length()));
  }
  return measured;
}

std::vector<double> Statistics::inverse_deviations(double eps) const {
  std::vector<double> inverses = variances;
  for (double& value : inverses) value = 1 / std::sqrt(value + eps);
  return inverses;
}

void normalize(const Arguments& args, Lanes<double>& lanes, const Statistics& statistics,
               double eps, const std::function<size_t(size_t, size_t)>& channel) {
  const auto parameter = [&](const char* name) {
    return args.has(name) ? args.tensor(name).elements<double>() : std::vector<double>{};
  };
  const std::vector<double> weight = parameter("weight");
  const std::vector<double> bias = parameter("bias");
  const std::vector<double> inverses = statistics.inverse_deviations(eps);
  lanes.for_each([&](std::span<double> lane, size_t number) {
    for (size_t i = 0; i < lane.size(); ++i) {
      const size_t entry = channel(number, i);
      lane[i] = (lane[i] - statistics.means[number]) * inverses[number];
      if (!weight.empty()) lane[i] *= weight[entry];
      if (!bias.empty()) lane[i] += bias[entry];
    }
  });
}

void store_statistics(const Statistics& statistics, double eps, Results results) {
  if (results.size() < 3 || results[1].numel() == 0) return;
  results[1].assign(statistics.means);
  results[2].assign(statistics.inverse_deviations(eps));
}

void require_per_channel(const Arguments& args, const SymInt& channels) {
  for (const std::string name : {"weight", "bias", "running_mean", "running_var"}) {
    if (args.has(name)) require_size(args.type(name).numel(), channels, "the length of " + name);
  }
}

void pick_affine(Picked& call, DType dtype, const Sizes& sizes) {
  call.optional_weight("weight", dtype, sizes);
  call.optional_weight("bias", dtype, sizes);
}

// With the customary 1e-5, a lane of nearly equal values would magnify rounding errors 300 times.
void pick_eps(Picked& call) { call.usually("eps", 0.01, {0.1, 1.0}); }

}  // namespace fxsmith::math

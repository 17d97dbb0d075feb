#include "engine/trial/distributions.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/ir/errors.h"
#include "engine/trial/elements.h"
#include "engine/trial/rounding.h"

namespace fxsmith {
namespace {

// A first look settles what is plainly right or plainly fixed.
constexpr size_t kFirstSeeds = 16;
constexpr size_t kAllSeeds = 64;
// Of 64 runs each. Equal distributions are so far apart less than once in 10^8 times.
constexpr size_t kRunsApart = 36;
constexpr size_t kRunsApartAtFirst = 8;

// `summary_of` in standalone/draws.py knows them by these names.
NameMap<double> summaries_of(const Value& value) {
  const std::vector<Complex> numbers = numbers_in(value);
  if (numbers.empty()) return {};
  const auto mean_of = [&](const auto& measure) {
    double sum = 0;
    for (const Complex number : numbers) sum += measure(number.real());
    return sum / static_cast<double>(numbers.size());
  };
  const double mean = mean_of([](double x) { return x; });
  return {{"first element", numbers.front().real()},
          {"mean", mean},
          {"share of zeros", mean_of([](double x) { return x == 0 ? 1.0 : 0.0; })},
          {"spread", mean_of([&](double x) { return std::abs(x - mean); })}};
}

// In how many runs `left` differs from `right` of the run that comes `lag` later.
size_t count_differences(const std::vector<Observation>& runs, const Place& left,
                         const Place& right, size_t lag) {
  size_t count = 0;
  for (size_t i = 0; i < runs.size(); ++i) {
    const Observation& other = runs[(i + lag) % runs.size()];
    if (!runs[i].contains(left) || !other.contains(right) ||
        !has_same_bits(runs[i].at(left).value, other.at(right).value)) {
      ++count;
    }
  }
  return count;
}

std::optional<WrongDraws> lost_chance(const Draws& draws, const std::set<Place>& places) {
  const size_t seeds = draws.before.size();
  // What differs in so many runs is all but certain to differ in some of as many more.
  const size_t often = seeds == kAllSeeds ? seeds / 3 : seeds - 1;
  const auto lost = [&](const Place& left, const Place& right, size_t lag) {
    return count_differences(draws.after, left, right, lag) == 0 &&
           count_differences(draws.before, left, right, lag) >= often;
  };
  for (auto place = places.begin(); place != places.end(); ++place) {
    if (lost(*place, *place, 1)) {
      return WrongDraws{
          *place, fmt::format("to vary with the seed, found it the same in {} runs", seeds), seeds};
    }
    for (auto earlier = places.begin(); earlier != place; ++earlier) {
      if (!lost(*earlier, *place, 0)) continue;
      return WrongDraws{
          .place = *place,
          .text = fmt::format("and {} to be separate draws, found them equal in {} runs",
                              earlier->str(), seeds),
          .seeds = seeds,
          .tied_to = *earlier};
    }
  }
  return std::nullopt;
}

struct Sample {
  NameMap<std::vector<double>> summaries;
  double slack = 0;  // What rounding can do to a summary.
};

Sample sample_of(const std::vector<Observation>& runs, const Place& place) {
  Sample sample;
  for (const Observation& run : runs) {
    const auto seen = run.find(place);
    if (seen == run.end()) continue;
    const Value& value = seen->second.value;
    const double unit = value.is_tensor() ? 8 * epsilon(value.type().dtype) : 0;
    for (const auto& [name, summary] : summaries_of(value)) {
      sample.summaries[name].push_back(summary);
      if (std::isfinite(summary))
        sample.slack = std::max(sample.slack, std::max(unit, 1e-5) * std::abs(summary));
    }
  }
  return sample;
}

std::optional<WrongDraws> moved_distribution(const Draws& draws, const Place& place,
                                             size_t runs_apart) {
  const Sample before = sample_of(draws.before, place);
  Sample after = sample_of(draws.after, place);
  const auto at_most = [](const std::vector<double>& values, double bound) {
    return static_cast<size_t>(std::ranges::count_if(values, [&](double x) { return x <= bound; }));
  };
  for (const auto& [name, was] : before.summaries) {
    const std::vector<double>& is = after.summaries[name];
    if (was.size() != draws.before.size() || is.size() != was.size()) continue;
    for (const auto& [low, high] : {std::pair(&was, &is), std::pair(&is, &was)}) {
      for (const double value : *low) {
        if (!std::isfinite(value) ||
            at_most(*low, value) < at_most(*high, value + (2 * before.slack)) + runs_apart) {
          continue;
        }
        const double threshold = value + before.slack;
        return WrongDraws{
            place,
            fmt::format("to keep its distribution, found its {} at most {:.4g} in {} of {} runs, "
                        "and not in {}",
                        name, threshold, at_most(is, threshold), is.size(),
                        at_most(was, threshold)),
            was.size(), name, threshold};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Draws compare_draws(const Runnable& before, const Runnable& after, const RunPlan& plan,
                    const std::set<Place>& places) {
  Draws draws;
  RunPlan seeded = plan;
  for (const size_t seeds : {kFirstSeeds, kAllSeeds}) {
    while (draws.before.size() < seeds) {
      seeded.seed = draws.before.size() + 1;
      for (const auto& [side, runs] : {std::pair(&before, &draws.before), {&after, &draws.after}}) {
        Execution execution = side->run(seeded);
        if (execution.ending != Execution::Ending::Ran)
          throw Unsupported("it fails for some random numbers: " + execution.reason);
        runs->push_back(std::move(execution.seen));
      }
    }
    draws.wrong = lost_chance(draws, places);
    if (draws.wrong) break;
    const bool is_first_look = seeds == kFirstSeeds;
    bool is_in_doubt = false;
    for (const Place& place : places) {
      if (draws.wrong) break;
      draws.wrong =
          moved_distribution(draws, place, is_first_look ? kRunsApartAtFirst : kRunsApart);
      for (const Place& other : places) {
        const size_t lag = other == place ? 1 : 0;
        is_in_doubt = is_in_doubt || (count_differences(draws.after, place, other, lag) == 0 &&
                                      count_differences(draws.before, place, other, lag) > 0);
      }
    }
    if (!draws.wrong && !is_in_doubt) break;
  }
  return draws;
}

}  // namespace fxsmith

// The one source of choices for generators and mutators. The engine only declares it; a seed or
// RapidCheck stands behind it. Every sequence of choices must give a valid result, and 0 should
// always be the simplest choice, because that is what shrinking tends to.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace fxsmith {

class Choices {
 public:
  virtual ~Choices() = default;
  // In [0, count). `count` is at least 1.
  virtual uint64_t below(uint64_t count) = 0;

  size_t index(size_t count) { return static_cast<size_t>(below(count)); }
  // In [low, high].
  int64_t between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(below(static_cast<uint64_t>(high - low) + 1));
  }
  // Choice 0 gives false, unless the probability is 1.
  bool chance(double probability) {
    return static_cast<double>(below(kGrain)) >= (1 - probability) * kGrain;
  }
  template <class T>
  T one_of(std::initializer_list<T> options) {
    return options.begin()[index(options.size())];
  }
  template <class T>
  T one_of(const std::vector<T>& options) {
    return options[index(options.size())];
  }
  // An index, with odds in proportion to the weights. At least one must be positive.
  size_t weighted(const std::vector<double>& weights) {
    double total = 0;
    for (const double weight : weights) total += weight;
    double left = total * static_cast<double>(below(kGrain)) / kGrain;
    for (size_t i = 0; i + 1 < weights.size(); ++i) {
      left -= weights[i];
      if (left < 0) return i;
    }
    return weights.size() - 1;
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (size_t i = 0; i + 1 < items.size(); ++i) {
      std::swap(items[i], items[i + index(items.size() - i)]);
    }
  }

 private:
  static constexpr uint64_t kGrain = 1U << 16U;
};

}  // namespace fxsmith

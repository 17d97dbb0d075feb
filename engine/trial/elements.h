// Compares one result with another, element by element. Each excuse covers the elements that it
// reaches and no others. A finding's script repeats the verdict with `values_differ`, which
// comparison_vectors.yaml holds to the same answers.
#pragma once

#include <optional>
#include <vector>

#include "engine/ir/value.h"

namespace fxsmith {

struct ElementCount {
  size_t compared = 0;
  size_t all = 0;

  ElementCount& operator+=(const ElementCount& other) {
    compared += other.compared;
    all += other.all;
    return *this;
  }
};

struct WrongElements {
  std::string text;  // Follows "expected output 0 ".
  double error = 0;  // The largest. Infinite where a number has become NaN or infinite, or back.
  // A test that shows it: the elements differ by more than `allowed`, or `element` does if it is
  // given. With `drifts`, `allowed` is a share by which the whole result has been scaled.
  double allowed = 0;
  std::optional<size_t> element;
  bool drifts = false;
};

// What is weighed beside the spread of noisy runs.
struct Leeway {
  double tolerance = 0;  // A share of the largest magnitude.
  // How many calls round, before and after. Each may scale its result by half a unit.
  size_t roundings_before = 0;
  size_t roundings_after = 0;
};

// For tensors of one shape, or two numbers.
class ElementComparison {
 public:
  ElementComparison(const Value& expected, const Value& actual, const Leeway& leeway);

  // What a noisy run gave in place of `expected`. Another shape excuses all.
  void admit(const Value& noisy, bool is_one_way);
  // The same for a noisy run of the second program.
  void admit_beside_actual(const Value& noisy);
  // What another seed gave before and after. Elements that vary with it are left to `chance.h`.
  void admit_draws(const Value& expected, const Value& actual);

  std::optional<WrongElements> wrong() const;
  // Whether so little is wrong that more noisy runs may yet explain it.
  bool is_marginal() const;
  ElementCount count() const;
  double largest_gap() const;

 private:
  void widen(const std::vector<double>& moves);
  double allowed(size_t part) const;
  bool may_overflow(size_t part) const;
  bool is_wrong(size_t part) const { return gaps_[part] > allowed(part) && !may_overflow(part); }
  std::optional<WrongElements> wrong_scale() const;
  double scale_against(const std::vector<double>& others) const;

  Value expected_;
  Value actual_;
  Leeway leeway_;
  size_t parts_in_element_;  // A complex number has two.
  std::vector<double> was_;
  std::vector<double> is_;
  std::vector<double> gaps_;
  std::vector<double> moved_;
  bool is_drawn_ = false;
  double largest_ = 0;
  double overflow_ = 0;
  double explained_scale_ = 0;
};

// Or a count or a flag. Integers of 8 and 16 bits are taken for quantised values.
bool is_index(const Value& value);
// Zero for two NaNs or two equal infinities, and infinite where only one is not finite.
double gap_between(double left, double right);
// Whether they are the same without a look at single elements.
bool has_same_bits(const Value& left, const Value& right);
// Of a result that is the same in both programs. A NaN shows nothing.
ElementCount count_elements(const Value& value);

}  // namespace fxsmith

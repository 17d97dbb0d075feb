#include "engine/checks/rounding.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// Runs come in pairs with opposite noise, so that a value on a threshold falls on both sides.
// In the first pair all errors point one way, since errors of random sign may cancel.
constexpr uint64_t kNoisyPairs = 6;
constexpr double kNoiseInEpsilons = 2;

bool is_finite_number(Complex number) {
  return std::isfinite(number.real()) && std::isfinite(number.imag());
}

// These round correctly, so every implementation gives the same bits for the same operand.
bool only_converts(const Operator& op) {
  if (op.base != nullptr) return only_converts(*op.base);
  const std::string_view packet = std::string_view(op.name).substr(0, op.name.rfind('.'));
  return packet == "aten._to_copy" || packet == "aten.to" || packet == "aten.copy" ||
         packet == "aten.type_as" || packet == "dim_order_ops._to_dim_order_copy";
}

double coarsest_epsilon(const Value& value) {
  double coarsest = 0;
  for_each_leaf(value, [&](const Value& leaf) {
    if (leaf.is_tensor()) coarsest = std::max(coarsest, epsilon(leaf.type().dtype));
  });
  return coarsest;
}

// Moves each rounded result as the interpreter produces it.
class Noise {
 public:
  Noise(uint64_t run, double least_error, double subgraph_error)
      : stream_(run / 2),
        sign_(run % 2 == 0 ? 1 : -1),
        one_way_(run < 2),
        least_error_(least_error),
        subgraph_error_(subgraph_error) {}

  bool has_moved() const { return has_moved_; }

  void disturb(const Node& node, const Value& result) {
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    const Operands operands = operands_of(node);
    Trace trace{.noisy = operands.noisy};
    for_each_leaf(result, [&](const Value& leaf) {
      const Tensor* tensor = leaf.get_if<Tensor>();
      if (tensor == nullptr || tensor->is_fake()) return;
      std::vector<Complex> numbers = tensor->elements<Complex>();
      trace.magnitude = std::max(trace.magnitude, largest_finite_magnitude(numbers));
      trace.elements = std::max(trace.elements, tensor->numel());
      if (is_discrete(tensor->dtype()) || op == nullptr) return;
      // What is not the call's own memory must stay as it is for its other readers.
      const bool borrowed = !op->writes_argument() &&
                            std::ranges::count(operands.storages, tensor->storage().get()) > 0;
      if (borrowed || !rounds(*op, operands)) return;
      // A sum's error follows its terms, however small the sum is.
      const bool accumulates = operands.tensors > 1 || operands.elements > tensor->numel();
      const double floor = std::max(trace.magnitude, accumulates ? operands.magnitude : 0);
      const double error = std::max({epsilon(tensor->dtype()), least_error_,
                                     op->has(Trait::HigherOrder) ? subgraph_error_ : 0});
      move(numbers, floor, kNoiseInEpsilons * error, is_complex(tensor->dtype()));
      tensor->assign(numbers);
      has_moved_ = trace.noisy = true;
    });
    for_each_leaf(result, [&](const Value& leaf) {
      if (leaf.is<Tensor>()) trace.storages.push_back(leaf.as<Tensor>().storage());
    });
    traces_[node.name] = std::move(trace);
  }

 private:
  struct Trace {
    bool noisy = false;
    double magnitude = 0;
    int64_t elements = 0;
    std::vector<std::weak_ptr<Storage>> storages;
  };
  struct Operands {
    bool noisy = false;
    double magnitude = 0;
    int64_t elements = 0;
    size_t tensors = 0;
    std::vector<const Storage*> storages;
  };

  Operands operands_of(const Node& node) {
    Operands operands;
    for_each_use(node, [&](const Value& use) {
      const Trace& trace = traces_[*use.node_name()];
      operands.noisy = operands.noisy || trace.noisy;
      operands.magnitude = std::max(operands.magnitude, trace.magnitude);
      operands.elements = std::max(operands.elements, trace.elements);
      operands.tensors += trace.storages.size();
      for (const auto& storage : trace.storages) operands.storages.push_back(storage.lock().get());
    });
    return operands;
  }

  bool rounds(const Operator& op, const Operands& operands) const {
    if (op.has(Trait::View | Trait::Undefined)) return false;
    if (least_error_ > 0) return true;
    return only_converts(op) ? operands.noisy : !op.has(Trait::Exact);
  }

  void move(std::vector<Complex>& numbers, double floor, double share, bool both_parts) {
    const auto draw = [&](double part) {
      const bool upwards = one_way_ ? part >= 0 : stream_.next() % 2 == 0;
      return (upwards ? sign_ : -sign_) * (stream_.unit() + 0.5);
    };
    for (Complex& number : numbers) {
      if (!is_finite_number(number)) continue;
      const double step = share * std::max(std::abs(number), floor);
      number += Complex{step * draw(number.real()), both_parts ? step * draw(number.imag()) : 0};
    }
  }

  NumberStream stream_;
  double sign_;
  bool one_way_;
  double least_error_;
  double subgraph_error_;
  bool has_moved_ = false;
  std::unordered_map<std::string_view, Trace> traces_;
};

// The interpreter shows no node of a subgraph, so the call that runs one rounds for all of them.
double error_within_subgraphs(const Program& program) {
  double error = 0;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    if (prefix.empty()) return;
    double total = 0;
    for (const Node& node : graph.nodes) total += coarsest_epsilon(node.meta.val.value_or(Value()));
    error = std::max(error, total);
  });
  return error;
}

void widen_spread(RoundingSpread& spread, const Observation& expected, const Observation& noisy) {
  for (const auto& [place, seen] : expected) {
    const Value& other = noisy.at(place).value;
    if (seen.value == other) continue;
    if (other.is_tensor() && seen.value.type().sizes != other.type().sizes) {
      spread.reshaped.insert(place);
      continue;
    }
    const std::vector<Complex> was = numbers_in(seen.value);
    const std::vector<Complex> is = numbers_in(other);
    std::vector<double>& distances = spread.distances[place];
    distances.resize(was.size());
    for (size_t i = 0; i < was.size() && i < is.size(); ++i) {
      distances[i] = std::max(distances[i], distance_between(was[i], is[i]));
    }
  }
}

}  // namespace

double RoundingSpread::distance(const Place& place, size_t element) const {
  const auto found = distances.find(place);
  return found == distances.end() ? 0 : found->second[element];
}

RoundingSpread measure_rounding(const Program& program, const RunPlan& plan,
                                const Observation& expected, double least_error) {
  const double subgraph_error = error_within_subgraphs(program);
  RoundingSpread spread;
  for (uint64_t run = 0; run < 2 * kNoisyPairs; ++run) {
    Noise noise(run, least_error, subgraph_error);
    try {
      widen_spread(spread, expected,
                   observe(program, plan, 0, [&](const Node& node, const Value& result) {
                     noise.disturb(node, result);
                   }));
    } catch (const InvalidCall&) {
      // The noise tripped an assertion or an index. The other runs still count.
      spread.rounds = true;
    }
    spread.rounds = spread.rounds || noise.has_moved();
    if (!spread.rounds) break;
  }
  return spread;
}

std::vector<Complex> numbers_in(const Value& value) {
  if (const auto* tensor = value.get_if<Tensor>()) return tensor->elements<Complex>();
  return value.is_number() ? std::vector{value.complex()} : std::vector<Complex>{};
}

double distance_between(Complex left, Complex right) {
  const auto along = [](double a, double b) {
    if (a == b || (std::isnan(a) && std::isnan(b))) return 0.0;
    return std::isfinite(a) && std::isfinite(b) ? std::abs(a - b) : HUGE_VAL;
  };
  return std::max(along(left.real(), right.real()), along(left.imag(), right.imag()));
}

double largest_finite_magnitude(const std::vector<Complex>& numbers) {
  double largest = 0;
  for (const Complex number : numbers) {
    if (is_finite_number(number)) largest = std::max(largest, std::abs(number));
  }
  return largest;
}

}  // namespace fxsmith

// The reference interpreter as an executor.
#include <cstring>

#include "engine/ir/errors.h"
#include "engine/trial/executor.h"
#include "engine/trial/interpreter_noise.h"

namespace fxsmith {
namespace {

// Of a tensor and a copy of it with its whole storage.
bool holds_same_bytes(const Value& left, const Value& right) {
  if (!left.is<Tensor>() || left.as<Tensor>().is_fake()) return true;
  const std::span<const std::byte> was = left.as<Tensor>().storage()->bytes();
  const std::span<const std::byte> is = right.as<Tensor>().storage()->bytes();
  return was.empty() || std::memcmp(was.data(), is.data(), was.size()) == 0;
}

class InterpretedSeries {
 public:
  InterpretedSeries(const Program& program, const RunPlan& plan)
      : program_(program), plan_(plan), instance_(program, plan.seed) {
    if (plan.noise != nullptr) add_noise(instance_.interpreter(), *plan.noise);
    if (plan.has_effects) state_ = instance_.state();
  }

  Execution run(const Interpreter::Observer& observer) {
    const int least = plan_.has_effects ? plan_.least_calls : 1;
    while (result_.calls < least) call(observer);
    try {
      while (result_.calls < plan_.most_calls && !result_.settled) call(observer);
    } catch (const InvalidCall&) {  // NOLINT(bugprone-empty-catch): its cache is full, say.
    }
    result_.drew = instance_.interpreter().has_drawn();
    return std::move(result_);
  }

 private:
  using Kind = Place::Kind;

  void call(const Interpreter::Observer& observer) {
    std::vector<Value> inputs = plan_.inputs;
    if (plan_.has_effects) {
      TensorCopier fresh;
      for (Value& input : inputs) fresh.copy_within(input);
    }
    std::vector<Value> outputs = instance_.call(inputs, observer);
    const int call = result_.calls++;
    // The next call may write to what this one gave.
    TensorCopier snapshot;
    for (size_t i = 0; i < outputs.size(); ++i) {
      if (plan_.has_effects) snapshot.copy_within(outputs[i]);
      result_.seen.emplace(Place{call, Kind::Output, i}, Seen{std::move(outputs[i])});
    }
    if (!plan_.has_effects) return;
    for (size_t i = 0; i < inputs.size(); ++i) {
      keep({call, Kind::Input, i}, {inputs[i], !holds_same_bytes(plan_.inputs[i], inputs[i])});
    }
    result_.settled = true;
    for (const auto& [name, tensor] : state_) {
      const Place place{call, Kind::State, 0, name};
      const Value& first = *first_content(place, program_, plan_);
      const auto last = result_.seen.find({call - 1, Kind::State, 0, name});
      if (!holds_same_bytes(last != result_.seen.end() ? last->second.value : first, tensor))
        result_.settled = false;
      keep(place,
           holds_same_bytes(first, tensor) ? Seen{first, false} : Seen{snapshot.copy(tensor)});
    }
  }

  void keep(const Place& place, Seen seen) {
    if (seen.changed || place.call < 2) result_.seen.emplace(place, std::move(seen));
  }

  const Program& program_;
  const RunPlan& plan_;
  Instance instance_;
  NameMap<Tensor> state_;
  Execution result_;
};

class ReferenceExecutor final : public Executor {
 public:
  using Executor::run;

  Execution run(const Program& program, const RunPlan& plan) override try {
    if (plan.taps.empty()) return InterpretedSeries(program, plan).run(nullptr);
    const std::set<std::string> taps(plan.taps.begin(), plan.taps.end());
    Execution execution;
    InterpretedSeries(program, plan.with_calls(1)).run([&](const Node& node, Value value) {
      if (!taps.contains(node.name)) return;
      TensorCopier().copy_within(value);
      execution.tapped.emplace(node.name, std::move(value));
    });
    return execution;
  } catch (const InvalidCall& error) {
    return {.ending = Execution::Ending::Failed, .reason = error.what()};
  }

  int64_t affordable_elements() const override { return 1024; }
};

}  // namespace

Executor& reference_executor() {
  static ReferenceExecutor executor;
  return executor;
}

Observation observe(const Program& program, const RunPlan& plan, uint64_t random_seed,
                    const Interpreter::Observer& observer) {
  RunPlan seeded = plan.with_calls(plan.least_calls);
  seeded.seed = random_seed;
  return InterpretedSeries(program, seeded).run(observer).seen;
}

}  // namespace fxsmith

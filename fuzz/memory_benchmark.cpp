// How the `memory` rules and the planner grow with the number of instructions. `time/item` and
// `bytes/item` stay level where growth is linear.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <fstream>

#include "engine/checks/check.h"
#include "engine/formats/pte.h"
#include "engine/passes/graph_builder.h"
#include "engine/passes/plan_memory.h"
#include "pte_generated.h"

// tcmalloc's, which the builds with sanitizers lack.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void MallocExtension_ReleaseFreeMemory();

namespace fxsmith {
namespace {

double status_kilobytes(std::string_view key) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(key)) return std::stod(line.substr(key.size()));
  }
  return 0;
}

void measure_growth(benchmark::State& state, const std::function<bool()>& work) {
  malloc_trim(0);
  if (MallocExtension_ReleaseFreeMemory != nullptr) MallocExtension_ReleaseFreeMemory();
  std::ofstream("/proc/self/clear_refs") << 5;  // Starts the peak anew.
  const double before = status_kilobytes("VmRSS:");
  while (state.KeepRunning()) {
    if (!work()) state.SkipWithError("the plan is not sound");
  }
  const auto items = static_cast<double>(state.range(0));
  using Counter = benchmark::Counter;
  state.counters["time/item"] = {items, Counter::kIsIterationInvariantRate | Counter::kInvert};
  state.counters["bytes/item"] = (status_kilobytes("VmHWM:") - before) * 1024 / items;
}

// Every eighth call is in a branch, and every other result stays alive to the end, so that the
// number of live tensors grows with the method.
std::string long_method(size_t instructions) {
  flatbuffers::FlatBufferBuilder out;
  std::vector<flatbuffers::Offset<pte::Slot>> slots{
      pte::CreateSlot(out, pte::Content::FlagSlot, pte::CreateFlagSlot(out).Union())};
  std::vector<flatbuffers::Offset<pte::Instruction>> code;
  const auto add = [&](pte::Action kind, auto action) {
    code.push_back(pte::CreateInstruction(out, kind, action.Union()));
  };
  const auto tensor = [&](size_t place) {
    const std::vector<int32_t> sizes{4};
    const std::vector<uint8_t> order{0};
    const auto slot = pte::CreateTensorSlotDirect(
        out, 6, &sizes, &order, 0, pte::CreatePlace(out, 1, static_cast<uint32_t>(16 * place)));
    slots.push_back(pte::CreateSlot(out, pte::Content::TensorSlot, slot.Union()));
    return static_cast<int32_t>(slots.size() - 1);
  };
  const auto call = [&](int32_t operand, size_t place) {
    const int32_t result = tensor(place);
    const std::vector<int32_t> arguments{operand, result, result};
    add(pte::Action::Kernel, pte::CreateCallDirect(out, 0, &arguments));
    return result;
  };
  const std::vector<int32_t> inputs{tensor(1)};
  std::vector<int32_t> kept = inputs;
  while (code.size() < instructions) {
    const int32_t passing = call(kept.back(), 0);
    const size_t place = kept.size() + 1;
    kept.push_back(place % 4 == 0 ? tensor(place) : call(passing, place));
    for (const int32_t condition : {passing, 0}) {
      if (place % 4 != 0) break;
      const auto target = static_cast<int32_t>(code.size()) + (condition == 0 ? 3 : 4);
      add(pte::Action::JumpUnless, pte::CreateJumpUnless(out, condition, target));
      add(pte::Action::Move, pte::CreateMove(out, call(passing, place), kept.back()));
    }
  }
  const std::vector chains{pte::CreateChainDirect(out, &code)};
  const std::vector kernels{pte::CreateCalleeDirect(out, "aten::flip")};
  const std::vector<int64_t> arenas{0, static_cast<int64_t>(16 * (kept.size() + 1))};
  const std::vector methods{pte::CreateMethodDirect(out, "forward", &slots, &inputs, &kept, &chains,
                                                    &kernels, nullptr, &arenas)};
  pte::FinishArchiveBuffer(out, pte::CreateArchiveDirect(out, 0, &methods));
  return {reinterpret_cast<const char*>(out.GetBufferPointer()), out.GetSize()};
}

// Each call also reads one from half as far along, and every sixteenth is a `cond`.
Program long_program(size_t calls) {
  const TensorType type = TensorType::contiguous(DType::F32, {4});
  GraphBuilder arm;
  arm.output(arm.call("aten.add.Tensor", {arm.input("a", type), arm.input("b", type)}));
  const GraphRef sum = std::make_shared<Graph>(arm.finish().graph);
  GraphBuilder builder;
  const Value flag = builder.input("flag", TensorType::contiguous(DType::Bool, {}));
  std::vector<Value> values{builder.input("x", type)};
  while (values.size() <= calls) {
    const std::vector<Value> operands{values.back(), values[values.size() / 2]};
    const auto subgraph = [&](const char* name) {
      return builder.constant(name + std::to_string(values.size()), sum);
    };
    values.push_back(
        values.size() % 16 != 0
            ? builder.call("aten.add.Tensor", operands)
            : builder.call(kGetItem, {builder.call("higher_order.cond",
                                                   {flag, subgraph("yes"), subgraph("no"),
                                                    Value::tuple(operands)}),
                                      0}));
  }
  builder.output(values.back());
  return builder.finish();
}

void read_and_check_pte(benchmark::State& state) {
  const std::string bytes = long_method(static_cast<size_t>(state.range(0)));
  measure_growth(state, [&] { return check_pte(parse_pte(bytes)).diagnostics.empty(); });
}

void plan_and_check_program(benchmark::State& state) {
  const Program source = long_program(static_cast<size_t>(state.range(0)));
  measure_growth(state, [&] {
    Program program = source;
    if (!plan_memory(program)) return false;
    const CheckResult result = check_program(program);
    return result.diagnostics.empty() && result.unchecked == 0;
  });
}

BENCHMARK(read_and_check_pte)
    ->Arg(10'000)
    ->Arg(30'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(plan_and_check_program)
    ->Arg(10'000)
    ->Arg(30'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fxsmith

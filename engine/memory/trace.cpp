#include "engine/memory/trace.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/ir/errors.h"
#include "engine/memory/occupancy.h"

namespace fxsmith {
namespace {

constexpr size_t kWorkPerOperand = 256;

struct Holding {
  // Where paths join, the greater wins.
  enum class Status : uint8_t { Held, Unwritten, Lost };
  Status status = Status::Unwritten;
  std::vector<TensorId> sources;  // Those whose bytes it may stand for, sorted.
  TensorId lost = 0;              // Unless it is held: the one to name.
  TensorId culprit = 0;
  PlanTime lost_at = 0;

  bool is_held() const { return status == Status::Held; }
};

Holding join_holdings(const Holding& left, const Holding& right) {
  Holding joined = left.status >= right.status ? left : right;
  joined.sources.clear();
  std::ranges::set_union(left.sources, right.sources, std::back_inserter(joined.sources));
  return joined;
}

bool coincide(const PlannedTensor& left, const PlannedTensor& right) {
  return left.address == right.address && left.element_bytes == right.element_bytes &&
         left.bytes() == right.bytes();
}

class Tracer {
 public:
  explicit Tracer(const Plan& plan)
      : plan_(plan),
        occupancy_(plan.tensors),
        state_(plan.tensors.size()),
        holders_(plan.tensors.size()),
        touches_(plan.tensors.size()) {
    trace_.spans.resize(plan.tensors.size());
    size_t operands = plan.tensors.size();
    for (const PlanStep& step : plan.steps) operands += 1 + step.reads.size() + step.writes.size();
    work_left_ = kWorkPerOperand * operands;
  }

  Trace run() {
    for (TensorId id = 0; id < state_.size(); ++id) release(id);
    for_each_of(PlannedTensor::Origin::Constant, &Tracer::fill);
    for_each_of(PlannedTensor::Origin::State, &Tracer::fill);
    for (const TensorId input : plan_.inputs) fill(input);
    follow(0, plan_.steps.size());
    now_ = plan_.steps.size() + 1;
    for_each_of(PlannedTensor::Origin::State, &Tracer::read);
    return std::move(trace_);
  }

 private:
  using Changes = std::map<TensorId, Holding>;
  // The last call that used a tensor.
  struct Touch {
    size_t call = 0;
    bool wrote = false;
  };

  void for_each_of(PlannedTensor::Origin origin, void (Tracer::*action)(TensorId)) {
    for (TensorId id = 0; id < state_.size(); ++id) {
      if (plan_.tensors[id].origin == origin) (this->*action)(id);
    }
  }

  void spend(size_t work) {
    if (work >= work_left_) throw Unsupported("its branches and loops are too deeply entangled");
    work_left_ -= work;
  }

  Holding replace(TensorId id, Holding holding) {
    spend(1 + holding.sources.size());
    for (const TensorId source : holding.sources) {
      if (!holding.is_held() || !plan_.tensors[source].occupies_arena()) continue;
      holders_[source].push_back(id);
      occupancy_.add(source);
    }
    return std::exchange(state_[id], std::move(holding));
  }

  void set(TensorId id, Holding holding) {
    Holding old = replace(id, std::move(holding));
    if (depth_ > 0) journal_.emplace_back(id, std::move(old));
  }

  void report(const Conflict& conflict) {
    if (reported_.emplace(conflict.lost, conflict.culprit).second) {
      trace_.conflicts.push_back(conflict);
    }
  }

  void extend_span(TensorId id) {
    std::optional<Span>& span = trace_.spans[id];
    if (!span) span = Span{now_, now_};
    // What a loop reads from before its start, it reads again in every iteration.
    const auto loop = std::ranges::upper_bound(loops_, span->first, {}, &Span::first);
    span->last = std::max(span->last, loop == loops_.end() ? now_ : loop->last);
  }

  void read(TensorId id) {
    const Holding& holding = state_[id];
    spend(1 + holding.sources.size());
    touches_[id] = {calls_, false};
    for (const TensorId source : holding.sources) extend_span(source);
    if (holding.status == Holding::Status::Lost) {
      report({Conflict::Kind::Overwritten, holding.lost, holding.culprit, holding.lost_at, now_});
    } else if (!holding.is_held() && plan_.tensors[holding.lost].bytes() > 0) {
      report({Conflict::Kind::Unwritten, holding.lost, holding.lost, now_, now_});
    }
  }

  void destroy(TensorId holder, TensorId source, TensorId written, const PlanStep* call) {
    const Holding& holding = state_[holder];
    if (!holding.is_held() || !std::ranges::binary_search(holding.sources, source)) return;
    if (call != nullptr && touches_[holder].call == calls_) {
      const bool harmless = call->pointwise && !touches_[holder].wrote &&
                            coincide(plan_.tensors[source], plan_.tensors[written]);
      if (!harmless) report({Conflict::Kind::Overlap, source, written, now_, now_});
    }
    set(holder, {Holding::Status::Lost, holding.sources, source, written, now_});
  }

  void write(TensorId id, const PlanStep* call) {
    const bool in_place = call != nullptr && call->kind == PlanStep::Kind::Refill;
    if (in_place && state_[id].sources != std::vector{id}) {
      read(id);  // It stands for other bytes, and those must still be its own.
      return;
    }
    if (plan_.tensors[id].occupies_arena() && (call == nullptr || !call->moves_nothing)) {
      for (const TensorId source : occupancy_.take_overlapping(id)) {
        if (source == id && in_place) continue;
        for (const TensorId holder : std::exchange(holders_[source], {})) {
          if (holder != id) destroy(holder, source, id, call);
        }
      }
    }
    set(id, {Holding::Status::Held, {id}});
    touches_[id] = {calls_, true};
    extend_span(id);
  }

  void fill(TensorId id) { write(id, nullptr); }
  void release(TensorId id) { set(id, {Holding::Status::Unwritten, {id}, id}); }

  // What the steps would change. The state is left as it was.
  Changes try_steps(size_t begin, size_t end) {
    const size_t mark = journal_.size();
    ++depth_;
    follow(begin, end);
    --depth_;
    Changes changes;
    for (; journal_.size() > mark; journal_.pop_back()) {
      auto& [id, old] = journal_.back();
      changes.emplace(id, replace(id, std::move(old)));
    }
    return changes;
  }

  void follow_branch(size_t position) {
    const PlanStep& branch = plan_.steps[position];
    Changes first = try_steps(position + 1, branch.middle);
    Changes second = try_steps(branch.middle, branch.end);
    for (const auto& change : second) first.try_emplace(change.first, state_[change.first]);
    for (const auto& [id, holding] : first) {
      set(id, join_holdings(holding, second.try_emplace(id, state_[id]).first->second));
    }
  }

  void follow_loop(size_t position) {
    const size_t end = plan_.steps[position].end;
    loops_.push_back({position + 1, end});
    Changes changes;
    for (bool steady = false; !steady;) {
      steady = true;
      changes = try_steps(position + 1, end);
      for (const auto& [id, holding] : changes) {
        Holding head = join_holdings(state_[id], holding);
        if (!state_[id].is_held() || (head.is_held() && head.sources == state_[id].sources))
          continue;
        set(id, std::move(head));
        steady = false;
      }
    }
    for (auto& [id, holding] : changes) set(id, std::move(holding));
    loops_.pop_back();
  }

  void follow(size_t position, size_t end) {
    while (position < end) {
      const PlanStep& step = plan_.steps[position];
      spend(1);
      now_ = position + 1;
      ++calls_;
      if (step.kind == PlanStep::Kind::Bind) {
        set(step.writes.at(0), state_[step.reads.at(0)]);
      } else if (step.kind == PlanStep::Kind::Release) {
        for (const TensorId id : step.writes) release(id);
      } else {
        for (const TensorId id : step.reads) read(id);
        for (const TensorId id : step.writes) write(id, &step);
      }
      if (step.kind == PlanStep::Kind::Branch) follow_branch(position);
      if (step.kind == PlanStep::Kind::Loop) follow_loop(position);
      position = std::max(position + 1, step.end);
    }
  }

  const Plan& plan_;
  Occupancy occupancy_;
  std::vector<Holding> state_;
  // For each tensor, those that hold a value in its bytes, and some that no longer do.
  std::vector<std::vector<TensorId>> holders_;
  std::vector<Touch> touches_;
  std::vector<std::pair<TensorId, Holding>> journal_;  // What to undo after an arm or a body.
  std::vector<Span> loops_;                            // Those that are open, outermost first.
  std::set<std::pair<TensorId, TensorId>> reported_;
  Trace trace_;
  PlanTime now_ = 0;
  size_t calls_ = 0;
  size_t depth_ = 0;
  size_t work_left_ = 0;
};

}  // namespace

Trace trace_plan(const Plan& plan) { return Tracer(plan).run(); }

}  // namespace fxsmith

#include "generators/triggers/solver.h"

#include <algorithm>

#include "generators/triggers/assignment.h"
#include "generators/triggers/build.h"
#include "generators/triggers/repicking.h"
#include "generators/triggers/terms.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

constexpr size_t kSteps = 120;
constexpr size_t kCostOfRunning = 8;    // In steps.
constexpr size_t kStepsToImprove = 48;  // Once there is a program that meets the goal.
constexpr double kRestart = 0.04;

class Solver {
 public:
  Solver(Trigger trigger, const std::optional<Condition>& goal, const Workshop& shop,
         std::optional<Resize> latest)
      : trigger_(std::move(trigger)), goal_(goal), shop_(shop), latest_(std::move(latest)) {
    if (goal) trigger_.conditions.push_back(*goal);
  }

  std::optional<std::pair<Trigger, Program>> run() {
    const Trigger start = trigger_;
    for (; steps_left_ > 0; --steps_left_) {
      try {
        if (step()) break;
        if (shop_.choices.chance(kRestart)) trigger_ = start;
      } catch (const InvalidCall&) {
        trigger_ = start;
      } catch (const Unsupported&) {
        trigger_ = start;
      }
    }
    return std::move(best_);
  }

 private:
  // Says whether it is solved.
  bool step() {
    if (const std::optional<Obstacle> obstacle = infer_types(trigger_, shop_)) {
      repair(*obstacle);
      return false;
    }
    std::vector<Condition> violated;
    std::ranges::copy_if(trigger_.conditions, std::back_inserter(violated),
                         [&](const Condition& it) { return is_violated(it, trigger_); });
    if ((!goal_ || is_met(*goal_, trigger_)) && violated.size() < fewest_violated_) {
      std::variant<Program, Obstacle> built = build(trigger_, shop_);
      if (const auto* obstacle = std::get_if<Obstacle>(&built)) {
        repair(*obstacle);
        steps_left_ -= std::min(steps_left_ - 1, kCostOfRunning);
        return false;
      }
      fewest_violated_ = violated.size();
      best_.emplace(trigger_, std::get<Program>(std::move(built)));
      steps_left_ = kStepsToImprove;
      if (violated.empty()) return true;
    }
    // The earlier conditions come first, as in the pass: a size is asked for after its rank.
    const Condition& next = violated.empty() ? *goal_
                            : shop_.choices.chance(0.6)
                                ? violated.front()
                                : violated[shop_.choices.index(violated.size())];
    if (std::optional<Resize> resize = move_towards(next, trigger_, shop_)) latest_ = resize;
    return false;
  }

  void repair(const Obstacle& obstacle) {
    Choices& choices = shop_.choices;
    const auto& [kind, name] = obstacle;
    if (kind == Obstacle::Kind::Gaps) return pick_again(trigger_, name, 0, false, shop_);
    if (kind == Obstacle::Kind::Values) {
      if (choices.chance(0.75)) return redraw_behind(name);
    } else if (choices.chance(0.9) && fit_sizes(trigger_, name, latest_, shop_)) {
      return;
    }
    pick_again(trigger_, name, choices.one_of({0.0, 0.0, 0.5, 1.0}), choices.chance(0.75), shop_);
  }

  // A root or a logarithm wants positive values, and an exponential small ones.
  void redraw_behind(const std::string& name) {
    const auto domain = shop_.choices.one_of<Domain>(
        {{}, {.low = 0.25}, {.low = 0.125, .high = 0.875}, {.low = -0.25, .high = 0.25}});
    for (Part& part : trigger_.parts) {
      const bool is_scalar =
          part.tensor && part.tensor->rank() == 0 && part.kind != InputKind::User;
      if (part.tensor && is_floating(part.tensor->dtype()) &&
          trigger_.depends_on(name, part.name) && shop_.choices.chance(is_scalar ? 0.2 : 0.9)) {
        part.tensor = draw_tensor(shop_.choices, shop_.policy, part.tensor->type(), domain);
      }
    }
  }

  Trigger trigger_;
  const std::optional<Condition>& goal_;
  const Workshop& shop_;
  std::optional<Resize> latest_;
  size_t steps_left_ = kSteps;
  size_t fewest_violated_ = SIZE_MAX;
  std::optional<std::pair<Trigger, Program>> best_;
};

}  // namespace

std::optional<Program> solve(Trigger& trigger, const std::optional<Condition>& goal,
                             const Workshop& shop, std::optional<Resize> latest) {
  auto solved = Solver(trigger, goal, shop, std::move(latest)).run();
  if (!solved || solved->second.graph.call_count() == 0) return std::nullopt;
  trigger = std::move(solved->first);
  return std::move(solved->second);
}

}  // namespace fxsmith

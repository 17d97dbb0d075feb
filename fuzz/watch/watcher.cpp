#include "fuzz/watch/watcher.h"

#include <fmt/core.h>

#include <algorithm>

#include "bridge/messages.h"
#include "fuzz/recorded.h"
#include "fuzz/watch/fed_inputs.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr size_t kMethodsKeptForRuns = 4;

StepKind kind_named(const Value& name) {
  static constexpr std::array<std::string_view, 6> kNames{"pass",  "function", "edit",
                                                          "stage", "backend",  "lowering"};
  return static_cast<StepKind>(std::ranges::find(kNames, name.as<std::string>()) - kNames.begin());
}

const std::string& text_in(const Value& event, std::string_view name) {
  return field(event, name).as<std::string>();
}

void add_numbers(const std::vector<Suspect>& suspects, std::vector<int64_t>& numbers) {
  for (const Suspect& suspect : suspects) {
    numbers.push_back(suspect.step.number);
    add_numbers(suspect.inner, numbers);
  }
}

}  // namespace

std::optional<Watcher::Link> Watcher::only_program(const Value& event,
                                                   std::string_view which) const {
  const NamedValues& methods = field(event, which).as<Dict>().entries;
  if (methods.size() != 1) return std::nullopt;
  const Value& number = methods.front().value;
  return Link{number.integer(), parts_.script.program(number).program};
}

bool Watcher::is_inside(StepKind kind) const {
  return std::ranges::any_of(running_, [&](const Running& it) { return it.step.kind == kind; });
}

void Watcher::began(const Value& event) {
  ObservedStep step{.number = field(event, "number").integer(),
                    .kind = kind_named(field(event, "kind")),
                    .name = text_in(event, "name"),
                    .file = text_in(event, "file"),
                    .is_own = field(event, "is_own") == true,
                    .can_be_called = field(event, "can_be_called") == true};
  step.owes_metadata = step.kind == StepKind::Pass && field(event, "has_signature") == true &&
                       !is_inside(StepKind::Backend) && !is_inside(StepKind::Lowering);
  const size_t row = parts_.table.add({.pass = step.name,
                                       .depth = running_.size(),
                                       .changed = true,
                                       .outcome = Outcome::Unchecked,
                                       .reason = "it did not end"});
  running_.push_back({.step = std::move(step),
                      .began = event,
                      .row = row,
                      .explained = only_program(event, "before")});
  const Value& feed = field(event, "feed");
  const SeenProgram whole = parts_.script.program(field(feed, "program"));
  const std::optional<Link>& part = running_.back().explained;
  if (whole.program && part && part->program) {
    feed_.feed(*part->program, {parts_.judge.executor(), *whole.program},
               texts_of(field(feed, "nodes")), texts_of(field(feed, "wanted")));
  }
}

void Watcher::ended(const Value& event) {
  const Clock::time_point start = Clock::now();
  const auto number_of = [](const Running& it) { return it.step.number; };
  const auto ending = std::ranges::find(running_, field(event, "number").integer(), number_of);
  if (ending == running_.end()) return;
  running_.erase(ending + 1, running_.end());  // A debugger may have hidden their ends.
  Running running = std::move(running_.back());
  running_.pop_back();
  const StepKind kind = running.step.kind;
  StepTable& table = parts_.table;
  parts_.judge.note_operator_count(field(event, "operators").integer());
  if (kind == StepKind::Stage) feed_ = {};
  if (kind == StepKind::Lowering) {
    std::ranges::move(std::exchange(partition_suspects_, {}), std::back_inserter(running.suspects));
    running.has_finding = std::exchange(has_wrong_partition_, false) || running.has_finding;
  }
  table[running.row].seconds = field(event, "seconds").real();

  const NamedValues& methods = field(event, "before").as<Dict>().entries;
  const bool is_idle =
      field(event, "edits_graphs") == false &&
      (!text_in(event, "error").empty() || field(event, "after") == field(event, "before"));
  std::vector<size_t> rows;
  // It only passes the call on, as Arm's manager has each pass wrapped.
  const bool is_wrapper =
      kind == StepKind::Pass && !running.step.is_own && running.steps_inside == 1 &&
      running.last_inside == std::pair(field(event, "before"), field(event, "after")) &&
      running.step.name.find(":_") != std::string::npos;
  if (is_wrapper ||
      (kind == StepKind::Function && (field(event, "has_stage") == true || is_idle))) {
    table.drop(running.row);
  } else if (methods.empty()) {
    table.settle(running.row, Outcome::Unchecked, "it did not go through torch.export");
  } else {
    const StepReport blank = table[running.row];
    for (const NamedValue& method : methods) {
      rows.push_back(rows.empty() ? running.row : table.add(blank));
      if (methods.size() > 1) table[rows.back()].method = method.name;
      try {
        judge_method(running, event, method, rows.back());
      } catch (const Unsupported& limit) {
        table.settle(rows.back(), Outcome::Unchecked, limit.what());
      } catch (const std::exception& error) {
        table.settle(rows.back(), Outcome::ToolError, error.what());
      }
    }
  }
  const bool has_held = !rows.empty() && std::ranges::all_of(rows, [&](size_t row) {
    return table[row].outcome == Outcome::Held;
  });
  const bool awaits_file = !partition_rows_.empty() && partition_rows_.back() == running.row;
  for (Suspect& suspect : running.suspects) {
    if (has_held) {
      parts_.blame.clear(
          suspect, kind == StepKind::Lowering ? "the file holds" : "the step around it holds");
    } else if (awaits_file) {
      partition_suspects_.push_back(std::move(suspect));
    } else {
      hand_on(std::move(suspect));
    }
  }
  if (kind == StepKind::Lowering && !rows.empty()) settle_partitions(table[rows.front()]);
  if (kind >= StepKind::Backend && has_held)
    table.hold_within(running.row, kind == StepKind::Backend ? "as a part of its partition"
                                                             : "as a part of the file");
  if (kind == StepKind::Backend && running.has_finding) has_wrong_partition_ = true;
  table[running.row].seconds_judging = Seconds(Clock::now() - start).count();
  note_progress(running, event, rows);
}

// Says why it cannot be judged, if it cannot.
std::optional<std::string> Watcher::observe(ObservedStep& step, const Running& running,
                                            const Value& event) {
  const SeenProgram before = parts_.script.program(field(field(event, "before"), step.method));
  if (!before.program) return before.problem;
  step.before = std::make_shared<const Program>(with_metadata_mended(*before.program));
  Application& application = step.application;
  if (field(event, "was_stopped") == true) return "the script ended in it";
  if (const std::string& error = text_in(event, "error"); !error.empty()) {
    application.diagnostics = {{"crash/exception", "", error}};
  } else if (const Value& file = field(event, "file"); !file.is_none()) {
    application.artifact = parts_.judge.executor().open(
        text_in(event, "format"), file.as<std::string>(), *step.before, step.method);
  } else if (const Value& obstacle = field(event, "obstacle"); !obstacle.is_none()) {
    return obstacle.as<std::string>();
  } else if (step.kind == StepKind::Backend) {
    partition_rows_.push_back(running.row);
    return "no file was made of it";
  } else {
    const SeenProgram after = parts_.script.program(field(field(event, "after"), step.method));
    if (!after.program) return after.problem;
    copy_example_inputs(*before.program, *after.program);
    application.after = *after.program;
    if (const auto* said = field(event, "modified").get_if<bool>()) application.modified = *said;
  }
  return std::nullopt;
}

void Watcher::judge_method(Running& running, const Value& event, const NamedValue& method,
                           size_t row) {
  StepTable& table = parts_.table;
  ObservedStep step = running.step;
  step.method = method.name;
  const Value& after = field(field(event, "after"), method.name);
  table[row].changed = after != method.value;
  const bool is_to_fuzz = keeps_own_passes_ && step.is_own && step.can_be_called &&
                          (step.kind == StepKind::Pass || step.kind == StepKind::Function);
  if (!table[row].changed && !is_to_fuzz) return table.settle(row, Outcome::Held, "");
  if (table[row].changed && !running_.empty() && step.kind != StepKind::Backend &&
      !holds_up_to(running_.back(), only_program(event, "before"))) {
    running_.back().explained.reset();
  }
  const std::optional<std::string> obstacle = observe(step, running, event);
  if (is_to_fuzz && !obstacle && (table[row].changed || !own_passes_.contains(step.name)))
    own_passes_.insert_or_assign(step.name, step);

  if (!table[row].changed) return table.settle(row, Outcome::Held, "");
  if (running.has_finding) return table.settle(row, Outcome::Unchecked, kWrongInside);
  if (obstacle) return table.settle(row, Outcome::Unchecked, *obstacle);
  if (running.has_changed_inside && step.application.after &&
      holds_up_to(running, only_program(event, "after"))) {
    table[row].largest_error = running.largest_error;
    return table.settle(row, Outcome::Held, "");
  }
  Verdict verdict = parts_.judge.judge(step);
  const bool is_plain = step.kind == StepKind::Function || step.kind == StepKind::Edit;
  if (verdict.outcome == Outcome::Finding && is_plain && verdict.after &&
      field(event, "keeps_graph") == true)
    return table.settle(row, Outcome::Unchecked,
                        "only its weights changed, as by loading or training");
  if (step.application.artifact && step.kind == StepKind::Lowering) {
    shipped_.push_back({step, verdict.outcome == Outcome::Held});
    if (shipped_.size() > kMethodsKeptForRuns) shipped_.pop_front();
  }
  take_verdict(running, {std::move(step), std::move(verdict), row});
}

// Whether what upstream's step has done itself, between two steps inside it, holds.
bool Watcher::holds_up_to(Running& running, const std::optional<Link>& next) {
  if (!running.explained || !next) return false;
  if (running.explained->number == next->number) return true;
  if (running.step.is_own || running.step.kind >= StepKind::Backend ||
      !running.explained->program || !next->program) {
    return false;
  }
  ObservedStep between = running.step;
  between.before =
      std::make_shared<const Program>(with_metadata_mended(*running.explained->program));
  between.application = {.after = *next->program};
  const Verdict verdict = parts_.judge.judge(between);
  running.largest_error = std::max(running.largest_error, verdict.largest_error);
  return verdict.outcome == Outcome::Held;
}

void Watcher::take_verdict(Running& running, Suspect judged) {
  parts_.table.settle(judged.row, judged.verdict);
  if (judged.verdict.outcome != Outcome::Finding) return;
  judged.inner = std::exchange(running.suspects, {});
  hand_on(std::move(judged));
}

void Watcher::hand_on(Suspect suspect) {
  const auto is_stage = [](StepKind kind) { return kind >= StepKind::Stage; };
  const bool has_own =
      suspect.step.is_own ||
      std::ranges::any_of(suspect.inner, [](const Suspect& it) { return it.step.is_own; });
  // A file is the last word, and an excerpt has shown what the whole program would hide again.
  const bool stands_alone =
      running_.empty() || suspect.step.application.artifact ||
      (is_stage(running_.back().step.kind) && (has_own || suspect.verdict.excerpt));
  if (stands_alone) return settle(suspect);
  running_.back().suspects.push_back(std::move(suspect));
}

void Watcher::settle(const Suspect& suspect) {
  if (!parts_.blame.settle(suspect)) return;
  for (Running& outer : running_) outer.has_finding = true;
  if (suspect.step.kind == StepKind::Backend) has_wrong_partition_ = true;
}

void Watcher::settle_partitions(const StepReport& file) {
  const std::string why = file.outcome == Outcome::Finding ? "it is wrong" : file.reason;
  for (const size_t row : std::exchange(partition_rows_, {})) {
    if (parts_.table[row].reason == kWrongInside) continue;
    parts_.table.settle(row, Outcome::Unchecked, "only its file can show it: " + why);
    if (file.outcome == Outcome::Held) parts_.table.hold_within(row, "as a part of the file");
  }
}

void Watcher::note_progress(const Running& running, const Value& event,
                            const std::vector<size_t>& rows) {
  StepTable& table = parts_.table;
  for (const size_t row : rows) {
    if (table[row].changed && !is_inside(StepKind::Backend) &&
        running.step.kind != StepKind::Backend)
      fmt::print(stderr, "fxsmith: {}\n", printable(step_line(table[row])));
  }
  if (running_.empty() || rows.empty()) return;
  Running& outer = running_.back();
  ++outer.steps_inside;
  outer.last_inside = {field(event, "before"), field(event, "after")};
  const StepReport& row = table[rows.front()];
  if (!row.changed || running.step.kind == StepKind::Backend) return;
  outer.has_changed_inside = true;
  outer.explained =
      outer.explained && row.outcome == Outcome::Held ? only_program(event, "after") : std::nullopt;
  outer.largest_error = std::max(outer.largest_error, row.largest_error);
}

void Watcher::ran(const Value& event) {
  const auto shipped = std::ranges::find_if(shipped_, [&](const Shipped& it) {
    return it.step.number == field(event, "number").integer() &&
           it.step.method == text_in(event, "method");
  });
  if (shipped == shipped_.end()) return;
  ObservedStep step = shipped->step;
  const bool is_pte = step.application.artifact->format == kPteFormat;
  const size_t row = parts_.table.add({.pass = is_pte ? "executorch.runtime" : "onnxruntime",
                                       .method = step.method == "forward" ? "" : step.method,
                                       .depth = running_.size(),
                                       .changed = true,
                                       .outcome = Outcome::Unchecked,
                                       .reason = "the file has not held on its example inputs"});
  if (!shipped->has_held) return;
  const Clock::time_point start = Clock::now();
  try {
    const bool is_new = take_fed_inputs(step, field(event, "inputs").items());
    Verdict verdict =
        is_new ? parts_.judge.judge(step) : Verdict{.reason = "on its example inputs"};
    if (verdict.outcome == Outcome::Finding && verdict.rule() == "result/fails-to-run")
      throw Unsupported("the runtime turns these inputs down");
    parts_.table.settle(row, verdict);
    if (verdict.outcome == Outcome::Finding) {
      shipped->has_held = false;
      settle({std::move(step), std::move(verdict), row});
    }
  } catch (const Unsupported& limit) {
    parts_.table.settle(row, Outcome::Unchecked, limit.what());
  }
  parts_.table[row].seconds_judging = Seconds(Clock::now() - start).count();
}

void Watcher::finish() {
  std::vector<Suspect> left = std::exchange(partition_suspects_, {});
  for (Running& running : std::exchange(running_, {}))
    std::ranges::move(running.suspects, std::back_inserter(left));
  for (const Suspect& suspect : left) settle(suspect);
  shipped_.clear();
}

std::vector<int64_t> Watcher::kept() const {
  std::vector<int64_t> numbers;
  add_numbers(partition_suspects_, numbers);
  for (const Shipped& shipped : shipped_) numbers.push_back(shipped.step.number);
  for (const auto& [name, step] : own_passes_) numbers.push_back(step.number);
  return numbers;
}

}  // namespace fxsmith

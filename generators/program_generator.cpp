#include "generators/program_generator.h"

#include <algorithm>

#include "engine/ir/seeded.h"
#include "generators/attributes.h"
#include "generators/boundary.h"
#include "generators/control_flow.h"
#include "generators/effects.h"
#include "generators/graft.h"
#include "generators/motifs.h"
#include "generators/operand_picker.h"
#include "generators/repertoire.h"
#include "generators/sources.h"

namespace fxsmith {
namespace {

// Most generators ask for nothing special, and a property test makes one for each program.
std::shared_ptr<const Repertoire> repertoire_for(const GeneratorOptions& options) {
  if (options.reproducible || !options.focus.empty() || !options.avoid.empty() ||
      !options.motifs.empty() || !options.hindsight || options.custom) {
    return std::make_shared<Repertoire>(options);
  }
  return {std::shared_ptr<void>(), &plain_repertoire(options.dialect)};
}

// A run of the donor's nodes that ends at a call and holds at most `calls` of them.
GraftPlan draw_window(const Program& donor, Choices& choices, size_t calls) {
  const std::vector<Node>& nodes = donor.graph.nodes;
  const size_t inputs = donor.signature.inputs.size();
  GraftPlan plan{.last = inputs + 1 + choices.index(std::max(nodes.size(), inputs + 1) - inputs)};
  plan.first = std::min(plan.last, nodes.size());
  while (plan.first > 0 && calls > 0) {
    const Node& node = nodes[--plan.first];
    if (node.is_call() && !node.calls(kGetItem)) --calls;
  }
  return plan;
}

bool has_large_tensor(const Program& program, const Policy& policy) {
  return std::ranges::any_of(program.graph.nodes, [&](const Node& node) {
    const TensorType* type = node.tensor_type();
    return type != nullptr && type->numel().hint().value_or(0) > policy.max_elements;
  });
}

}  // namespace

// One program in the making.
class Composition {
 public:
  Composition(const ProgramGenerator& generator, Choices& choices)
      : options_(*generator.options_),
        repertoire_(*generator.repertoire_),
        choices_(choices),
        bench_(choices, generator.batch_,
               options_.dialect == Dialect::Aten ? Dialect::Aten : Dialect::Core) {
    bench_.dynamic = bench_.roll(&Policy::dynamic);
    if (bench_.roll(&Policy::large)) {
      bench_.large_sizes_left = 1 + choices.index(2);
      allow_large_tensors();
    }
    // A motif or a size computation may run past the goal, unless the number is exact.
    bench_.limit_calls(options_.calls > 0 ? options_.calls : bench_.policy().max_calls + 6);
    // As at the end: a literal in front shifts the position of every tensor input.
    add_unusual_inputs(bench_);
  }

  void grow_by(size_t calls) {
    const size_t goal = bench_.call_count() + std::min(calls, bench_.calls_left());
    for (size_t idle_steps = 0; bench_.call_count() < goal;) {
      const size_t before = bench_.call_count();
      if (bench_.roll(&Policy::other_module)) bench_.module_path = draw_module_path(bench_);
      if (idle_steps < kPatience) {
        bench_.attempt([&] { add_step(); });
      } else {
        // What always works, whatever the choices are.
        const Tensor value = seeded_tensor(TensorType::contiguous(DType::F32, {2}), "x");
        bench_.add_call("aten.neg.default",
                        {bench_.ref(add_source(bench_, {}, value.type(), value))});
      }
      idle_steps = bench_.call_count() > before ? 0 : idle_steps + 1;
    }
  }

  void add_graft(const Program& donor, GraftPlan plan) {
    has_control_flow_ |= std::ranges::any_of(donor.graph.attributes, [](const auto& entry) {
      return entry.second.value.template is<GraphRef>();
    });
    plan.other_operator = [this] { return &draw_operator(); };
    plan.repertoire = &repertoire_;
    origins_.merge(origins_of(donor));
    std::ranges::copy(graft(bench_, donor, plan), std::back_inserter(exposed_));
  }

  Program finish() {
    if (options_.calls > 0) grow_by(bench_.calls_left());
    if (bench_.call_count() == 0) grow_by(1);
    // A late write can hit state that has been read several calls before.
    if (bench_.roll(&Policy::mutation)) add_state_updates();
    Program program = finish_program(bench_, exposed_);
    if (options_.unlifted && bench_.roll(&Policy::unlifted))
      sink_into_attributes(program, choices_, bench_.policy());
    if (options_.for_campaign && bench_.roll(&Policy::reordered_users))
      program.annotations.emplace(kReversedUsers, "");
    for (const std::string& origin : options_.for_campaign ? origins_ : std::set<std::string>())
      add_origin(program, origin);
    return program;
  }

  void allow_large_tensors() {
    bench_.element_limit = bench_.policy().max_elements * bench_.policy().large_factor;
  }

 private:
  static constexpr size_t kPatience = 12;

  const Operator& draw_operator() {
    if (!repertoire_.focus.empty() && bench_.roll(&Policy::focus)) {
      return *choices_.one_of(repertoire_.focus[choices_.index(repertoire_.focus.size())]);
    }
    if (!repertoire_.random.empty() && bench_.roll(&Policy::random)) {
      return *choices_.one_of(repertoire_.random);
    }
    const auto& among =
        bench_.roll(&Policy::everyday) ? repertoire_.everyday : repertoire_.operators;
    require(!among.empty(), "all such operators are to be avoided");
    return *among[choices_.index(among.size())];
  }

  void add_motif(const Program& motif) {
    constexpr size_t kLongestMotif = 40;  // Nodes. A longer one is a model, and gives slices.
    GraftPlan plan;
    if (motif.graph.nodes.size() > kLongestMotif)
      plan = draw_window(motif, choices_, 2 + choices_.index(4));
    plan.as_motif = true;
    plan.attach = bench_.roll(&Policy::chain);
    plan.near_miss = bench_.policy().near_miss;
    add_graft(motif, std::move(plan));
  }

  void add_state_updates() {
    constexpr size_t kLongestRun = 3;
    for (size_t made = 0; made < kLongestRun; ++made) {
      bench_.attempt([&] { add_state_update(bench_, &draw_operator()); });
      if (!bench_.roll(&Policy::more_mutation)) return;
    }
  }

  void add_sequel(const Operator& op, SlotId result) {
    if (!bench_[result].offered) {
      if (bench_.roll(&Policy::consumed)) bench_.attempt([&] { add_consumer(bench_, result); });
      return;
    }
    const bool is_focused = std::ranges::any_of(
        repertoire_.focus, [&](const auto& named) { return std::ranges::count(named, &op) > 0; });
    for (bool goes_on = bench_.roll(is_focused ? &Policy::focused_repeat : &Policy::repeated);
         goes_on;) {
      goes_on = bench_.attempt([&] {
        result = bench_.results_of(add_picked_call(bench_, op, {result})).front();
      }) && choices_.chance(0.4);
    }
  }

  void add_step() {
    const bool aimed = !repertoire_.focused_motifs.empty() && bench_.roll(&Policy::focus) &&
                       bench_.roll(&Policy::focused_motif);
    if (aimed || (!repertoire_.motifs.empty() && bench_.roll(&Policy::motif))) {
      const auto& among = aimed ? repertoire_.focused_motifs : repertoire_.motifs;
      add_motif(*among[choices_.index(among.size())]);
    } else if (bench_.roll(&Policy::control_flow) ||
               (has_control_flow_ && bench_.policy().control_flow > 0 &&
                bench_.roll(&Policy::more_control_flow))) {
      add_control_flow(bench_, [this] { return &draw_operator(); });
      has_control_flow_ = true;
    } else if (bench_.roll(&Policy::mutation)) {
      add_state_updates();
    } else if (!repertoire_.in_place.empty() && bench_.roll(&Policy::in_place)) {
      const Operator* in_place = draw_operator().in_place;
      add_in_place_call(bench_, std::ranges::count(repertoire_.in_place, in_place) > 0
                                    ? *in_place
                                    : *choices_.one_of(repertoire_.in_place));
    } else {
      const Operator& op = draw_operator();
      const SlotId call = add_picked_call(bench_, op);
      // Random calls are rare, and theirs are the twins that must not be merged.
      const double odds =
          bench_.policy().twin * (op.has(Trait::Random) ? bench_.policy().random_twin_factor : 1);
      if (choices_.chance(std::min(odds, 1.0)))
        bench_.attempt([&] { add_twin_call(bench_, call); });
      add_sequel(op, bench_.results_of(call).front());
    }
  }

  const GeneratorOptions& options_;
  const Repertoire& repertoire_;
  Choices& choices_;
  Workbench bench_;
  std::vector<SlotId> exposed_;
  std::set<std::string> origins_;
  bool has_control_flow_ = false;
};

void keep_to(const Requirements& requirements, GeneratorOptions& options) {
  Policy& policy = options.policy;
  std::ranges::copy(requirements.no_operators, std::back_inserter(options.avoid));
  if (requirements.lifted) options.unlifted = false;
  if (requirements.static_shapes) policy.dynamic = 0;
  if (requirements.no_control_flow) policy.control_flow = 0;
  if (requirements.no_mutation) policy.mutation = policy.in_place = 0;
  if (const std::optional<DTypeSet> dtypes = requirements.dtypes;
      dtypes && !(policy.dtypes & *dtypes).empty()) {
    policy.dtypes = policy.dtypes & *dtypes;
    if (!policy.dtypes.contains(policy.main_dtype))
      policy.main_dtype = policy.dtypes.members().back();
  }
}

ProgramGenerator::ProgramGenerator(GeneratorOptions options)
    : options_(std::make_shared<GeneratorOptions>(std::move(options))),
      repertoire_(repertoire_for(*options_)) {
  aim(options_->policy);
}

void ProgramGenerator::aim(const Policy& policy) {
  batch_ = policy;
  if (options_->reproducible) batch_.random = 0;
  if (options_->reproducible || !options_->for_campaign) batch_.infinite = batch_.consumed = 0;
  const auto raise = [](double& odds, double at_least) {
    if (odds > 0) odds = std::max(odds, at_least);
  };
  if (repertoire_->focus_has_control_flow) raise(batch_.control_flow, batch_.focused_control_flow);
  if (repertoire_->focus_has_sizes) raise(batch_.dynamic, batch_.focused_dynamic);
}

void ProgramGenerator::start_batch(Choices& choices) { aim(options_->policy.varied(choices)); }

Program ProgramGenerator::generate(Choices& choices) const {
  Composition composition(*this, choices);
  composition.grow_by(options_->calls > 0 ? options_->calls : 1 + choices.index(batch_.max_calls));
  return composition.finish();
}

Program ProgramGenerator::mutate(const Program& program, Choices& choices) const {
  Composition composition(*this, choices);
  if (has_large_tensor(program, batch_)) composition.allow_large_tensors();
  const size_t calls = program.graph.call_count();
  const bool has_room = calls < batch_.max_calls;
  const bool prefixed = has_room && choices.chance(batch_.new_first_call);
  if (prefixed) composition.grow_by(1);
  GraftPlan plan{.attach = prefixed,
                 .keeps_unread_inputs = true,
                 .near_miss = batch_.changes_per_mutation / static_cast<double>(calls + 2)};
  if (choices.chance(batch_.other_dtype)) {
    plan.float_becomes = choices.one_of(batch_.dtypes.members());
    plan.near_miss /= 2;
  }
  composition.add_graft(program, plan);
  if (has_room) composition.grow_by(choices.index(3));
  return composition.finish();
}

Program ProgramGenerator::crossover(const Program& first, const Program& second,
                                    Choices& choices) const {
  Composition composition(*this, choices);
  for (const Program* parent : {&first, &second}) {
    GraftPlan plan = draw_window(*parent, choices, (batch_.max_calls + 1) / 2);
    plan.attach = true;
    composition.add_graft(*parent, plan);
  }
  return composition.finish();
}

Program ProgramGenerator::slice(const Program& model, Choices& choices) const {
  Composition composition(*this, choices);
  GraftPlan plan = draw_window(model, choices, 1 + choices.index(batch_.max_calls));
  plan.near_miss = batch_.near_miss;
  composition.add_graft(model, plan);
  return composition.finish();
}

Program generate_program(Choices& choices, const GeneratorOptions& options) {
  ProgramGenerator generator(options);
  generator.start_batch(choices);
  return generator.generate(choices);
}

}  // namespace fxsmith

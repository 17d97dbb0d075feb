// The operators and motifs from which one generator draws, and those of them that it favours.
#pragma once

#include <vector>

#include "engine/ops/operator.h"
#include "generators/program_generator.h"

namespace fxsmith {

// Tagged core, so a pass may emit it, but `run_decompositions` rewrites it, so none is given it.
bool is_decomposed_although_core(std::string_view name);

class Repertoire {
 public:
  explicit Repertoire(const GeneratorOptions& options);

  // What to call in place of a target of any dialect, or null if that is not to be generated.
  const Operator* operator_for(std::string_view target) const;
  // Those that a name stands for, in full or as a packet. `*text` is any name that holds the text.
  std::vector<const Operator*> operators_named(std::string_view name) const;

  std::vector<const Operator*> operators;  // Functional and deterministic.
  std::vector<const Operator*> everyday;   // Those of them that most models are made of.
  std::vector<const Operator*> random;
  std::vector<const Operator*> in_place;
  // One list for each name in the focus, so that a packet counts once however many overloads it
  // has.
  std::vector<std::vector<const Operator*>> focus;
  bool focus_has_control_flow = false;
  bool focus_has_sizes = false;

  std::vector<const Program*> motifs;
  // One that calls k operators of the focus is here k * k times: it is likely the very pattern.
  std::vector<const Program*> focused_motifs;

 private:
  bool is_in_dialect(const Operator& op) const;

  bool is_aten_;
  std::vector<std::string> avoid_;
  std::vector<std::string> preserved_;
  std::shared_ptr<CustomOperators> custom_;
};

// Of a generator that asks for nothing special.
const Repertoire& plain_repertoire(Dialect dialect);

// Undoes what `to_edge` does to the keywords of a copy.
NamedValues without_dim_order(NamedValues kwargs);

// Whether a common layer of `torch.nn` calls it.
bool is_of_layer(const Operator& op);

// Whether `name`, in full or as a packet, is `op` or one of its edge, copy, in-place or out forms.
bool names_operator(std::string_view name, const Operator& op);

}  // namespace fxsmith

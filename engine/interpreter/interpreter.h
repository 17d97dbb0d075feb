// The reference interpreter. It trusts no metadata: every result is inferred from real values.
// It throws InvalidCall where PyTorch would raise, and Unsupported where it cannot compute.
#pragma once

#include <functional>
#include <vector>

#include "engine/ir/program.h"
#include "engine/ir/seeded.h"
#include "engine/memory/arenas.h"
#include "engine/ops/arguments.h"

namespace fxsmith {

class Interpreter final : public Runtime {
 public:
  using Observer = std::function<void(const Node&, const Value&)>;

  explicit Interpreter(uint64_t random_seed = 0) : random_(random_seed) {}

  // One value for each placeholder in, one for each output out. `observe` sees each node of this
  // graph with its value, but not those of subgraphs.
  std::vector<Value> run(const Graph& graph, std::vector<Value> inputs,
                         const Observer& observe = nullptr);
  // Runs one call whose arguments are values already.
  Value evaluate(const Node& call);

  // From now on `evaluation` gives the value of each call, in subgraphs too. It gets the node, and
  // the same with values for its arguments.
  using Evaluation = std::function<Value(const Node&, Node)>;
  void evaluate_with(Evaluation evaluation) { evaluation_ = std::move(evaluation); }

  Value call_graph(const Graph& graph, std::vector<Value> inputs) override;
  double uniform() override {
    has_drawn_ = true;
    return random_.unit();
  }
  bool has_drawn() const { return has_drawn_; }

 private:
  NumberStream random_;
  bool has_drawn_ = false;
  Evaluation evaluation_;
  Arenas arenas_;
  bool in_loop_ = false;  // Whether the call that is being evaluated is a loop.
};

// A program with live state, as `ExportedProgram.module()` gives: calls see what earlier ones
// wrote. The program that it is made from is never changed.
class Instance {
 public:
  explicit Instance(const Program& program, uint64_t random_seed = 0);

  // Takes the flattened user inputs and gives the flattened user outputs. Mutations are written
  // back, those of inputs into the caller's tensors.
  std::vector<Value> call(const std::vector<Value>& user_inputs,
                          const Interpreter::Observer& observe = nullptr);
  // Parameters and buffers by qualified name, whether lifted or attributes, as they are now.
  NameMap<Tensor> state() const;
  Interpreter& interpreter() { return interpreter_; }

 private:
  std::vector<Value> bind_inputs(const std::vector<Value>& user_inputs) const;
  const Value& mutation_target(const OutputSpec& spec, const std::vector<Value>& inputs) const;

  Program program_;
  Interpreter interpreter_;
};

}  // namespace fxsmith

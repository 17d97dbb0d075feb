// Recurrent layers, which export keeps whole. Each is run as the calls that it decomposes to.
#include "engine/ops/picker.h"
#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

enum class Cell : uint8_t { Tanh, Relu, Gru, Lstm };

// The hidden state, and for an LSTM the cell state after it.
using State = std::vector<Value>;

struct CellWeights {
  Value input;
  Value hidden;
  Value input_bias;
  Value hidden_bias;
  Value projection;
};

State next_state(const Arguments& args, Cell cell, const CellWeights& weights, const Value& x,
                 const State& state) {
  const auto add = [&](const Value& a, const Value& b) {
    return args.call("aten.add.Tensor", {a, b});
  };
  const auto mul = [&](const Value& a, const Value& b) {
    return args.call("aten.mul.Tensor", {a, b});
  };
  const auto sigmoid = [&](const Value& a) { return args.call("aten.sigmoid.default", {a}); };
  const auto tanh = [&](const Value& a) { return args.call("aten.tanh.default", {a}); };
  const auto gates = [&](const Value& all, size_t count) {
    std::vector<Value> parts = args.call("aten.chunk.default", {all, count, -1}).items();
    require(parts.size() == count, "the weights do not hold every gate");
    return parts;
  };
  const Value from_input = args.call("aten.linear.default", {x, weights.input, weights.input_bias});
  const Value from_state =
      args.call("aten.linear.default", {state[0], weights.hidden, weights.hidden_bias});
  if (cell == Cell::Tanh) return {tanh(add(from_input, from_state))};
  if (cell == Cell::Relu) return {args.call("aten.relu.default", {add(from_input, from_state)})};
  if (cell == Cell::Gru) {
    const std::vector<Value> fresh = gates(from_input, 3);
    const std::vector<Value> old = gates(from_state, 3);
    const Value reset = sigmoid(add(fresh[0], old[0]));
    const Value update = sigmoid(add(fresh[1], old[1]));
    const Value candidate = tanh(add(fresh[2], mul(reset, old[2])));
    return {add(candidate, mul(update, args.call("aten.sub.Tensor", {state[0], candidate})))};
  }
  const std::vector<Value> gate = gates(add(from_input, from_state), 4);
  const Value memory = add(mul(sigmoid(gate[1]), state[1]), mul(sigmoid(gate[0]), tanh(gate[2])));
  const Value hidden = mul(sigmoid(gate[3]), tanh(memory));
  if (weights.projection.is_none()) return {hidden, memory};
  return {args.call("aten.linear.default", {hidden, weights.projection}), memory};
}

State given_state(const Arguments& args, Cell cell) {
  if (cell != Cell::Lstm) return {args["hx"]};
  require(args["hx"].items().size() == 2, "an LSTM has a hidden state and a cell state");
  return args["hx"].items();
}

Value one_step(const Arguments& args, Cell cell) {
  const State state =
      next_state(args, cell, {args["w_ih"], args["w_hh"], args["b_ih"], args["b_hh"]},
                 args["input"], given_state(args, cell));
  return cell == Cell::Lstm ? Value::tuple(state) : state[0];
}

// `params` holds the weights of each direction of each layer in turn.
CellWeights weights_of_pass(const Arguments& args, size_t pass, size_t passes) {
  const std::vector<Value>& params = args["params"].items();
  const size_t usual = args.flag("has_biases") ? 4 : 2;
  const size_t each = params.size() / passes;
  require(each * passes == params.size() && (each == usual || each == usual + 1),
          "the number of weights does not suit the layers");
  const auto at = [&](size_t i, bool present) {
    return present ? params[(pass * each) + i] : Value();
  };
  return {at(0, true), at(1, true), at(2, usual == 4), at(3, usual == 4), at(usual, each > usual)};
}

// Advances `state` along the first dimension of `sequence`, and gives every hidden state.
Value run_pass(const Arguments& args, Cell cell, const CellWeights& weights, const Value& sequence,
               bool backwards, State& state) {
  const SymInt length = sequence.type().size(0);
  std::vector<Value> hidden(args.is_running() ? static_cast<size_t>(length.value()) : 1);
  for (size_t step = 0; step < hidden.size(); ++step) {
    const size_t time = backwards ? hidden.size() - 1 - step : step;
    state =
        next_state(args, cell, weights, args.call("aten.select.int", {sequence, 0, time}), state);
    hidden[time] = state[0];
  }
  if (args.is_running()) return args.call("aten.stack.default", {Value::list(std::move(hidden))});
  return TensorType::contiguous(state[0].type().dtype, joined({length}, state[0].type().sizes));
}

Value all_layers(const Arguments& args, Cell cell) {
  const auto swapped = [&](const Value& sequence) {
    return args.flag("batch_first") ? args.call("aten.transpose.int", {sequence, 0, 1}) : sequence;
  };
  require(args.integer("num_layers") > 0, "there must be a layer");
  if (args.is_running() && args.flag("train") && args.real("dropout") != 0) {
    throw Unsupported("fxsmith does not interpret dropout between recurrent layers");
  }
  const size_t directions = args.flag("bidirectional") ? 2 : 1;
  const size_t passes = static_cast<size_t>(args.integer("num_layers")) * directions;
  const State initial = given_state(args, cell);
  std::vector<std::vector<Value>> final_states(initial.size());
  Value sequence = swapped(args["input"]);
  std::vector<Value> outputs;
  for (size_t pass = 0; pass < passes; ++pass) {
    State state = initial;
    for (Value& part : state) part = args.call("aten.select.int", {part, 0, pass});
    outputs.push_back(run_pass(args, cell, weights_of_pass(args, pass, passes), sequence,
                               pass % directions == 1, state));
    for (size_t i = 0; i < state.size(); ++i) final_states[i].push_back(state[i]);
    if (outputs.size() == directions) {
      sequence = args.call("aten.cat.default", {Value::list(outputs), -1});
      outputs.clear();
    }
  }
  std::vector<Value> results{swapped(sequence)};
  for (const std::vector<Value>& parts : final_states) {
    results.push_back(args.call("aten.stack.default", {Value::list(parts)}));
  }
  return Value::tuple(std::move(results));
}

NamedValues pick_layers(Picker& picker, Cell cell) {
  Choices& choices = picker.choices();
  const Operand input =
      picker.tensor({.dtypes = {DType::F32}, .min_rank = 3, .max_rank = 3, .min_size = 1});
  const bool batch_first = choices.chance(0.5);
  const bool has_biases = !picker.unusual();
  const int64_t layers = picker.unusual() ? 2 : 1;
  const int64_t directions = picker.unusual() ? 2 : 1;
  const int64_t hidden = picker.extent(1);
  const auto tensor = [&](const Shape& shape, bool weight) {
    return picker.tensor({.dtypes = {DType::F32}, .sizes = to_sizes(shape), .weight = weight}).ref;
  };
  const auto state = [&] {
    return tensor({layers * directions, input.shape()[batch_first ? 0 : 1], hidden}, false);
  };
  const int64_t gates = cell == Cell::Gru ? 3 : 1;
  const int64_t rows = hidden * (cell == Cell::Lstm ? 4 : gates);
  std::vector<Value> params;
  for (int64_t pass = 0; pass < layers * directions; ++pass) {
    const int64_t features = pass < directions ? input.shape()[2] : hidden * directions;
    params.insert(params.end(), {tensor({rows, features}, true), tensor({rows, hidden}, true)});
    if (has_biases) params.insert(params.end(), {tensor({rows}, true), tensor({rows}, true)});
  }
  return {{"input", input.ref},
          {"hx", cell == Cell::Lstm ? Value::list({state(), state()}) : state()},
          {"params", Value::list(std::move(params))},
          {"has_biases", has_biases},
          {"num_layers", layers},
          {"dropout", 0.0},
          {"train", false},
          {"bidirectional", directions == 2},
          {"batch_first", batch_first}};
}

}  // namespace

void add_recurrent_layers(OperatorRegistry& registry) {
  const auto add = [&](const std::string& name, Cell cell) {
    const std::string first =
        cell == Cell::Lstm ? "input: Tensor, hx: Tensor[], " : "input: Tensor, hx: Tensor, ";
    registry.add(composite(
        {.name = name + ".input",
         .schema = first + "params: Tensor[], has_biases: bool, num_layers: int, dropout: float, "
                           "train: bool, bidirectional: bool, batch_first: bool",
         .traits = Trait::LooseLayout,
         .infer = [cell](const Arguments& args) { return all_layers(args, cell); },
         .pick = [cell](Picker& picker) { return pick_layers(picker, cell); }}));
    registry.add(composite(
        {.name = name + "_cell.default",
         .schema = first + "w_ih: Tensor, w_hh: Tensor, b_ih: Tensor? = None, b_hh: Tensor? = None",
         .traits = Trait::LooseLayout,
         .infer = [cell](const Arguments& args) { return one_step(args, cell); }}));
  };
  add("aten.rnn_tanh", Cell::Tanh);
  add("aten.rnn_relu", Cell::Relu);
  add("aten.gru", Cell::Gru);
  add("aten.lstm", Cell::Lstm);
}

}  // namespace fxsmith::structure

// How the model is called: its parameters, example inputs, dynamic shapes and result.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/formats/python/preamble.h"
#include "engine/ir/program.h"

namespace fxsmith::python {

class Interface {
 public:
  Interface(const Program& program, Preamble& preamble);

  const std::vector<std::string>& parameters() const { return parameters_; }
  // For each user input, the expression that reads it within `forward`: `batch["image"]`.
  const std::vector<std::string>& inputs() const { return inputs_; }
  // Puts one expression for each user output into the structure that the caller gets.
  std::string result(const std::vector<std::string>& outputs);
  std::string example_inputs_body();
  std::string dynamic_shapes();

 private:
  using Leaves = std::span<const std::string>;
  void name_parameters();
  void add_inputs(const TreeSpec& tree, const std::string& holder);
  // Takes its leaves from the front of `leaves`.
  std::string built(const TreeSpec& tree, Leaves& leaves);
  const std::string& named_tuple(const TreeSpec& tree);
  std::string dynamic_shape(const Value& val);
  std::string dimension(const SymInt& size);
  std::vector<std::string> bounds_of(const SymInt& size) const;

  const Program& program_;
  Preamble& preamble_;
  const TreeSpec* args_;
  const TreeSpec* kwargs_;
  std::vector<std::string> parameters_;
  std::string packed_kwargs_;  // The name after `**`, if a keyword cannot be a parameter.
  std::vector<std::string> inputs_;
  NameMap<std::string> named_tuples_;
  NameMap<std::string> dimensions_;
  NameMap<size_t> symbol_uses_;  // By the dimensions of inputs.
};

}  // namespace fxsmith::python

// How far a program's results may move by rounding alone.
//
// No formula gives that for a whole graph, so it is measured: the program runs again with the
// operands and results of each call that rounds moved by a few units in their last place. What
// cancels, jumps or amplifies shows as a wide spread in the elements that it reaches, and what
// never rounds shows none and is compared exactly.
//
// An executor that is the reference of a comparison makes such runs. interpreter_noise.cpp and
// executors/noise.py do, and comparison_vectors.yaml holds them to the same answers.
#pragma once

#include "engine/ir/program.h"

namespace fxsmith {

// What noise does to a call. The numbering is part of the protocol.
enum class Rounding : uint8_t {
  Exact,
  Narrows,    // A cast makes a small error in its operand a whole unit of its result.
  OpenTies,   // Equal elements are taken in another order.
  Relative,   // Operands and results move by a share of themselves.
  Absolute,   // The same, but no result moves by less than it would if it were 1.
  Undefined,  // The result is filled with NaN, or with any numbers.
  Step,       // A quantised result moves by one step, or stays. Only PyTorch's executor does this,
  Unquantised,  // and this: a quantisation passes floats on, and its end adds up to half a step.
};

struct Noise {
  // By name, from all graphs. Calls that are left out are exact.
  NameMap<Rounding> calls;
  // No unit is smaller than this share.
  double least_error = 0;
  // Runs come in pairs with opposite noise, so that a value on a threshold falls on both sides.
  // The first pair moves results alone, all outwards or all inwards, since errors of random sign
  // may cancel. In the second run of each pair, what has overflowed or is NaN becomes finite.
  int run = 0;
};

// From the records of its operators. An unknown one may round in any way. With a `least_error`
// above 0, every call that makes a tensor rounds.
Noise noise_for(const Program& program, double least_error);

// A compiler may keep the wide value where a call reads a cast to a narrower float.
void add_skipped_casts(const Program& program, Noise& noise);

// A backend computes in integers, with tables and multipliers of its own. So wherever the program
// quantises what it has computed from quantised values, the backend may be a step off. So it may
// where the scale is chosen at run time, which XNNPACK does for each row.
void add_quantisation_steps(const Program& program, Noise& noise);
// What a quantised program would give if its quantisations rounded otherwise, and clipped nothing.
void undo_quantisations(const Program& program, Noise& noise);

struct FloatLimits {
  double largest;
  double least_normal;
};
// Of a floating dtype, or of the parts of a complex one.
FloatLimits float_limits(DType dtype);

// A tensor's elements, or a number as one element. Empty for anything else.
std::vector<Complex> numbers_in(const Value& value);

}  // namespace fxsmith

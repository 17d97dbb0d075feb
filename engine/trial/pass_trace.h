// What a pass asked about a program while it ran, and the answers that it got.
#pragma once

#include <string>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

// Each side is a term: a tuple of its kind and its operands.
//   const v, list t...                a literal; a list of terms
//   arg n key i...                    the argument of node n by position or name, or an item of it
//   class t, len t                    of such an argument: node, int, float, bool, list or none
//   count n, keywords n, users n      how many positional and keyword arguments, and users
//   size n dim, sizes n, rank n, numel n, dtype n, contiguous n, value n
//   meta n key                        whether its metadata has a key, which no program can give it
//   + - * / // % ** & neg abs         Python's arithmetic on terms
// These are about the shape of the graph. m is the node from which the pass came to n, if any.
//   op n m                            in a list of operators' names; `*text` is a part of a name
//   kind n m                          FX's `op`: placeholder, call_function and so on
//   node n                            the very node; `like` tests it against a list of nodes
struct Condition {
  uint32_t key = 0;  // The same wherever the same test is made, for the same caller and turn.
  size_t site = 0;
  std::string anchor;    // The node at which the pass was trying to match, if it is known.
  std::string relation;  // ==, <, <=, in or like
  Value left;
  Value right;
  bool outcome = false;
};

struct TestSite {
  std::string file;
  int line = 0;
  std::string text;
};

// A test that has only ever had one outcome.
struct UnmetTest {
  TestSite site;
  std::string operators;  // Those that it wanted, if it is about operators.
  size_t depth = 0;       // How many tests had come before it.
  std::string metadata;   // The key of `node.meta` that it wanted, if no node has that.
};

// As a keyword of a pattern's call: the arguments that it leaves out may be anything.
inline constexpr std::string_view kAnyFurther = "...";

struct PassTrace {
  Program program;  // As the pass saw it.
  bool has_fired = false;
  bool has_failed = false;  // It raised something that it does not declare.
  std::vector<Condition> conditions;
  std::map<size_t, TestSite> sites;
  // What it handed to a matcher. A placeholder stands for anything, a literal too, and a get_attr
  // for a parameter. A target may be `a|b`.
  std::vector<GraphRef> patterns;
};

}  // namespace fxsmith

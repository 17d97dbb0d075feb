// The shrinker's steps. Each edits a copy, and throws if it cannot be made or changes nothing.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "engine/ir/program.h"

namespace fxsmith {

using Names = std::set<std::string, std::less<>>;

// Infers the nodes in `dirty` and those that read them again, removes the inputs and attributes
// that `original` read and `program` no longer does, and brings the signature in line.
void repair(Program& program, const Program& original, Names dirty = {});

// Every node's value on the example inputs, as far as the interpreter can tell them in good time.
NameMap<Value> trace_values(const Program& program);

// What the remaining calls read of the dropped ones becomes an input or a constant, with its value
// from `values`; what only the dropped ones read becomes an output.
Program drop_calls(const Program& program, const Names& calls, const NameMap<Value>& values);
// Its users read `operand` instead.
Program bypass_call(const Program& program, const std::string& call, const std::string& operand);
// With the calls that only it needed.
Program drop_output(const Program& program, size_t index);
Program drop_unread_input(const Program& program, const std::string& name);
Program drop_unread_attributes(const Program& program);
// The last positional argument, or with `keyword` that one.
Program drop_argument(const Program& program, const std::string& call, const std::string& keyword);
// From the list that a `cat` or a `stack` takes.
Program drop_joined_operand(const Program& program, const std::string& call, size_t index);

Program make_user_input(const Program& program, const std::string& name);
// User inputs become x, y and z, and calls are numbered anew.
Program with_plain_names(const Program& program);
Program specialise_symbols(const Program& program);
// Gives inputs, state and attributes the types that `retype` says, keeping what fits of their
// values, and passes the integers in calls' list arguments through `resize`.
using Retype = std::function<TensorType(const Node&, const TensorType&)>;
Program retype_sources(const Program& program, const Retype& retype,
                       const std::function<int64_t(int64_t)>& resize = nullptr);
// `revalue` gets a source's value, and the name by which a case would seed it.
using Revalue = std::function<Tensor(const Tensor&, const std::string&)>;
Program revalue_sources(const Program& program, const Names& sources, const Revalue& revalue);

}  // namespace fxsmith

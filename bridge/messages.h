// What the engine and a child that runs passes say to each other. A request starts with the name
// of what is asked. An answer starts with `ok`, or with the kind of a failure and its message.
#pragma once

#include <functional>
#include <string>

#include "bridge/child_process.h"
#include "engine/formats/wire.h"
#include "engine/trial/subject.h"

namespace fxsmith {

// Reads the start of an answer. `unsupported` throws Unsupported, `refused` throws Refusal, `input`
// throws InputError, and `error` throws std::runtime_error.
void expect_success(WireReader& answer);
// The answer that `respond` writes, or the one that stands for what it throws.
std::string answer_with(const std::function<void(WireWriter&)>& respond);

// The entry of a Dict value, or None.
const Value& field(const Value& record, std::string_view name);
// Of a list of strings, or of None.
std::vector<std::string> texts_of(const Value& list);
Value texts_value(const std::vector<std::string>& texts);  // A tuple.
// Of a list of (rule, node, message, note), or of None.
Diagnostics diagnostics_of(const Value& list);

// A record of everything but the program, which follows only if it is not `before`.
void write_application(WireWriter& answer, const Application& application, const Program& before);
Application read_application(WireReader& answer, const Program& before);
Application application_of(const Value& record, std::optional<Program> after,
                           const Program& before);

// The finding in the `crash` family that the end of a child amounts to.
Application crash_of(const ChildEnded& ended);
// The line of a child's output that best says why it ended, or nothing.
std::string last_words(std::string_view output);

}  // namespace fxsmith

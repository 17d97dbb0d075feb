#include "bridge/messages.h"

#include "engine/ir/equality.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

std::string failure_answer(std::string_view kind, std::string_view message) {
  WireWriter answer;
  answer.text(kind);
  answer.text(message);
  return answer.bytes();
}

}  // namespace

void expect_success(WireReader& answer) {
  const std::string kind = answer.text();
  if (kind == "ok") return;
  if (kind == "unsupported") throw Unsupported(answer.text());
  if (kind == "refused") throw Refusal(answer.text());
  if (kind == "input") throw InputError(answer.text());
  throw std::runtime_error(answer.text());
}

std::string answer_with(const std::function<void(WireWriter&)>& respond) {
  try {
    WireWriter answer;
    answer.text("ok");
    respond(answer);
    return answer.bytes();
  } catch (const Unsupported& error) {
    return failure_answer("unsupported", error.what());
  } catch (const std::exception& error) {
    return failure_answer("error", error.what());
  }
}

const Value& field(const Value& record, std::string_view name) {
  static const Value none;
  const Value* found = record.is_none() ? nullptr : find_named(record.as<Dict>().entries, name);
  return found != nullptr ? *found : none;
}

std::vector<std::string> texts_of(const Value& list) {
  std::vector<std::string> texts;
  if (list.is_none()) return texts;
  for (const Value& item : list.items()) texts.push_back(item.as<std::string>());
  return texts;
}

Value texts_value(const std::vector<std::string>& texts) {
  return Value::tuple({texts.begin(), texts.end()});
}

Diagnostics diagnostics_of(const Value& list) {
  Diagnostics diagnostics;
  if (list.is_none()) return diagnostics;
  for (const Value& item : list.items()) {
    const std::vector<std::string> parts = texts_of(item);
    diagnostics.push_back({parts.at(0), parts.at(1), parts.at(2), parts.at(3)});
  }
  return diagnostics;
}

void write_application(WireWriter& answer, const Application& application, const Program& before) {
  std::vector<Value> diagnostics;
  diagnostics.reserve(application.diagnostics.size());
  for (const Diagnostic& each : application.diagnostics) {
    diagnostics.push_back(Value::tuple({each.rule, each.node, each.message, each.note}));
  }
  const bool unchanged = application.after && application.modified == false &&
                         same_program(before, *application.after);
  answer.value(Dict{{{"unchanged", unchanged},
                     {"modified", application.modified ? Value(*application.modified) : Value()},
                     {"rebuilt", application.rebuilt},
                     {"refusal", application.refusal},
                     {"diagnostics", Value::list(std::move(diagnostics))},
                     {"site", application.site},
                     {"overwritten", Value::list({application.overwritten.begin(),
                                                  application.overwritten.end()})},
                     {"lines", Shape(application.lines.begin(), application.lines.end())}}});
  if (application.after && !unchanged) answer.program(*application.after);
}

Application read_application(WireReader& answer, const Program& before) {
  const Value record = answer.value();
  return application_of(record, answer.at_end() ? std::nullopt : std::optional(answer.program()),
                        before);
}

Application application_of(const Value& record, std::optional<Program> after,
                           const Program& before) {
  Application application{.refusal = field(record, "refusal").as<std::string>(),
                          .diagnostics = diagnostics_of(field(record, "diagnostics")),
                          .site = field(record, "site").as<std::string>()};
  application.rebuilt = field(record, "rebuilt").as<bool>();
  if (const auto* modified = field(record, "modified").get_if<bool>()) {
    application.modified = *modified;
  }
  for (const Value& line : field(record, "lines").items()) {
    application.lines.push_back(static_cast<uint32_t>(line.integer()));
  }
  application.overwritten = texts_of(field(record, "overwritten"));
  application.after = std::move(after);
  if (field(record, "unchanged").as<bool>()) application.after = before;
  return application;
}

Application crash_of(const ChildEnded& ended) {
  Diagnostic crash{.rule = "crash/signal", .message = std::string("the pass ") + ended.what()};
  if (ended.cause == ChildEnded::Cause::Timeout) crash.rule = "crash/timeout";
  if (ended.cause == ChildEnded::Cause::Memory) crash.rule = "crash/memory";
  if (crash.rule == "crash/signal") crash.note = last_words(ended.output);
  return {.diagnostics = {crash}, .site = ended.what()};
}

std::string last_words(std::string_view output) {
  constexpr size_t kLongest = 300;
  output = output.substr(0, output.find_last_not_of(" \r\n") + 1);
  // A sanitizer goes on for many lines after the one that matters.
  size_t start = output.rfind("SUMMARY: ");
  if (start == std::string_view::npos) start = output.rfind('\n') + 1;
  output.remove_prefix(start);
  return std::string(output.substr(0, std::min(output.find('\n'), kLongest)));
}

}  // namespace fxsmith

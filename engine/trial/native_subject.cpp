#include "engine/trial/native_subject.h"

#include <fmt/core.h>
#include <boost/core/demangle.hpp>

#include <algorithm>

#include "engine/ir/equality.h"
#include "engine/ir/errors.h"
#include "engine/trial/elements.h"

namespace fxsmith {
namespace {

std::vector<std::string> overwritten_in(const NameMap<Value>& given, const NameMap<Value>& own) {
  std::vector<std::string> names;
  for (const auto& [name, value] : given) {
    if (!value.is<Tensor>() || value.as<Tensor>().is_fake()) continue;
    if (!has_same_bits(value, own.at(name))) names.push_back(name);
  }
  return names;
}

// The pass gets its own weights, or one that edits them in place would hide its own fault.
Application apply_once(const PassFunction& pass, const Program& before) {
  Program program = with_own_weights(before);
  try {
    const NameMap<Value> state_dict = program.state_dict;
    const NameMap<Value> constants = program.constants;
    const bool modified = pass(program);
    std::vector<std::string> overwritten = overwritten_in(before.state_dict, state_dict);
    std::ranges::move(overwritten_in(before.constants, constants), std::back_inserter(overwritten));
    return {
        .after = std::move(program), .modified = modified, .overwritten = std::move(overwritten)};
  } catch (const Refusal& refusal) {
    return {.refusal = refusal.what()};
  } catch (const Unsupported&) {
    throw;
  } catch (const std::exception& error) {
    const std::string type = boost::core::demangle(typeid(error).name());
    return {.diagnostics = {{"crash/exception", "", fmt::format("{}: {}", type, error.what())}},
            .site = type};
  }
}

bool gives(const PassFunction& pass, const Program& before, const Program& expected) {
  const std::optional<Program> after = apply_once(pass, before).after;
  return after && same_program(*after, expected);
}

}  // namespace

NativeSubject::NativeSubject(std::vector<Pass> pipeline) : pipeline_(std::move(pipeline)) {
  for (const Pass& pass : pipeline_) stages_.push_back({pass.name, pass.contract});
}

NativeSubject NativeSubject::named(std::string_view pipeline) {
  std::vector<Pass> found;
  for (const std::string& name : split_pipeline(pipeline)) {
    const Pass* pass = find_pass(name);
    if (pass == nullptr) {
      std::string known;
      for (const Pass& other : passes()) known += (known.empty() ? "" : ", ") + other.name;
      throw InputError(fmt::format(
          "there is no pass '{}'. The built-in ones are {}; a Python pass is named file.py:name, "
          "and `fxsmith list flows` names the flows",
          name, known));
    }
    found.push_back(*pass);
  }
  return NativeSubject(std::move(found));
}

std::string NativeSubject::name() const { return pipeline_name(stages_); }

NativeSubject NativeSubject::with_only(const std::vector<size_t>& stages) const {
  std::vector<Pass> kept;
  kept.reserve(stages.size());
  for (const size_t stage : stages) kept.push_back(pipeline_.at(stage));
  return NativeSubject(std::move(kept));
}

std::unique_ptr<Subject> NativeSubject::part(const std::vector<size_t>& stages) {
  return std::make_unique<NativeSubject>(with_only(stages));
}

SubjectFacts NativeSubject::facts() {
  SubjectFacts facts{
      .dialects = {Dialect::Core, Dialect::Aten}, .sound_in_each = true, .takes_unlifted = true};
  if (stages_.empty()) return facts;
  const Contract& first = stages_.front().contract;
  if (first.dialect) facts.dialects = {*first.dialect};
  facts.named_operators = first.requirements.any_operator;
  return facts;
}

Application NativeSubject::apply(size_t stage, const Program& before) {
  const Pass& pass = pipeline_.at(stage);
  const PassFunction object = pass.create();
  Application application = apply_once(object, before);
  if (application.after && !gives(object, before, *application.after)) {
    application.diagnostics.push_back(
        gives(pass.create(), before, *application.after)
            ? Diagnostic{"contract/state-carried", "",
                         "a pass object that has run before gives another result than a new one"}
            : Diagnostic{"contract/nondeterministic", "",
                         "two runs on the same program give different results"});
  }
  return application;
}

}  // namespace fxsmith

#include "fuzz/systems/properties.h"

#include "engine/formats/case.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"
#include "generators/program_generator.h"

namespace fxsmith {

const std::vector<SystemProperty>& system_properties() {
  static const std::vector<SystemProperty> all = [] {
    std::vector<SystemProperty> joined;
    for (const auto& system :
         {lifting_properties(), fake_program_properties(), allocation_properties(),
          utility_properties(), adapter_properties()}) {
      joined.insert(joined.end(), system.begin(), system.end());
    }
    return joined;
  }();
  return all;
}

Program any_program(Choices& choices, bool may_be_unlifted) {
  static const ProgramGenerator lifted;
  static const ProgramGenerator either({.unlifted = true});
  return (may_be_unlifted ? either : lifted).generate(choices);
}

Violation violation_in_trial(const Program& program, std::vector<Pass> pipeline) {
  NativeSubject subject(std::move(pipeline));
  const Verdict verdict = run_trial(program, subject);
  if (verdict.outcome != Outcome::Finding && verdict.outcome != Outcome::ToolError) return {};
  return verdict.str() + "\n" + graph_text(program);
}

Pass implemented_by(Pass pass, const PassFunction& function) {
  pass.create = [function] { return function; };
  return pass;
}

}  // namespace fxsmith

#include "conformance/scripted_subject.h"

#include <cstdlib>
#include <list>
#include <thread>

#include "bridge/isolated_subject.h"
#include "engine/ir/equality.h"

namespace fxsmith {
namespace {

using Fault = ScriptedPass::Fault;

// Goes on until the parent ends this process.
[[noreturn]] void never_return(size_t bytes_per_step) {
  std::list<std::string> kept;
  while (true) {
    if (kept.size() < 64) kept.emplace_back(bytes_per_step, 'x');
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

bool follow_script(const ScriptedPass& script, const Program& source, Program& program) {
  if (script.fault == Fault::Throws) throw std::out_of_range("the script says to throw");
  if (script.fault == Fault::Aborts) std::abort();
  if (script.fault == Fault::Hangs) never_return(0);
  if (script.fault == Fault::Swells) never_return(size_t{1} << 20U);
  const Program* given = &source;
  for (const Program& result : script.results) {
    if (same_program(program, *given)) {
      program = with_own_weights(result);
      return script.says_modified;
    }
    given = &result;
  }
  return false;
}

}  // namespace

std::unique_ptr<Subject> scripted_subject(const ScriptedPass& script, const Program& source) {
  const auto runs_of_all = std::make_shared<size_t>(0);
  const auto create = [script, source, runs_of_all]() -> PassFunction {
    return [script, source, runs_of_all, runs = size_t{0}](Program& program) mutable {
      const bool idle = (script.fault == Fault::Varies && (*runs_of_all)++ > 0) ||
                        (script.fault == Fault::KeepsState && runs++ > 0);
      return !idle && follow_script(script, source, program);
    };
  };
  NativeSubject native({Pass{"scripted-pass", "", {.promises = script.promises}, create}});
  ChildLimits limits{std::chrono::seconds(20), size_t{16} << 20U};
  if (script.fault == Fault::Hangs) limits.time = std::chrono::milliseconds(50);
  if (script.fault != Fault::Aborts && script.fault != Fault::Hangs &&
      script.fault != Fault::Swells) {
    return std::make_unique<NativeSubject>(std::move(native));
  }
  if (script.fault != Fault::Swells) limits = {limits.time};
  return std::make_unique<IsolatedSubject>(std::move(native), limits);
}

}  // namespace fxsmith

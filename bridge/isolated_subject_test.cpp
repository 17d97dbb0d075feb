#include "bridge/isolated_subject.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>

#include "bridge/subjects.h"
#include "engine/formats/case.h"
#include "engine/ir/errors.h"
#include "engine/trial/trial.h"

namespace fxsmith {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr ChildLimits kAmple{60s};

Program program_with_dead_code() {
  const char* text = R"(
name: dead code
program:
  graph: |
    x: f32[2] = input
    y = aten.neg.default(x)
    return x
)";
  return parse_cases(text, "test.yaml").at(0).program.value();
}

IsolatedSubject isolated(const PassFunction& function, const ChildLimits& limits = kAmple) {
  return {NativeSubject({Pass{.name = "planted", .create = [=] { return function; }}}), limits};
}

TEST(ChildProcess, CarriesLargeMessagesWhateverTheChildPrints) {
  ChildProcess child([] {
    while (const std::optional<std::string> message = receive_from_parent()) {
      dprintf(STDOUT_FILENO, "noise\n");
      send_to_parent(*message + "!");
    }
  });
  for (const std::string& message : {std::string(), std::string(size_t{3} << 20U, 'x')}) {
    child.send(message, kAmple);
    EXPECT_TRUE(child.receive(kAmple) == message + "!");
  }
  EXPECT_EQ(child.output_tail(), "noise\n");
}

TEST(ChildProcess, SaysWhyAProgramCannotStart) {
  const ChildEnded ended = ChildProcess(std::vector<std::string>{"/no/such"}).wait_for_end(kAmple);
  EXPECT_EQ(ended.exit_status, 127);
  EXPECT_THAT(ended.output, HasSubstr("cannot run /no/such"));
}

TEST(IsolatedSubject, GivesBackWhatThePassMade) {
  const Verdict verdict = run_trial(program_with_dead_code(), *open_subject("remove-dead-code"));
  EXPECT_EQ(verdict.str(), "held");
  EXPECT_EQ(verdict.after.value().graph.call_count(), 0);
}

TEST(IsolatedSubject, ASignalIsAFindingAndTheNextTrialGetsANewProcess) {
  IsolatedSubject subject = isolated([](Program& program) {
    if (program.graph.call_count() == 0) return false;
    dprintf(STDERR_FILENO, "last words\n");
    return raise(SIGKILL) == 0;
  });
  Program program = program_with_dead_code();
  EXPECT_THAT(run_trial(program, subject).str(),
              testing::ContainsRegex("crash/signal.*last words"));
  program.graph.nodes.erase(program.graph.nodes.begin() + 1);
  EXPECT_EQ(run_trial(program, subject).outcome, Outcome::Held);
}

TEST(IsolatedSubject, AHangIsAFinding) {
  IsolatedSubject subject = isolated([](Program&) { return pause() == 0; }, {50ms});
  EXPECT_EQ(run_trial(program_with_dead_code(), subject).rule(), "crash/timeout");
}

TEST(IsolatedSubject, AMemoryBlowUpIsAFinding) {
  const auto grow = [](Program&) {
    std::vector<std::string> kept(1000);
    for (std::string& block : kept) {
      block.assign(size_t{1} << 20U, 'x');
      usleep(1000);
    }
    return pause() == 0;
  };
  IsolatedSubject subject = isolated(grow, {60s, size_t{16} << 20U});
  EXPECT_EQ(run_trial(program_with_dead_code(), subject).rule(), "crash/memory");
}

TEST(OpenSubject, NamesAPythonThatIsNotThere) {
  EXPECT_THAT([] { open_subject("passes.py:mine", {.python = "/no/python"}); },
              testing::ThrowsMessage<InputError>(HasSubstr("cannot run /no/python")));
}

}  // namespace
}  // namespace fxsmith

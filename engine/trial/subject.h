// What a trial tests: one pass or a pipeline, in this process or in another.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/checks/contract.h"
#include "engine/ir/diagnostic.h"
#include "engine/ir/errors.h"
#include "engine/ir/program.h"
#include "engine/trial/executor.h"
#include "engine/trial/pass_trace.h"

namespace fxsmith {

// A program in; a program or an artifact out.
struct Stage {
  std::string name;
  Contract contract;
  std::string artifact_format;       // Empty if it gives a program.
  bool is_judged_by_regions = true;  // On a large program, and then as a whole.
  std::string runtime;               // Of a flow's last stage. It is named if each pass has held.
};

// `a,b,c`
std::string pipeline_name(const std::vector<Stage>& stages);

// What came of applying one stage.
struct Application {
  // Absent if the stage refused, crashed or gave an artifact.
  std::optional<Program> after;
  std::optional<bool> modified;  // What the pass itself said, if it says.
  std::string refusal;
  // The stage is a round trip, such as saving and loading, so an equal result has shown something.
  bool rebuilt = false;
  // What only the subject's side can see: the `crash` family, a second run that differs, the
  // user's own checks.
  Diagnostics diagnostics;
  // Tells causes apart where the rule alone does not: an exception's type and where it was raised.
  std::string site;
  // The lines of the pass that ran, as numbers of the subject's own choosing. Sorted.
  std::vector<uint32_t> lines;
  // A `.pte` file that the subject has judged itself. The trial judges an `artifact`.
  std::string emitted;
  std::optional<Artifact> artifact;  // As it ships.
  // A second lowering, where the first does not keep or show what a comparison needs: its state.
  std::optional<Artifact> observable;
  // The stored tensors, by name, that the pass wrote into although its caller still holds them.
  std::vector<std::string> overwritten;
  // The calls that a backend took, by name; "" for one that has none. Absent without a partitioner.
  std::optional<std::vector<std::string>> taken;
};

struct SourceLine {
  std::string file;
  int number;
};

// Where a user meets a subject.
struct Holders {
  bool is_whole = false;           // It is a flow itself, or a step of a script that really ran.
  std::vector<std::string> flows;  // Those that may run it.
  bool can_be_probed = false;      // A flow shows whether it did, as it does not for a function.
};

// What a campaign can learn about a subject before it runs.
struct SubjectFacts {
  // Those in which it may fire, the likeliest first. It is given aten programs for the aten
  // dialect, and core programs for the other two.
  std::vector<Dialect> dialects;
  bool sound_in_each = false;   // It is meant for all of them, so none needs to be found out.
  bool takes_unlifted = false;  // Unlifted programs and custom objects may be generated for it.
  bool emits = false;           // Its last stage gives an artifact.
  // Those that its code mentions, in full or by packet. One that matters more is there more often.
  std::vector<std::string> named_operators;
  std::vector<SourceLine> lines;  // Indexed by the numbers in Application::lines.
  NameMap<std::string> versions;  // Of the packages that it runs on.
  bool can_be_traced = false;
  // Operators that are not core, and that its edge programs keep, as a partitioner can ask.
  std::vector<std::string> preserved;
  std::vector<std::string> layers;       // The classes of `torch.nn` that it names. See layers.h.
  std::vector<std::string> state_names;  // How it starts the names of tensors that it stores.
  bool has_own_checks = false;           // Its user has declared some, which only `apply` runs.
  bool is_flow = false;                  // It ends in a whole flow, down to a runtime.
  std::vector<std::string> options;      // A program switches one on with an annotation.
  Holders holders;
};

inline constexpr std::string_view kOptionAnnotation = "option ";  // Its name follows.
std::vector<std::string> options_in(const Program& program);

// A pass that ran inside a stage, such as a pass manager, and changed the program or raised.
struct InnerStep {
  std::string name;
  std::optional<Program> before;  // Both absent if they could not be read.
  std::optional<Program> after;
  bool has_raised = false;
  bool leans_on_metadata = false;  // What its result means may not show when that is run.
};

struct Verdict;

struct Confirmation {
  bool confirmed = false;
  std::string script;  // Standalone Python, where the subject has such a thing.
  std::string reason;  // Why it is not confirmed.
  // What the script shows, where the public route has another fault than the one that was seen.
  std::shared_ptr<const Verdict> instead;
};
// By which a script names the file of its large tensors, until it is saved.
inline constexpr std::string_view kScriptWeights = "finding.safetensors";

// A trial calls `prepare` once, then `apply` for each stage in order, each time with what the step
// before gave, and has both programs run.
// A stage that promises to be idempotent is applied once more, to its own result.
// Each throws Unsupported if it cannot judge; any other exception is a tool error.
class Subject {
 public:
  virtual ~Subject() = default;

  // As a command line or a case names it.
  virtual std::string name() const = 0;
  virtual const std::vector<Stage>& stages() const = 0;
  virtual SubjectFacts facts() = 0;
  // Holds for the trials that follow. Until it is called, the first of facts().dialects does.
  virtual void use_dialect(Dialect /*dialect*/) {}

  // The program as the first stage will see it, if that is not `source` itself: in edge forms, say.
  virtual std::optional<Program> prepare(const Program& /*source*/) { return std::nullopt; }
  // Never changes `before`, its weights included.
  virtual Application apply(size_t stage, const Program& before) = 0;
  // What runs its programs and artifacts. Without one, the trial leaves it to `compare`.
  virtual Executor* executor() { return nullptr; }
  // The `result` and `layout` families. By default on the reference interpreter.
  virtual Diagnostics compare(size_t stage, const Program& before, const Program& after);

  // Shows a finding on `source` again, as independently as the subject can. By default by replay.
  virtual Confirmation confirm(const Program& source, const Verdict& verdict);

  // The innermost passes that the stage runs on this program, in their order.
  virtual std::vector<InnerStep> inner_steps(size_t /*stage*/, const Program& /*before*/) {
    return {};
  }

  // The same subject, in which that inner pass does nothing. Null if there can be none.
  virtual std::unique_ptr<Subject> leaving_out(const std::string& /*pass*/) { return nullptr; }

  // For the reducer: a subject of only these stages, in this order. Null if there can be none.
  virtual std::unique_ptr<Subject> part(const std::vector<size_t>& /*stages*/) { return nullptr; }
  // A source from which `prepare` makes the same, and whose parts it prepares far more quickly.
  virtual Program nearer_source(const Program& source) { return source; }

  // For the generator: what each stage asks about a program, as if it were the first. None if that
  // cannot be seen. Nothing is judged.
  virtual std::optional<PassTrace> trace(const Program& /*source*/, bool /*with_patterns*/) {
    return std::nullopt;
  }
  // Operators that the subject's runtime has and the engine lacks: the overloads that a name stands
  // for, each with its schema as schema.h writes it, and their results on real values.
  virtual NameMap<std::string> custom_schemas(const std::string& /*name*/) { return {}; }
  virtual Value call_custom(const Node& call) { throw Unsupported(call.target + " is unknown"); }
};

}  // namespace fxsmith

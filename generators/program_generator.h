// Valid programs from any choices: new ones, variations of old ones, and slices of real models.
// Each carries its example inputs, on which it runs to finite, defined results.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/checks/contract.h"
#include "engine/ir/program.h"
#include "generators/policy.h"

namespace fxsmith {

// An annotation: a Python pass is to meet the users of each node last to first, as it may once an
// earlier pass has edited the graph.
inline constexpr std::string_view kReversedUsers = "reversed users";

class CustomOperators;

struct GeneratorOptions {
  Dialect dialect = Dialect::Core;  // Edge gives core programs, which a subject converts.
  size_t calls = 0;                 // Exactly this many; 0 for any number up to the policy's.
  bool unlifted = false;            // Constants and custom objects may be read by get_attr.
  bool reproducible = false;        // No random operators, so that another runtime gives the same.
  Policy policy;
  // Operators to favour, in full or by packet, in any of their forms. A repeat counts again.
  std::vector<std::string> focus;
  std::vector<std::string> avoid;  // Named likewise.
  std::vector<Program> motifs;     // Beside the built-in ones.
  bool hindsight = true;           // Whether to use the motifs that were written for known faults.
  std::vector<std::string>
      preserved;                    // Operators that are not core, and may be called all the same.
  std::vector<std::string> layers;  // Classes of `torch.nn` that the subject names.
  std::shared_ptr<CustomOperators> custom;  // May be null.
  // Programs may then hold `-inf`, read sizes that depend on data, and have annotations.
  bool for_campaign = false;
};

// Switches off what a subject with these requirements would only refuse.
void keep_to(const Requirements& requirements, GeneratorOptions& options);

class Repertoire;

class ProgramGenerator {
 public:
  explicit ProgramGenerator(GeneratorOptions options = {});

  // Draws a new variation of the policy for the programs that follow.
  void start_batch(Choices& choices);

  Program generate(Choices& choices) const;
  // These take valid programs of any size or dialect, and keep of them what they can.
  Program mutate(const Program& program, Choices& choices) const;
  Program crossover(const Program& first, const Program& second, Choices& choices) const;
  Program slice(const Program& model, Choices& choices) const;

 private:
  friend class Composition;
  void aim(const Policy& policy);

  std::shared_ptr<const GeneratorOptions> options_;
  std::shared_ptr<const Repertoire> repertoire_;
  Policy batch_;
};

// One program, under a variation of the policy of its own.
Program generate_program(Choices& choices, const GeneratorOptions& options = {});

}  // namespace fxsmith

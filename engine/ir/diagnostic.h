#pragma once

#include <string>
#include <vector>

namespace fxsmith {

inline std::string family_of(const std::string& rule) { return rule.substr(0, rule.find('/')); }

struct Diagnostic {
  std::string rule;  // `family/name`, one of rules().
  // Empty if it concerns no node. In a subgraph, after that one's path: `true_graph_0.mul`.
  std::string node;
  std::string message;  // What was expected, and what was there.
  std::string note;     // On a second node involved, if there is one.

  std::string family() const { return family_of(rule); }
  // `meta/dtype at add: expected f32, found f64`, and the note in brackets.
  std::string str() const {
    return rule + (node.empty() ? "" : " at " + node) + ": " + message +
           (note.empty() ? "" : " (" + note + ")");
  }
  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

}  // namespace fxsmith

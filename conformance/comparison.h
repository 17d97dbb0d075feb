// What a case expects against what there is. Each difference is text that starts with its line.
#pragma once

#include <string>
#include <vector>

#include "conformance/implementation.h"

namespace fxsmith {

class Differences {
 public:
  void add(int line, const std::string& text);
  // Both lists in one, with `-` before what is expected only and `+` before what is found only.
  void add(int line, std::string_view what, const std::vector<std::string>& expected,
           const std::vector<std::string>& found);
  void add(std::string_view heading, const std::vector<std::string>& expected,
           const std::vector<std::string>& found);
  bool empty() const { return text_.empty(); }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// Lists and tuples are alike, a type stands for any tensor of it, and floats may differ by a few
// roundings.
bool value_matches(const Value& expected, const Value& found);
// With the elements of a small tensor.
std::string shown_value(const Value& value);
std::vector<std::string> lines_in(std::string_view text);

void compare_diagnostics(const Expectations& expect, int case_line, const Diagnostics& found,
                         Differences& differences);
void compare_calls(const Scenario& scenario, const Performance& performance, bool with_words,
                   Differences& differences);
void compare_results(const Stated<CallResults>& expected, const CallResults& found,
                     Differences& differences);
// The signature, the graphs, the counts of nodes and the stored values.
void compare_structure(const Expectations& expect, const Program& program,
                       Differences& differences);
// The nodes, in all graphs, of a kind (`get_attr`), an operator or a packet (`aten.add`).
size_t count_nodes(const Program& program, std::string_view name);
bool target_is(std::string_view target, std::string_view operator_or_packet);
const std::vector<std::string_view>& node_kind_words();

}  // namespace fxsmith

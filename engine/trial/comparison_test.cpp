#include "engine/trial/comparison.h"

#include <gtest/gtest.h>

#include <boost/algorithm/string/replace.hpp>

#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/formats/case/yaml.h"
#include "engine/formats/files.h"

namespace fxsmith {
namespace {

Program program_of_vector(const cases::Yaml& vector, std::string_view side) {
  const std::string lines = vector["given"].text() + "; " + vector[side].text();
  const std::string graph = "graph: |\n  " + boost::replace_all_copy(lines, "; ", "\n  ") + "\n";
  return parse_program(graph + (vector.find("keys") ? cases::emit_yaml(vector["keys"]) : ""));
}

TEST(Comparison, GivesEachVectorItsVerdict) {
  const std::string text = read_file(FXSMITH_SOURCE_DIR "/engine/trial/comparison_vectors.yaml");
  cases::Budget budget(text.size());
  const cases::Yaml vectors = cases::load_yaml(text, budget).at(0);
  ASSERT_GT(vectors.items().size(), 30);
  for (const cases::Yaml& vector : vectors.items()) {
    const Program before = program_of_vector(vector, "before");
    const Program after = program_of_vector(vector, "after");
    const Comparison found =
        compare_runs({reference_executor(), before}, {reference_executor(), after},
                     {.tolerance = vector["tolerance"].converted<double>().value_or(0)});
    const Diagnostic first = found.diagnostics.empty() ? Diagnostic() : found.diagnostics.front();
    EXPECT_EQ(first.rule, vector["rule"].text()) << vector["name"].text() << ": " << first.message;
    EXPECT_EQ(found.is_evidence, vector.find("open") == nullptr) << vector["name"].text();
  }
}

TEST(Comparison, ADeclaredErrorExcusesAFailureOnlyIfItCanMoveAnIndex) {
  const auto dividing = [](const std::string& by, const std::string& x, const std::string& n) {
    return parse_program("state: {x: '" + x + "', n: '" + n + "'}\ngraph: |\n" +
                         "  x: f32[2] = buffer(x)\n  n: i64[] = buffer(n)\n  i = " + by +
                         "\n  y = aten.remainder.Tensor(i, i)\n  return y");
  };
  const auto compared = [&](const std::string& by, double tolerance) {
    return compare_behaviour(dividing(by, "f32[2](1, 1.001)", "i64[](1)"),
                             dividing(by, "f32[2](1.001, 1)", "i64[](0)"),
                             {.tolerance = tolerance});
  };
  EXPECT_THROW(compared("aten.argmax.default(x)", 0.01), Unsupported);
  EXPECT_EQ(compared("aten.argmax.default(x)", 0).at(0).rule, "result/fails-to-run");
  EXPECT_EQ(compared("aten.abs.default(n)", 0.01).at(0).rule, "result/fails-to-run");
}

TEST(Comparison, CountsOnlyTheElementsThatItCouldCompare) {
  const auto logarithm = [](const std::string& call) {
    return parse_program("examples: {x: 'f32[4](-1, 2, 3, 5)'}\ngraph: |\n  x: f32[4] = input\n  " +
                         call + "\n  return y");
  };
  const Program before = logarithm("y = aten.log.default(x)");
  const Program after =
      logarithm("l = aten.log2.default(x)\n  y = aten.div.Tensor(l, 1.4426950408889634)");
  const ElementCount count =
      compare_runs({reference_executor(), before}, {reference_executor(), after}, {}).elements;
  EXPECT_EQ(std::pair(count.compared, count.all), std::pair(size_t{3}, size_t{4}));
}

}  // namespace
}  // namespace fxsmith

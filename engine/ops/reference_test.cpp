#include "engine/ops/reference.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "engine/formats/files.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

TEST(OperatorReference, IsWhatTheDocsHold) {
  const auto page = std::filesystem::path(FXSMITH_SOURCE_DIR) / "docs" / "operators.md";
  if (std::getenv("FXSMITH_UPDATE_DOCS") != nullptr) write_file(page, operator_reference());
  EXPECT_TRUE(read_file(page) == operator_reference())
      << "run this test with FXSMITH_UPDATE_DOCS=1 to bring " << page << " up to date";
}

TEST(OperatorReference, ALineGivesNameParametersTraitsAndForms) {
  const std::string line = operator_line(operator_named("aten.permute.default"));
  EXPECT_EQ(line.substr(0, line.find(' ')), "aten.permute.default");
  EXPECT_EQ(line.substr(line.find('(')),
            "(self: Tensor, dims: int[]) generated core view exact copy=aten.permute_copy.default");
}

}  // namespace
}  // namespace fxsmith

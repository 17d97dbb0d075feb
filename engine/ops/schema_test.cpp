#include "engine/ops/schema.h"

#include <gtest/gtest.h>

namespace fxsmith {
namespace {

TEST(Schema, ADefaultInAGapIsWrittenOutForEachAxis) {
  const Schema schema = Schema::parse("padding: int[2] = 0, groups: int = 1, ceil: bool = False");
  const Schema::Call call = schema.arrange({{"ceil", true}});
  EXPECT_EQ(Value::list(call.args).str(), "[[0, 0], 1, True]");
}

}  // namespace
}  // namespace fxsmith

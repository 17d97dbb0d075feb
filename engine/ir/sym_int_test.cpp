#include "engine/ir/sym_int.h"

#include <gtest/gtest.h>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

TEST(SymInt, EqualPolynomialsAreIdentical) {
  const SymInt s0 = SymInt::symbol("s0", 3);
  const SymInt s1 = SymInt::symbol("s1", 5);
  EXPECT_EQ((s0 + s0 + 1).str(), "2*s0 + 1");
  EXPECT_TRUE((s0 + s1) * (s0 - s1) == (s0 * s0) - (s1 * s1));
  EXPECT_TRUE((s0 + 2 - s0).is_static());
  EXPECT_TRUE(floor_div(s0 * s1 * 4, s1 * 2) == s0 * 2);
  EXPECT_FALSE(s0 == 3);
  EXPECT_TRUE(may_equal(s0, 3));
  EXPECT_EQ(((s0 * 2) + s1).hint(), 11);
}

TEST(SymInt, DividesAsPythonDoes) {
  EXPECT_EQ(floor_div(-7, 2).value(), -4);
  EXPECT_EQ(floor_mod(-7, 2).value(), 1);
  EXPECT_EQ(floor_mod(7, -2).value(), -1);
  EXPECT_THROW(floor_div(1, 0), InvalidCall);
}

TEST(SymInt, BoundsFollowTheRanges) {
  const SymInt s0 = SymInt::symbol("s0", 3);
  const SymbolRange bounded = ((s0 * 2) + 1).bounds({{"s0", {.min = 2, .max = 8}}});
  EXPECT_EQ(bounded.min, 5);
  EXPECT_EQ(bounded.max, 17);
  EXPECT_EQ(s0.bounds({{"s0", {.min = 2}}}).max, std::nullopt);
}

TEST(SymInt, GivesUpOnUnknownOrderAndOverflow) {
  EXPECT_THROW(static_cast<void>(SymInt::symbol("u0", std::nullopt) < 3), Unsupported);
  EXPECT_THROW(SymInt(INT64_MAX) + 1, Unsupported);
}

}  // namespace
}  // namespace fxsmith

#include "engine/ir/tensor.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/ir/errors.h"
#include "engine/ir/program.h"

namespace fxsmith {
namespace {

using testing::ElementsAre;

TEST(Tensor, ViewsShareStorageAndKeepTheirOwnIdentity) {
  const Tensor matrix = Tensor::of<double>(DType::F32, {2, 3}, {0, 1, 2, 3, 4, 5});
  const Tensor column = matrix.view({.sizes = {2}, .strides = {3}, .offset = 1});
  EXPECT_THAT(column.elements<double>(), ElementsAre(1, 4));
  column.assign<double>({7, 8});
  EXPECT_THAT(matrix.elements<double>(), ElementsAre(0, 7, 2, 3, 8, 5));
  EXPECT_FALSE(matrix.view(matrix.type()) == matrix);
  EXPECT_THROW(matrix.view({.sizes = {2}, .strides = {3}, .offset = 3}), InvalidCall);
}

TEST(Tensor, CopiesKeepTheSharingOfTheOriginals) {
  const Tensor whole = Tensor::zeros(DType::I64, {4});
  const Tensor tail = whole.view({.dtype = DType::I64, .sizes = {2}, .strides = {1}, .offset = 2});
  TensorCopier copier;
  const Tensor copy = copier.copy(whole);
  EXPECT_TRUE(copier.copy(whole) == copy);
  EXPECT_EQ(copier.copy(tail).storage(), copy.storage());
  EXPECT_NE(copy.storage(), whole.storage());
}

TEST(Tensor, RoundsToNearestEven) {
  EXPECT_EQ(round_to(DType::F16, 2049), 2048);
  EXPECT_EQ(round_to(DType::F16, 2051), 2052);
  EXPECT_EQ(round_to(DType::F16, 65520), INFINITY);
  EXPECT_EQ(round_to(DType::F16, 0x1p-24), 0x1p-24);
  EXPECT_EQ(round_to(DType::BF16, 257), 256);
  EXPECT_EQ(round_to(DType::I8, -1.9), -1);
}

TEST(TensorType, KnowsChannelsLast) {
  const TensorType type = TensorType::dense(DType::F32, {2, 3, 4, 5}, MemoryFormat::ChannelsLast);
  EXPECT_THAT(to_shape(type.strides), ElementsAre(60, 1, 15, 3));
  EXPECT_THAT(type.dim_order(), ElementsAre(0, 2, 3, 1));
  EXPECT_FALSE(same_dim_order(type, TensorType::contiguous(DType::F32, type.sizes)));
  EXPECT_TRUE(
      TensorType::dense(DType::F32, {2, 1, 4, 5}, MemoryFormat::ChannelsLast).is_contiguous());
}

TEST(DType, PromotesAsPyTorchDoes) {
  EXPECT_EQ(promote_types(DType::U8, DType::I8), DType::I16);
  EXPECT_EQ(promote_types(DType::F16, DType::BF16), DType::F32);
  EXPECT_EQ(promote_types(DType::I64, DType::F16), DType::F16);
  EXPECT_EQ(promote_types(DType::F64, DType::C64), DType::C128);
}

}  // namespace
}  // namespace fxsmith

#include "engine/formats/safetensors.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "engine/formats/files.h"
#include "engine/formats/pt2/archive_testing.h"

namespace fxsmith {
namespace {

class Safetensors : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(path); }

  void write_raw(const std::string& header, const std::string& data) const {
    std::string length(sizeof(uint64_t), '\0');
    length[0] = static_cast<char>(header.size());
    write_file(path, length + header + data);
  }

  std::filesystem::path path = testing::TempDir() + "tensors é " + std::to_string(getpid());
};

TEST_F(Safetensors, ReadsLittleEndianRows) {
  write_raw(R"({"__metadata__":{},"a":{"dtype":"I16","shape":[2,1],"data_offsets":[0,4]}})",
            "\x01\x02\xff\xff");
  const Tensor tensor = read_safetensors(path).at("a");
  EXPECT_EQ(tensor.type().str(), "i16[2,1]");
  EXPECT_EQ(tensor.elements<int64_t>(), (std::vector<int64_t>{0x0201, -1}));
}

TEST_F(Safetensors, WritesAStridedTensorRowByRow) {
  const Tensor columns = Tensor::zeros(TensorType::dense(DType::U8, {2, 2}, DimOrder{1, 0}));
  columns.assign<int64_t>({1, 2, 3, 4});
  write_safetensors({{"columns", columns}, {"empty", Tensor::zeros(DType::F64, {0})}}, path);
  EXPECT_THAT(read_file(path), testing::EndsWith("\x01\x02\x03\x04"));
  EXPECT_EQ(read_safetensors(path).at("empty").type().str(), "f64[0]");
}

TEST_F(Safetensors, NamesTheFileAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[]", "not a safetensors file"},
      {"{", "JSON"},
      {R"({"a":{"dtype":"F3","shape":[],"data_offsets":[0,4]}})", "unknown dtype"},
      {R"({"a":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}})", "cut short"},
      {R"({"a":{"dtype":"F32","shape":[2],"data_offsets":[0,4]}})", "do not hold f32[2]"},
      {R"({"a":{"dtype":"F32","shape":[-1],"data_offsets":[0,4]}})", R"(tensor "a")"},
  };
  for (const auto& [header, cause] : cases) {
    write_raw(header, "1234");
    EXPECT_THAT(input_error_of([&] { read_safetensors(path); }),
                testing::AllOf(testing::StartsWith(path.string()), testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace fxsmith

// That PyTorch gets the same tensors from a script is shown by weights_file_test.py.
#include "engine/formats/weights_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/pt2/archive_testing.h"
#include "engine/formats/safetensors.h"
#include "engine/ir/equality.h"

namespace fxsmith {
namespace {

using testing::HasSubstr;

class WeightsBesideACase : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(folder); }

  static Case with_weight(const std::string& value) {
    return {.name = "t",
            .program = parse_program("graph: |\n  w = parameter\n  return w\nstate: {w: '" + value +
                                     "'}")};
  }

  std::filesystem::path folder = testing::TempDir() + "weights é " + std::to_string(getpid());
  std::filesystem::path path = folder / "a.b.yaml";
  std::filesystem::path beside = folder / "a.b.safetensors";
};

TEST_F(WeightsBesideACase, KeepStridesTiesAndSharedStorage) {
  const Program program = parse_program(R"y(
shared: {t: "f32[600,600]", u: "f32[20000]", v: "f32[2,4,64,64] channels_last", w: "c128[5000]",
         odd: "u8[70001]"}
attributes: {one: $t, tied: $t, head: "view($u, f32[3])", tail: "view($u, i16[2,2]{1,2}+9)",
             last: $v, wide: $w, __metadata__: $odd, seeded: "f32[30000]", small: "f32[2](1, 2)"}
graph: return)y");
  save_case({.name = "t", .program = program}, path);
  EXPECT_LT(read_file(path).size(), 1000);

  const Program read = *load_case(path).program;
  const auto tensor = [&](const char* name) {
    return read.graph.attribute(name)->value.as<Tensor>();
  };
  EXPECT_FALSE(tensor("one").storage()->is_loaded());
  EXPECT_EQ(tensor("one"), tensor("tied"));
  EXPECT_EQ(tensor("head").storage(), tensor("tail").storage());
  EXPECT_EQ(read_safetensors(beside).size(), 5);
  std::filesystem::remove(beside);
  EXPECT_TRUE(same_program(read, program));
  EXPECT_EQ(case_text({.program = read}), case_text({.program = program}));
}

TEST_F(WeightsBesideACase, AreWhatTheProgramAloneGives) {
  const Case written = with_weight("f32[16384](3)");
  save_case(written, path);
  const WeightsFile weights = weights_of(*written.program);
  weights.write(folder / "other");
  const std::string bytes = read_file(beside);
  EXPECT_TRUE(read_file(folder / "other") == bytes);
  const auto place = weights.locator("f")(*written.program->stored("w")->as<Tensor>().storage());
  EXPECT_EQ(place->offset, std::ssize(bytes) - 65536);
  EXPECT_EQ(place->offset % 64, 0);
}

TEST_F(WeightsBesideACase, AreThereOnlyWhileTheyAreNeeded) {
  save_case(with_weight("f32[16384](3)"), path);
  EXPECT_TRUE(std::filesystem::exists(beside));
  save_case(with_weight("f32[16383](3)"), path);
  EXPECT_FALSE(std::filesystem::exists(beside));
}

TEST_F(WeightsBesideACase, NeverTakeThePlaceOfACheckpoint) {
  write_safetensors({{"mine", Tensor::zeros(DType::F32, {1})}}, beside);
  EXPECT_THAT(input_error_of([&] { save_case(with_weight("f32[16384](3)"), path); }),
              HasSubstr("choose another name"));
  EXPECT_FALSE(std::filesystem::exists(path));
  save_case(with_weight("f32[2](3)"), path);
  EXPECT_TRUE(read_safetensors(beside).contains("mine"));
}

TEST_F(WeightsBesideACase, MustBeThoseThatItWasSavedWith) {
  const auto error = [&] { return input_error_of([&] { read_cases(path); }); };
  save_case(with_weight("f32[16384](3)"), path);
  EXPECT_THAT(input_error_of([&] { parse_cases(read_file(path), path.string()); }),
              HasSubstr("read from its file"));
  weights_of(*with_weight("f32[16384](4)").program).write(beside);
  EXPECT_THAT(error(), HasSubstr("holds other weights"));

  write_file(path, "program: return f32[2](weights 'w')");
  EXPECT_THAT(error(), HasSubstr(R"(:1: the weights file has f32[16384] under "w")"));
  write_file(path, "program: return f32[16384](weights '../w')");
  EXPECT_THAT(error(), HasSubstr(R"(has no tensor "../w")"));
  std::filesystem::remove(beside);
  EXPECT_THAT(error(), HasSubstr("a.b.safetensors: cannot be read"));
}

}  // namespace
}  // namespace fxsmith

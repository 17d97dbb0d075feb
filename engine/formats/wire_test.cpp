#include "engine/formats/wire.h"

#include <gtest/gtest.h>

#include "engine/formats/pt2.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

TEST(Wire, KeepsRealProgramsWhole) {
  for (const std::string name :
       {"cond", "dynamic_batch", "every_input_kind", "pytree_io", "tied_weights"}) {
    const Program program = read_pt2(FXSMITH_SOURCE_DIR "/corpus/seeds/" + name + ".core.pt2");
    const FuzzInput received = decode_fuzz_input(encode_fuzz_input("a,b", program));
    EXPECT_EQ(received.subject, "a,b");
    EXPECT_TRUE(same_program(received.program, program)) << name;
  }
}

TEST(Wire, KeepsIdentityAndSharedStorage) {
  const Tensor tensor = Tensor::zeros(DType::F32, {2});
  WireWriter writer;
  writer.value(Value::list({tensor, tensor, tensor.view(tensor.type())}));
  const std::vector<Value> read = WireReader(writer.bytes()).value().items();
  EXPECT_TRUE(read.at(0) == read.at(1));
  EXPECT_FALSE(read.at(0) == read.at(2));
  EXPECT_EQ(read.at(0).as<Tensor>().storage(), read.at(2).as<Tensor>().storage());
}

TEST(Wire, RefusesEveryCutAndANewerVersion) {
  std::string bytes =
      encode_fuzz_input("", read_pt2(FXSMITH_SOURCE_DIR "/corpus/seeds/cond.core.pt2"));
  for (size_t size = 0; size < bytes.size(); size += 7) {
    EXPECT_THROW(decode_fuzz_input(bytes.substr(0, size)), InputError) << size;
  }
  ++bytes.at(kWireMagic.size());
  EXPECT_THROW(decode_fuzz_input(bytes), InputError);
}

}  // namespace
}  // namespace fxsmith

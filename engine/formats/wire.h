// The compact form of a program: libFuzzer inputs, corpus entries, and messages between processes.
// It holds everything that the IR does, wrong programs, identity and shared storage included.
//
// A message is "FXSW", a version byte, and fields in an order that both sides know. Counts and
// integers are LEB128 (signed ones zigzag), reals are 8 bytes, little-endian. A string, type,
// storage, tensor or object is written once; later uses give its number.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith {

inline constexpr std::string_view kWireMagic = "FXSW";
inline constexpr uint8_t kWireVersion = 1;

// The large storages that messages have named by their place in a SharedBlock, in place of their
// bytes. Only a message to or from a child does so: a stored file is read without this.
struct SharedStorages {
  std::map<int64_t, std::shared_ptr<Storage>> by_offset;
  std::map<const Storage*, std::shared_ptr<SharedBlock>> blocks;
  std::vector<std::shared_ptr<SharedBlock>> kept;  // For as long as a child may map them.
};
// In place of a tensor's flag for being fake.
inline constexpr uint64_t kWireSharedTensor = 2;

class WireWriter {
 public:
  WireWriter();
  explicit WireWriter(SharedStorages& shared) : WireWriter() { storages_ = &shared; }
  void text(std::string_view text);
  void value(const Value& value);
  void program(const Program& program);
  const std::string& bytes() const { return bytes_; }

 private:
  friend struct WireEncoder;
  std::string bytes_;
  SharedStorages* storages_ = nullptr;
  std::unordered_map<std::string, uint64_t> strings_;
  // By kind and address. What is written is kept alive, so that no address is used twice.
  std::map<std::pair<int, const void*>, uint64_t> shared_;
  std::map<int, uint64_t> shared_counts_;
  std::vector<Value> kept_;
};

// Throws InputError for bytes that are cut, foreign, too new or malformed.
class WireReader {
 public:
  explicit WireReader(std::string_view bytes);
  WireReader(std::string_view bytes, const SharedStorages& shared) : WireReader(bytes) {
    shared_ = &shared;
  }
  std::string text();
  Value value();
  Program program();
  bool at_end() const { return rest_.empty(); }

 private:
  friend struct WireDecoder;
  std::string_view rest_;
  const SharedStorages* shared_ = nullptr;
  int depth_ = 0;
  size_t expanded_ = 0;  // Bytes of text given out, which references could multiply.
  size_t size_;
  std::vector<std::string_view> strings_;
  std::vector<TypeRef> types_;
  std::vector<std::shared_ptr<Storage>> storages_;
  std::vector<Tensor> tensors_;
  std::vector<ObjectRef> objects_;
};

// A libFuzzer input, and so its artifact: a program, and the subject to run on it.
struct FuzzInput {
  std::string subject;
  Program program;
};
std::string encode_fuzz_input(std::string_view subject, const Program& program);
FuzzInput decode_fuzz_input(std::string_view bytes);

}  // namespace fxsmith

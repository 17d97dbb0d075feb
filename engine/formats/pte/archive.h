// A verified FlatBuffer, and checked access to what the verifier cannot vouch for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pte_generated.h"

namespace fxsmith::pte {

[[noreturn]] void reject(const std::string& cause);

template <class T>
size_t count_of(const flatbuffers::Vector<T>* items) {
  return items == nullptr ? 0 : items->size();
}

template <class T>
auto item_at(const flatbuffers::Vector<T>* items, int64_t position, std::string_view what) {
  if (position < 0 || static_cast<size_t>(position) >= count_of(items)) {
    reject(std::string("there is no ").append(what) + " " + std::to_string(position));
  }
  return items->Get(static_cast<flatbuffers::uoffset_t>(position));
}

// Cut short where no real name is that long.
std::string name_text(const flatbuffers::String* name);

// The bytes at the start of a file that `program_size` needs.
inline constexpr size_t kHeaderBytes = 32;
// How much of the file is the FlatBuffer. Throws InputError if it is no `.pte`, or is cut.
size_t program_size(std::string_view header, uint64_t file_size);

class VerifiedArchive {
 public:
  // Throws InputError, as does everything here.
  VerifiedArchive(std::string_view program, uint64_t file_size);

  const Archive& root() const { return *GetArchive(words_.data()); }
  // From where a tensor's stored data starts to where the next begins, or the segment ends.
  uint64_t stored_bytes(const TensorSlot& tensor) const;
  // Tables may share a vector, so a small file could stand for a vast one. Each reader of a vector
  // says how much it takes.
  void spend(size_t items);

 private:
  uint64_t room_in(const SegmentIndex& index, uint32_t position) const;

  std::vector<uint64_t> words_;  // FlatBuffers needs its bytes aligned.
  size_t items_left_;
};

}  // namespace fxsmith::pte

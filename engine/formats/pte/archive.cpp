#include "engine/formats/pte/archive.h"

#include <algorithm>

#include <fmt/core.h>

#include <cstring>

#include "engine/formats/file_guards.h"
#include "engine/ir/errors.h"

namespace fxsmith::pte {
namespace {

constexpr size_t kLongestName = 200;

// After the FlatBuffer's own eight bytes, a file with segments has this mark, the length of the
// header, the size of the FlatBuffer and the start of the segments.
bool has_segment_header(std::string_view bytes) {
  return bytes.size() >= kHeaderBytes && bytes.substr(8, 4) == "eh00";
}

uint64_t word_at(std::string_view bytes, size_t offset) {
  uint64_t word = 0;
  std::memcpy(&word, bytes.substr(offset).data(), sizeof word);
  return flatbuffers::EndianScalar(word);
}

// Vectors are aligned for their length field only, as far as the verifier checks.
uint64_t offset_at(const SegmentIndex& index, size_t position) {
  const std::string_view bytes(reinterpret_cast<const char*>(index.offsets()->Data()),
                               index.offsets()->size() * sizeof(uint64_t));
  return word_at(bytes, position * sizeof(uint64_t));
}

}  // namespace

void reject(const std::string& cause) { throw InputError(cause); }

std::string name_text(const flatbuffers::String* name) {
  return name == nullptr ? "" : std::string(name->string_view().substr(0, kLongestName));
}

size_t program_size(std::string_view header, uint64_t file_size) {
  if (header.starts_with(kLfsPointerStart)) reject(std::string(kLfsPointerAdvice));
  const std::string_view mark = header.size() < 8 ? "" : header.substr(4, 2);
  if (mark == "BP")
    reject("it is a bundled program with test data; give the .pte file that it wraps");
  if (mark == "FT") reject("it holds only the weights of a program; give the .pte file beside it");
  if (mark != "ET") reject("it is not an ExecuTorch program");
  if (header.substr(4, 4) != ArchiveIdentifier()) {
    reject(fmt::format("its format is {}, and fxsmith reads {}", header.substr(4, 4),
                       ArchiveIdentifier()));
  }
  const uint64_t size = has_segment_header(header) ? word_at(header, 16) : file_size;
  if (size > file_size) {
    reject(fmt::format("it is cut: it has {} bytes, and its program needs {}", file_size, size));
  }
  if (size >= FLATBUFFERS_MAX_BUFFER_SIZE) reject("its program is larger than FlatBuffers allows");
  return size;
}

VerifiedArchive::VerifiedArchive(std::string_view program, uint64_t file_size)
    : words_((program.size() / sizeof(uint64_t)) + 1), items_left_(program.size()) {
  program.copy(reinterpret_cast<char*>(words_.data()), program.size());
  constexpr flatbuffers::uoffset_t kDepth = 16;
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(words_.data()), program.size(),
                                 kDepth, static_cast<flatbuffers::uoffset_t>(program.size() / 2));
  if (!VerifyArchiveBuffer(verifier))
    reject("it is cut or damaged: its FlatBuffer does not verify");
  if (root().version() != 0) {
    reject(fmt::format("its schema has version {}, and fxsmith reads version 0", root().version()));
  }
  const uint64_t start = has_segment_header(program) ? word_at(program, 24) : file_size;
  const uint64_t room = file_size - std::min(start, file_size);
  for (int64_t i = 0; static_cast<size_t>(i) < count_of(root().segments()); ++i) {
    const Segment& segment = *item_at(root().segments(), i, "segment");
    if (segment.size() > 0 && (segment.size() > room || segment.offset() > room - segment.size())) {
      reject(fmt::format("it is cut: segment {} reaches past its {} bytes", i, file_size));
    }
  }
}

void VerifiedArchive::spend(size_t items) {
  if (items > items_left_) reject("it is damaged: it lists more than a file of its size can hold");
  items_left_ -= items;
}

uint64_t VerifiedArchive::room_in(const SegmentIndex& index, uint32_t position) const {
  const size_t count = count_of(index.offsets());
  if (position >= count) reject(fmt::format("there is no stored tensor {}", position));
  uint64_t end = item_at(root().segments(), index.segment(), "segment")->size();
  const uint64_t begin = offset_at(index, position);
  if (position + size_t{1} < count && offset_at(index, position + size_t{1}) > begin) {
    end = std::min(end, offset_at(index, position + size_t{1}));
  }
  return end - std::min(begin, end);
}

uint64_t VerifiedArchive::stored_bytes(const TensorSlot& tensor) const {
  if (tensor.place() != nullptr) {
    const uint64_t segment =
        tensor.provenance() != nullptr ? tensor.provenance()->mutable_segment() : 0;
    // ExecuTorch can give a buffer the number of a constant. That is a fault, and no damage.
    if (segment >= count_of(root().first_values())) return 0;
    const SegmentIndex& index =
        *item_at(root().first_values(), static_cast<int64_t>(segment), "mutable segment");
    return tensor.data() < count_of(index.offsets()) ? room_in(index, tensor.data()) : 0;
  }
  if (root().constants() != nullptr && count_of(root().constants()->offsets()) > 0) {
    return room_in(*root().constants(), tensor.data());
  }
  return count_of(item_at(root().inline_constants(), tensor.data(), "stored tensor")->bytes());
}

}  // namespace fxsmith::pte

#include "engine/formats/python/mapped_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/ir/quoting.h"

namespace fxsmith::python {
namespace {

// Each mapping holds a descriptor, and counts as memory with its gaps. So neighbours share one.
constexpr int64_t kWidestGap = int64_t{1} << 26U;

constexpr std::string_view kMappedClass = R"(

class MappedBytes:
    """A part of a file, as tensors. What is written to them does not reach the file."""

    def __init__(self, path, start, end):
        self.start = start - start % mmap.ALLOCATIONGRANULARITY
        self.storages = {}
        with pathlib.Path(path).open("rb") as file:
            self.bytes = mmap.mmap(
                file.fileno(), end - self.start, access=mmap.ACCESS_COPY, offset=self.start
            )

    def tensor(self, start, end, dtype, sizes, strides, offset=0):
        if start not in self.storages:
            part = memoryview(self.bytes)[start - self.start : end - self.start]
            self.storages[start] = torch.frombuffer(part, dtype=torch.uint8).untyped_storage()
        return torch.empty(0, dtype=dtype).set_(self.storages[start], offset, sizes, strides)
)";

struct MappedRange {
  std::string file;
  int64_t start;
  int64_t end;
  const Storage* storage;
};

std::string file_expression(const std::string& file) {
  if (std::filesystem::path(file).is_absolute()) return quote(file);
  return "pathlib.Path(__file__).parent / " + quote(file);
}

}  // namespace

MappedFiles::Calls MappedFiles::map(const std::vector<Tensor>& tensors, Names& names,
                                    Lines& lines) {
  std::vector<MappedRange> ranges;
  std::set<const Storage*> asked;
  for (const Tensor& tensor : tensors) {
    Storage& storage = *tensor.storage();
    if (!locate_ || storage.size() == 0 || !asked.insert(&storage).second) continue;
    if (const std::optional<StoredAt> place = locate_(storage)) {
      ranges.push_back({place->file, place->offset,
                        place->offset + static_cast<int64_t>(storage.size()), &storage});
    }
  }
  std::ranges::sort(ranges, {},
                    [](const MappedRange& range) { return std::tie(range.file, range.start); });
  Calls calls;
  for (auto next = ranges.begin(); next != ranges.end();) {
    const std::string variable = names.fresh("weights");
    const MappedRange& first = *next;
    int64_t end = first.end;
    for (; next != ranges.end() && next->file == first.file && next->start - end <= kWidestGap;
         ++next) {
      end = std::max(end, next->end);
      calls[next->storage] = fmt::format("{}.tensor({}, {}", variable, next->start, next->end);
    }
    lines.add(fmt::format("{} = MappedBytes({}, {}, {})", variable, file_expression(first.file),
                          first.start, end));
    used_ = true;
  }
  return calls;
}

std::string_view MappedFiles::definition() { return kMappedClass; }

}  // namespace fxsmith::python

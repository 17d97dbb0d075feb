#include "fuzz/campaign/stored_queue.h"

#include <algorithm>

namespace fxsmith {

StoredQueue::StoredQueue(const std::filesystem::path& own_corpus,
                         const std::vector<StoredProgram>& seeds, size_t stream, size_t streams) {
  if (stream == 0 && std::filesystem::exists(own_corpus)) own_corpus_ = load_programs({own_corpus});
  // The smallest come first, so that it is the larger ones that turn out to add nothing.
  std::ranges::sort(own_corpus_, {}, [](const StoredProgram& stored) {
    return std::pair(stored.program.graph.nodes.size(), stored.file);
  });
  for (const StoredProgram& stored : own_corpus_) items_.push_back({&stored, true});
  for (size_t i = stream; i < seeds.size(); i += streams) items_.push_back({&seeds[i], false});
}

std::optional<StoredQueue::Item> StoredQueue::take() {
  if (items_.empty()) return std::nullopt;
  const Item item = items_.front();
  items_.pop_front();
  return item;
}

}  // namespace fxsmith

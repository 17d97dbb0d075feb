// The stored programs that one stream of trials runs before it generates any.
#pragma once

#include <deque>

#include "fuzz/campaign/corpus.h"

namespace fxsmith {

class StoredQueue {
 public:
  struct Item {
    const StoredProgram* stored;
    bool from_own_corpus;
  };

  // The first stream takes the subject's own corpus, and all share out `seeds`, which must outlive
  // this.
  StoredQueue(const std::filesystem::path& own_corpus, const std::vector<StoredProgram>& seeds,
              size_t stream, size_t streams);

  std::optional<Item> take();

 private:
  std::vector<StoredProgram> own_corpus_;
  std::deque<Item> items_;
};

}  // namespace fxsmith

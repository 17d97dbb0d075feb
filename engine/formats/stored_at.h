#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/ir/storage.h"

namespace fxsmith {

// Where the raw bytes of a whole storage lie.
struct StoredAt {
  std::string file;
  int64_t offset = 0;
};

// Gives nothing for a storage that lies in no file.
using StorageLocator = std::function<std::optional<StoredAt>(Storage&)>;

}  // namespace fxsmith

#pragma once

#include <span>

#include "engine/ir/seeded.h"
#include "engine/ops/choices.h"

namespace fxsmith {

// The same seed gives the same choices on every platform.
class SeededChoices final : public Choices {
 public:
  explicit SeededChoices(uint64_t seed) : stream_(seed) {}
  uint64_t below(uint64_t count) override { return stream_.next() % count; }

 private:
  NumberStream stream_;
};

// Choices read from a libFuzzer input. Past its end, each is 0.
class ByteChoices final : public Choices {
 public:
  explicit ByteChoices(std::span<const uint8_t> bytes) : rest_(bytes) {}

  uint64_t below(uint64_t count) override {
    uint64_t value = 0;
    for (uint64_t left = count - 1; left > 0 && !rest_.empty(); left >>= 8U) {
      value = (value << 8U) | rest_.front();
      rest_ = rest_.subspan(1);
    }
    return value % count;
  }

 private:
  std::span<const uint8_t> rest_;
};

}  // namespace fxsmith

// Gives a backend's partition the values that the whole program really feeds it.
#pragma once

#include "engine/trial/executor.h"

namespace fxsmith {

class PartitionFeed {
 public:
  // `nodes` of `whole` stand for the partition's inputs, and `wanted` for those of all partitions,
  // many of which one run of `whole` then serves. An input that cannot be had stays seeded.
  void feed(Program& partition, const Runnable& whole, const std::vector<std::string>& nodes,
            const std::vector<std::string>& wanted);

 private:
  const Program* whole_ = nullptr;
  NameMap<Value> values_;
  int runs_ = 0;
};

}  // namespace fxsmith

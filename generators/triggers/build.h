// One try at making a program of a trigger.
#pragma once

#include "generators/triggers/trigger.h"
#include "generators/workbench.h"

namespace fxsmith {

class TriggerBuild {
 public:
  // Adds parts to a bench until one is not admitted, and records the metadata of each.
  TriggerBuild(Trigger& trigger, const Workshop& shop);

  enum class Obstacle : uint8_t { None, Gaps, Types, Values, Empty };
  Obstacle obstacle() const { return obstacle_; }
  const std::string& stuck_at() const { return stuck_at_; }
  Program program() const;

  // Lets a call's operator pick its arguments anew, around the operands that it has, and takes over
  // those that fill a gap. It takes over each other literal with the odds `boldness`, unless a
  // condition holds it, and with `with_operands` the types of the other operands too.
  void pick_again(const std::string& name, double boldness, bool with_operands);

 private:
  void add_call(Part& part);
  SlotId slot_for(const std::string& name);
  void take_operands(const std::string& name, size_t parameter, const Value& picked, bool all);

  Trigger& trigger_;
  const Workshop& shop_;
  Workbench bench_;
  NameMap<SlotId> slots_;
  Obstacle obstacle_ = Obstacle::None;
  std::string stuck_at_;
};

}  // namespace fxsmith

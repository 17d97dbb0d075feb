#pragma once

#include <optional>

#include "reports/report.h"

namespace fxsmith {

// On a terminal one line that is rewritten; anywhere else a plain line now and then.
class ProgressLine {
 public:
  ProgressLine();
  void show(const Report& report, std::optional<double> seconds_left);
  void clear() const;

 private:
  bool on_terminal_;
  double next_plain_line_ = 5;
};

}  // namespace fxsmith

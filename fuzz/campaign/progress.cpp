#include "fuzz/campaign/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

namespace fxsmith {

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(const Report& report, std::optional<double> seconds_left) {
  if (!on_terminal_ && report.seconds < next_plain_line_) return;
  next_plain_line_ = report.seconds + std::clamp(report.seconds, 10.0, 60.0);
  SubjectReport all;
  for (const SubjectReport& subject : report.subjects) all.merge(subject);
  const auto trials = static_cast<double>(all.trials());
  std::string line = fmt::format(
      "{} trials, {:.0f}/s, {:.0f}% changed, {} findings", all.trials(), trials / report.seconds,
      100 * static_cast<double>(all.changed) / std::max(1.0, trials), report.findings.size());
  if (seconds_left) line += fmt::format(", {:.0f} s left", std::max(0.0, *seconds_left));
  clear();
  fmt::print(stderr, "{}{}", line, on_terminal_ ? "" : "\n");
}

void ProgressLine::clear() const {
  if (on_terminal_) fmt::print(stderr, "\r\x1b[K");
}

}  // namespace fxsmith

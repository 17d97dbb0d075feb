#include "fuzz/watch/step_table.h"

namespace fxsmith {

size_t StepTable::add(StepReport row) {
  rows_.push_back(std::move(row));
  return rows_.size() - 1;
}

void StepTable::settle(size_t row, Outcome outcome, std::string reason) {
  rows_.at(row).outcome = outcome;
  rows_.at(row).reason = std::move(reason);
}

void StepTable::settle(size_t row, const Verdict& verdict) {
  const bool is_finding = verdict.outcome == Outcome::Finding;
  settle(row, verdict.outcome, is_finding ? verdict.diagnostics.front().str() : verdict.reason);
  rows_.at(row).largest_error = verdict.largest_error;
  rows_.at(row).elements = verdict.elements;
  if (verdict.outcome == Outcome::Held && !verdict.hygiene.empty())
    rows_.at(row).reason = "fails under --strict: " + verdict.hygiene.front().str();
}

void StepTable::hold_within(size_t row, const std::string& reason) {
  for (size_t at = row; at < rows_.size() && (at == row || rows_[at].depth > rows_[row].depth);
       ++at) {
    if (rows_[at].outcome != Outcome::Unchecked) continue;
    settle(at, Outcome::Held, reason);
    rows_[at].largest_error = 0;
  }
}

void StepTable::drop(size_t row) {
  dropped_.insert(row);
  for (size_t inner = row + 1; inner < rows_.size(); ++inner) {
    if (rows_[inner].depth > rows_[row].depth) --rows_[inner].depth;
  }
}

std::vector<StepReport> StepTable::rows() const {
  std::vector<StepReport> kept;
  for (size_t row = 0; row < rows_.size(); ++row) {
    if (!dropped_.contains(row)) kept.push_back(rows_[row]);
  }
  return kept;
}

}  // namespace fxsmith

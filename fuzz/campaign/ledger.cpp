#include "fuzz/campaign/ledger.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/formats/source_paths.h"
#include "fuzz/campaign/stored_findings.h"

namespace fxsmith {
namespace {

constexpr size_t kSmallEnough = 5;  // Calls.

// The 4th, the 16th, the 64th and so on.
bool is_spot_check(size_t hit) {
  return hit > 1 && std::has_single_bit(hit) && std::countr_zero(hit) % 2 == 0;
}

size_t call_count(const Ledger::Entry& entry) { return entry.reduction.program.graph.call_count(); }

std::string cause_name(const Ledger::Entry& entry) {
  const Symptoms& symptoms = entry.symptoms;
  // A pass may be in several pipelines, and each has a ledger of its own.
  const std::string& subject = entry.origin.subject;
  return fmt::format(
      "{}-{}-{}", file_name_for(name_of_pass(symptoms.stage)), file_name_for(symptoms.rule),
      short_hash(signature_of(symptoms) + (subject == symptoms.stage ? "" : subject)));
}

}  // namespace

bool Ledger::wants(const Symptoms& hit, size_t stream) {
  const std::scoped_lock lock(mutex_);
  Record* likeliest = nullptr;
  bool explained = false;
  for (Record& record : records_) {
    const Entry& entry = record.entry;
    const auto explains_hit = [&](const Symptoms& known) { return explains(known, hit); };
    const bool fits =
        explains_hit(entry.symptoms) || std::ranges::any_of(record.repeats, explains_hit);
    if (fits || (likeliest == nullptr && entry.symptoms.rule == hit.rule)) likeliest = &record;
    explained = explained || (fits && entry.stream == stream && call_count(entry) <= kSmallEnough &&
                              entry.reduction.confirmation.confirmed);
  }
  Bucket& bucket = buckets_[{stream, hit.stage, hit.rule, hit.site}];
  bool wanted = false;
  if (explained) {
    // A large program holds what some finding needs by chance. Only a crash's site is proof.
    wanted = hit.site.empty() && is_spot_check(++bucket.explained);
  } else if (++bucket.unexplained >= bucket.next_reduction) {
    wanted = true;
    bucket.next_reduction =
        bucket.unexplained + (size_t{1} << std::min<size_t>(bucket.reductions++, 20));
  }
  if (!wanted && likeliest != nullptr) ++likeliest->report.hits;
  return wanted;
}

bool Ledger::has_explanation(const Symptoms& hit) const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(records_, [&](const Record& record) {
    return record.entry.reduction.confirmation.confirmed && explains(record.entry.symptoms, hit);
  });
}

bool Ledger::absorbs(const Entry& entry) {
  const std::scoped_lock lock(mutex_);
  for (Record& record : records_) {
    const Entry& known = record.entry;
    if (known.stream == entry.stream && known.reduction.confirmation.confirmed &&
        (known.known || call_count(known) <= call_count(entry)) &&
        same_cause(known.symptoms, entry.symptoms)) {
      ++record.report.hits;
      record.repeats.push_back(entry.symptoms);
      return true;
    }
  }
  return false;
}

std::vector<size_t> Ledger::leaders() const {
  std::vector<size_t> order(records_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t at) {
    const Entry& entry = records_[at].entry;
    return std::tuple(!entry.known, !entry.reduction.confirmation.confirmed, !entry.interrupted,
                      call_count(entry), entry.stream, at);
  });
  std::vector<size_t> leader_of(records_.size());
  NameMap<size_t> leaders;
  for (const size_t at : order)
    leader_of[at] =
        leaders.try_emplace(signature_of(records_[at].entry.symptoms), at).first->second;
  return leader_of;
}

// What replaces a file is written before that file goes, so a kill at any moment loses no finding.
void Ledger::bring_files_in_line(const std::vector<size_t>& leader_of) {
  std::set<std::filesystem::path> in_use;
  for (size_t at = 0; at < records_.size(); ++at) {
    Record& record = records_[at];
    Entry& entry = record.entry;
    if (leader_of[at] != at) continue;
    if (entry.saved_as.empty()) {
      entry.saved_as = fmt::format("findings/{}{}", record.report.cause,
                                   entry.interrupted ? kUnreducedEnding : ".yaml");
    }
    in_use.insert(entry.saved_as);
    if (!record.report.case_path.empty()) continue;
    FindingReport saved = save_finding(entry.reduction, entry.origin, folder_, entry.saved_as);
    saved.cause = record.report.cause;
    saved.told_by_operators = entry.symptoms.told_by_operators;
    saved.named_operators = entry.symptoms.named_operators;
    saved.was_hidden = entry.symptoms.was_hidden;
    saved.made_from = entry.made_from;
    saved.where = entry.where;
    saved.hits = record.report.hits;
    saved.interrupted = entry.interrupted;
    record.report = std::move(saved);
  }
  for (size_t at = 0; at < records_.size(); ++at) {
    Record& record = records_[at];
    if (leader_of[at] == at || record.entry.saved_as.empty()) continue;
    const std::filesystem::path stale = std::exchange(record.entry.saved_as, {});
    record.report.case_path.clear();
    if (!in_use.contains(stale)) remove_finding(folder_ / stale);
  }
}

std::optional<FindingReport> Ledger::add(Entry entry) {
  const std::scoped_lock lock(mutex_);
  const bool is_news = entry.reduction.confirmation.confirmed &&
                       std::ranges::none_of(records_, [&](const Record& other) {
                         return other.entry.reduction.confirmation.confirmed &&
                                same_cause(other.entry.symptoms, entry.symptoms);
                       });
  if (is_news) {
    // A new cause: the next unexplained hit may well be another.
    buckets_.erase({entry.stream, entry.symptoms.stage, entry.symptoms.rule, entry.symptoms.site});
  }
  FindingReport report{.cause = cause_name(entry), .hits = 1};
  records_.push_back({.entry = std::move(entry), .report = std::move(report)});
  const std::vector<size_t> leader_of = leaders();
  bring_files_in_line(leader_of);
  new_causes_ = static_cast<size_t>(
      std::ranges::count_if(std::set(leader_of.begin(), leader_of.end()), [&](size_t at) {
        return records_[at].entry.reduction.confirmation.confirmed && !records_[at].entry.known;
      }));
  if (!is_news) return std::nullopt;
  const Record& leader = records_[leader_of.back()];
  report = leader.report;
  report.known = leader.entry.known;
  return report;
}

std::vector<FindingReport> Ledger::findings() const {
  const std::scoped_lock lock(mutex_);
  const std::vector<size_t> leader_of = leaders();
  std::map<size_t, FindingReport> merged;
  for (size_t at = 0; at < records_.size(); ++at) {
    const Record& leader = records_[leader_of[at]];
    const auto [place, is_first] = merged.emplace(leader_of[at], leader.report);
    FindingReport& report = place->second;
    const Record& record = records_[at];
    report.known = leader.entry.known;
    if (is_first || record.entry.seconds < report.seconds) {
      report.seconds = record.entry.seconds;
      report.subject_seconds = record.entry.subject_seconds;
      report.seconds_to_confirm = record.entry.seconds_to_confirm;
    }
    if (&record != &leader) report.hits += record.report.hits;
    std::set<std::string> rules(report.other_rules.begin(), report.other_rules.end());
    rules.insert(record.entry.symptoms.rule);
    for (const Symptoms& repeat : record.repeats) rules.insert(repeat.rule);
    rules.erase(report.diagnostic.rule);
    report.other_rules.assign(rules.begin(), rules.end());
  }
  std::vector<FindingReport> reports;
  reports.reserve(merged.size());
  for (auto& [at, report] : merged) reports.push_back(std::move(report));
  std::ranges::sort(reports, {}, [](const FindingReport& report) {
    return std::tuple(!report.confirmed, report.reach, report.calls, report.cause);
  });
  return reports;
}

}  // namespace fxsmith

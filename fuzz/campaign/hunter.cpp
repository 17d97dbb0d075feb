#include "fuzz/campaign/hunter.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/trial/native_subject.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr size_t kKindsOfReason = 24;
constexpr size_t kLongestReason = 300;
constexpr Seconds kReductionBudget{30};
// Trials in a row, while the subject has not fired: in its likeliest dialect, and in each other.
constexpr size_t kFirstProbe = 300;
constexpr size_t kOtherProbe = 100;
constexpr size_t kTrialsInOneDialect = 16;  // Of a subject that is meant for several.

void mark(std::vector<bool>& marks, const std::vector<uint32_t>& lines) {
  for (const uint32_t line : lines) {
    if (line >= marks.size()) marks.resize(line + 1);
    marks[line] = true;
  }
}

bool is_marked(const std::vector<bool>& marks, size_t line) {
  return line < marks.size() && marks[line];
}

// The pass's own name is enough: a baseline is written in one folder and used from another.
bool is_about(const StoredProgram& stored, std::string_view subject) {
  const auto bare = [](const std::string& pass) { return pass.substr(pass.rfind('/') + 1); };
  return std::ranges::equal(stored.passes, split_pipeline(subject), {}, bare, bare);
}

}  // namespace

Hunter::Hunter(const HuntingGround& ground, std::string subject, Ledger& ledger, size_t stream,
               size_t streams)
    : ground_(ground),
      options_(ground.options),
      name_(std::move(subject)),
      ledger_(ledger),
      stream_(stream),
      streams_(streams),
      choices_(stable_hash(fmt::format("{} {} {}", options_.seed, options_.shard, stream))),
      corpus_folder_(options_.out / "corpus" / file_name_for(name_)) {
  progress_.subject.name = name_;
}

bool Hunter::is_done() const {
  if (options_.runs && trials_ >= (*options_.runs + streams_ - 1 - stream_) / streams_) return true;
  return options_.max_findings && ledger_.new_causes() >= *options_.max_findings;
}

void Hunter::start_subject() {
  const bool in_place =
      !options_.isolate && !name_.empty() && std::ranges::all_of(split_pipeline(name_), find_pass);
  subject_ = in_place ? std::make_unique<NativeSubject>(NativeSubject::named(name_))
                      : open_subject(name_, options_.subject);
  dialect_.reset();
  if (facts_) return;
  SubjectFacts facts = subject_->facts();
  if (options_.dialect) facts.dialects = {*options_.dialect};
  {
    const std::scoped_lock lock(progress_mutex_);
    facts_ = std::move(facts);
    progress_.versions = facts_->versions;
  }
  if (stream_ == 0) {
    replay_findings(ground_.baseline, true);
    replay_findings(ground_.saved_findings, false);
  }
  queue_stored_programs();
}

void Hunter::queue_stored_programs() {
  if (stream_ == 0 && std::filesystem::exists(corpus_folder_)) {
    own_corpus_ = load_programs({corpus_folder_});
    // The smallest come first, so that it is the larger ones that turn out to add nothing.
    std::ranges::sort(own_corpus_, {}, [](const StoredProgram& stored) {
      return std::pair(stored.program.graph.nodes.size(), stored.file);
    });
    for (const StoredProgram& stored : own_corpus_) queued_.push_back(&stored);
  }
  for (size_t i = stream_; i < ground_.seeds.size(); i += streams_)
    queued_.push_back(&ground_.seeds[i]);
}

void Hunter::replay_findings(const std::vector<StoredProgram>& stored, bool known) {
  for (const StoredProgram& finding : stored) {
    if (!is_about(finding, name_)) continue;
    use_dialect(finding.dialect.value_or(facts_->dialects.front()));
    Verdict verdict = replay_trial(finding.program, *subject_, finding.rule);
    if (ground_.interrupted) return;
    if (verdict.outcome == Outcome::Finding) {
      Ledger::Entry entry = entry_for({finding.program, std::move(verdict)});
      entry.known = known;
      entry.reduction.confirmation.confirmed = known;
      if (!known) entry.saved_as = finding.file.lexically_relative(options_.out);
      record(std::move(entry));
    } else if (known && (verdict.outcome == Outcome::Held || verdict.outcome == Outcome::Refused)) {
      const std::scoped_lock lock(progress_mutex_);
      progress_.gone.push_back(finding.file.string());
    }
  }
}

// A pass may well be wrong in a dialect that it is not meant for, so it stays where it first fires.
Dialect Hunter::next_dialect() {
  const std::vector<Dialect>& dialects = facts_->dialects;
  if (facts_->sound_in_each) return dialects[trials_ / kTrialsInOneDialect % dialects.size()];
  if (fires_in_) return *fires_in_;
  const size_t turn = probes_++ % (kFirstProbe + (kOtherProbe * (dialects.size() - 1)));
  return dialects[turn < kFirstProbe ? 0 : 1 + ((turn - kFirstProbe) / kOtherProbe)];
}

void Hunter::use_dialect(Dialect dialect) {
  if (std::exchange(dialect_, dialect) != dialect) subject_->use_dialect(dialect);
}

Supply& Hunter::supply() {
  if (!supplies_.contains(*dialect_)) {
    GeneratorOptions generator = options_.generator;
    generator.dialect = *dialect_;
    generator.unlifted = facts_->takes_unlifted;
    const Requirements& needs = subject_->stages().front().contract.requirements;
    if (!options_.blind) {
      std::ranges::copy(facts_->named_operators, std::back_inserter(generator.focus));
      std::ranges::copy(needs.any_operator, std::back_inserter(generator.focus));
    }
    keep_to(needs, generator);
    std::optional<Prospects> prospects;
    if (facts_->emits && !options_.blind) {
      aim_at_lowering(generator);
      prospects.emplace();
    }
    supplies_.emplace(*dialect_, Supply(std::move(generator), ground_.seeds, std::move(prospects)));
  }
  return supplies_.at(*dialect_);
}

void Hunter::hunt_until(const GivesUp& turn_is_over) {
  seconds_waited_ += ground_.elapsed() - end_of_turn_;
  if (!subject_) start_subject();
  while (!is_done() && !turn_is_over() && !ground_.interrupted) {
    if (queued_.empty()) {
      use_dialect(next_dialect());
      const Program program = supply().next(choices_);
      if (try_program(program)) save_corpus_entry(corpus_folder_, name_, program);
      continue;
    }
    const StoredProgram& stored = *queued_.front();
    queued_.pop_front();
    const bool is_own = stored.file.parent_path() == corpus_folder_;
    const bool is_aten = stored.program.dialect == Dialect::Aten;
    const std::vector<Dialect>& dialects = facts_->dialects;
    const auto suits = [&](Dialect dialect) { return is_aten == (dialect == Dialect::Aten); };
    const auto dialect = std::ranges::find_if(dialects, suits);
    // A core program is an aten program too, but not the other way round.
    const bool probed = facts_->sound_in_each || is_own || dialect == dialects.begin();
    if (is_aten && (dialect == dialects.end() || !probed)) continue;
    if (!stored.program.lifted && !facts_->takes_unlifted) continue;
    use_dialect(dialect != dialects.end() && probed ? *dialect : dialects.front());
    const bool adds = try_program(stored.program);
    if (is_own && !adds && !ground_.interrupted) std::filesystem::remove(stored.file);
  }
  end_of_turn_ = ground_.elapsed();
}

bool Hunter::try_program(const Program& program) {
  const Verdict verdict = run_trial(program, *subject_);
  // Ctrl-C reaches the subject's process too, and is no fault of its.
  if (ground_.interrupted) return false;
  ++trials_;
  const Features features = verdict.changed ? features_of(program) : Features{};
  count(verdict, features);
  if (verdict.changed && !fires_in_) fires_in_ = dialect_;
  if (verdict.outcome == Outcome::Held && !verdict.changed) mark(idle_lines_, verdict.lines);
  if (verdict.outcome == Outcome::Finding) {
    follow_up(program, verdict);
    look_behind(program, verdict);
  }
  const bool is_new = !options_.blind && supply().learn(program, verdict, features, choices_);
  if (is_new) ++discoveries_;
  return is_new;
}

void Hunter::count(const Verdict& verdict, const Features& features) {
  const std::scoped_lock lock(progress_mutex_);
  SubjectReport& report = progress_.subject;
  ++report.outcomes.at(static_cast<size_t>(verdict.outcome));
  ++report.dialects[std::string(dialect_name(*dialect_))];
  if (verdict.changed) ++report.changed;
  if (verdict.changed && verdict.outcome == Outcome::Held) ++report.changed_and_held;
  for (const std::string& name : features.operators) ++report.operators[name];
  for (const std::string& name : features.dtypes) ++report.dtypes[name];
  for (const std::string& name : features.traits) ++report.features[name];
  mark(reached_lines_, verdict.lines);
  if (verdict.outcome == Outcome::Held || verdict.outcome == Outcome::Finding) return;
  const std::string reason = verdict.str().substr(0, kLongestReason);
  // Refusals are many and expected, and must not crowd out our own errors.
  const size_t room = verdict.outcome == Outcome::Refused ? kKindsOfReason / 2 : kKindsOfReason;
  if (report.reasons.size() < room || report.reasons.contains(reason)) ++report.reasons[reason];
}

void Hunter::follow_up(const Program& program, const Verdict& verdict) {
  if (!ledger_.wants(symptoms_of(program, verdict), options_.runs ? stream_ : 0)) return;
  const double first_hit = ground_.elapsed();
  const GivesUp out_of_time = gives_up_after(kReductionBudget);
  const GivesUp gives_up = [&] { return ground_.interrupted || out_of_time(); };
  Reduction reduction = reduce_finding(program, verdict, *subject_, gives_up);
  Ledger::Entry entry =
      entry_for(without_needless_mutation(std::move(reduction), *subject_, gives_up));
  entry.seconds = first_hit;
  entry.subject_seconds = first_hit - seconds_waited_;
  if (!ledger_.absorbs(entry)) record(std::move(entry));
}

void Hunter::look_behind(const Program& program, const Verdict& verdict) {
  if (is_done() || !sparing_rules_.contains(verdict.rule())) return;
  if (const std::optional<Verdict> hidden = hidden_finding(verdict, program, *subject_))
    follow_up(program, *hidden);
}

Ledger::Entry Hunter::entry_for(Reduction reduction) const {
  Symptoms symptoms = symptoms_of(reduction.program, reduction.verdict);
  std::ranges::copy_if(reduction.verdict.lines, std::back_inserter(symptoms.rewrite_lines),
                       [&](uint32_t line) { return !is_marked(idle_lines_, line); });
  symptoms.told_by_operators = facts_->emits || (facts_->lines.empty() && !facts_->takes_unlifted);
  return {.reduction = std::move(reduction),
          .symptoms = std::move(symptoms),
          .origin = {name_, dialect_, options_.seed, facts_->versions},
          .stream = options_.runs ? stream_ : 0};
}

void Hunter::record(Ledger::Entry entry) {
  Confirmation& confirmation = entry.reduction.confirmation;
  if (!confirmation.confirmed && !ground_.interrupted) confirm(entry.reduction, *subject_);
  if (!confirmation.confirmed && ground_.interrupted)
    confirmation.reason = "the run was interrupted";
  const Reduction& reduced = entry.reduction;
  if (!ground_.interrupted && !hidden_finding(reduced.verdict, reduced.program, *subject_))
    sparing_rules_.insert(reduced.verdict.rule());
  if (const std::optional<FindingReport> news = ledger_.add(std::move(entry))) {
    discoveries_ += 10;
    fmt::print(stderr, "\r{} {} breaks {}\n",
               news->known ? "known:" : "found:", printable(news->pass), news->diagnostic.rule);
  }
}

Hunter::Progress Hunter::report() const {
  const std::scoped_lock lock(progress_mutex_);
  Progress progress = progress_;
  for (size_t line = 0; facts_ && line < facts_->lines.size(); ++line) {
    ++progress.subject.line_count;
    ++progress.subject.lines_by_file[facts_->lines[line].file];
    if (!is_marked(reached_lines_, line))
      progress.subject.unreached_lines.push_back(facts_->lines[line]);
  }
  return progress;
}

}  // namespace fxsmith

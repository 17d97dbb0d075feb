#include "fuzz/campaign/dialect_choice.h"

#include <algorithm>

namespace fxsmith {
namespace {

// Trials in a row, while the subject has not fired: in its likeliest dialect, and in each other.
// One that names no operator may just fire seldom, and be unsound in the other dialect.
constexpr size_t kFirstProbe = 30;
constexpr size_t kOtherProbe = 15;
constexpr size_t kPatienceWithoutHints = 10;
constexpr size_t kTrialsInOneDialect = 16;  // Of a subject that is meant for several.

}  // namespace

Dialect DialectChoice::for_generated(size_t trials) {
  if (sound_in_each_) return dialects_[trials / kTrialsInOneDialect % dialects_.size()];
  if (fires_in_) return *fires_in_;
  const size_t step = probes_++ / (has_hints_ ? 1 : kPatienceWithoutHints);
  const size_t turn = step % (kFirstProbe + (kOtherProbe * (dialects_.size() - 1)));
  return dialects_[turn < kFirstProbe ? 0 : 1 + ((turn - kFirstProbe) / kOtherProbe)];
}

std::optional<Dialect> DialectChoice::for_stored(const Program& program,
                                                 bool from_own_corpus) const {
  const bool is_aten = program.dialect == Dialect::Aten;
  const auto suited = std::ranges::find_if(
      dialects_, [&](Dialect dialect) { return is_aten == (dialect == Dialect::Aten); });
  const bool is_meant = sound_in_each_ || from_own_corpus || suited == dialects_.begin();
  if (suited != dialects_.end() && is_meant) return *suited;
  // A core program is an aten program too, but not the other way round.
  return is_aten ? std::nullopt : std::optional(dialects_.front());
}

void DialectChoice::note_fired_in(Dialect dialect) {
  if (!fires_in_) fires_in_ = dialect;
}

}  // namespace fxsmith

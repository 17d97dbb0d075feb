// A subject as a campaign holds it: closed between turns to free its process, and opened again in
// the dialect that is asked for.
#pragma once

#include "fuzz/campaign/campaign.h"

namespace fxsmith {

class Quarry {
 public:
  Quarry(std::string name, const CampaignOptions& options)
      : name_(std::move(name)), options_(options) {}

  const std::string& name() const { return name_; }
  // These open the subject if need be, and throw InputError if it cannot be loaded.
  Subject& subject();
  Subject& in_dialect(Dialect dialect);
  const SubjectFacts& facts();  // With the campaign's dialect, if it has one.
  void close() { subject_.reset(); }

 private:
  std::string name_;
  const CampaignOptions& options_;
  std::unique_ptr<Subject> subject_;
  std::optional<SubjectFacts> facts_;
  std::optional<Dialect> dialect_;  // That which the subject is set to.
};

}  // namespace fxsmith

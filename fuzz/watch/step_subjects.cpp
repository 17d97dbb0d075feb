#include "fuzz/watch/step_subjects.h"

#include <fmt/core.h>

#include <algorithm>

#include "bridge/declarations.h"
#include "bridge/messages.h"
#include "engine/formats/files.h"
#include "engine/formats/source_paths.h"

namespace fxsmith {

StepSubjects::StepSubjects(const WatchedScript& script, SubjectOptions options,
                           std::filesystem::path out)
    : script_(script),
      options_(std::move(options)),
      out_(std::move(out)),
      catalogue_(catalogued_subjects()) {}

bool StepSubjects::is_catalogued(const ObservedStep& step) const {
  const bool is_pass = step.kind == StepKind::Pass || step.kind == StepKind::Function;
  return is_pass && std::ranges::count(catalogue_, step.name) > 0;
}

SubjectOptions StepSubjects::options_for(const ObservedStep& step) const {
  constexpr int kPassesOfAStage = 10;
  SubjectOptions options = options_;
  // That is where its fxsmith.yaml lies.
  if (!step.file.empty()) options.base = std::filesystem::path(step.file).parent_path();
  if (step.kind != StepKind::Pass) options.time_limit *= kPassesOfAStage;
  return options;
}

std::unique_ptr<Subject> StepSubjects::open(const std::string& name,
                                            const ObservedStep& step) const {
  std::unique_ptr<Subject> subject = open_subject(name, options_for(step));
  subject->use_dialect(step.before->dialect);
  return subject;
}

Subject* StepSubjects::live(const ObservedStep& step) {
  const std::string key = is_catalogued(step) ? step.name
                                              : fmt::format("{} {} {}", step.number, step.method,
                                                            step.input_format.str());
  if (live_ && live_key_ == key) {
    live_->use_dialect(step.before->dialect);
    return live_.get();
  }
  close();
  if (!step.can_be_called) return nullptr;
  const std::string name =
      is_catalogued(step)
          ? step.name
          : field(script_.subjects_for(step.number, step.method, step.input_format), "live")
                .as<std::string>();
  if (name.empty()) return nullptr;
  live_ = open(name, step);
  live_key_ = key;
  return live_.get();
}

std::optional<std::string> StepSubjects::first_portable(
    const ObservedStep& step, const std::function<bool(Subject&)>& is_good) {
  if (is_catalogued(step) || !step.can_be_called) return std::nullopt;
  const Value found = script_.subjects_for(step.number, step.method, step.input_format);
  std::vector<std::filesystem::path> written;
  for (const auto& [file, text] : field(found, "files").as<Dict>().entries) {
    if (!std::filesystem::exists(out_ / file)) written.push_back(out_ / file);
    write_file(out_ / file,
               with_relative_sources(text.as<std::string>(), (out_ / file).parent_path()));
  }
  const auto take_back = [&](std::string_view needed) {
    for (const std::filesystem::path& file : written) {
      if (!needed.starts_with("subjects/")) std::filesystem::remove(file);
    }
    std::error_code holds_others;
    std::filesystem::remove(out_ / "subjects", holds_others);
  };
  for (const std::string& name : texts_of(field(found, "portable"))) {
    const bool is_written = name.starts_with("subjects/");
    try {
      if (!is_good(*open(is_written ? (out_ / name).string() : name, step))) continue;
    } catch (const std::runtime_error&) {  // It was a guess.
      continue;
    }
    take_back(name);
    return name;
  }
  take_back("");
  return std::nullopt;
}

}  // namespace fxsmith

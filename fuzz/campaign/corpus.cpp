#include "fuzz/campaign/corpus.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr std::string_view kEntryExtension = ".fxs";

void add_programs(const std::filesystem::path& file, std::vector<StoredProgram>& programs) {
  for (Case& stored : load_cases(file)) {
    if (!stored.program) continue;
    if (const Diagnostics found = check_program(*stored.program).diagnostics; !found.empty()) {
      throw InputError(fmt::format("{}: {}", file.string(), found.front().str()));
    }
    programs.push_back({file, std::move(*stored.program), stored.passes, stored.dialect,
                        stored.finding ? stored.finding->rule : ""});
  }
}

std::set<std::filesystem::path> program_files(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string extension = extension_of(entry.path());
    const bool holds_programs =
        is_case_file(entry.path()) || extension == ".pt2" || extension == kEntryExtension;
    if (holds_programs && entry.is_regular_file()) files.insert(entry.path());
  }
  return files;
}

}  // namespace

std::vector<StoredProgram> load_programs(const std::vector<std::filesystem::path>& paths) {
  std::vector<StoredProgram> programs;
  for (const std::filesystem::path& path : paths) {
    if (!std::filesystem::exists(path))
      throw InputError(fmt::format("{}: there is no such file or folder", path.string()));
    if (!std::filesystem::is_directory(path)) {
      add_programs(path, programs);
      continue;
    }
    for (const std::filesystem::path& file : program_files(path)) {
      try {
        add_programs(file, programs);
      } catch (const InputError& error) {
        fmt::print(stderr, "fxsmith: left out {}\n", printable(error.what()));
      }
    }
  }
  return programs;
}

void save_corpus_entry(const std::filesystem::path& folder, std::string_view subject,
                       const Program& program) {
  const std::string bytes = encode_fuzz_input(subject, program);
  write_file(folder / fmt::format("{:016x}{}", stable_hash(bytes), kEntryExtension), bytes);
}

std::string file_name_for(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string name(text.substr(text.size() - std::min(text.size(), kLongest)));
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, '-');
  return name.substr(std::min(name.find_first_not_of('-'), name.size()));
}

std::string short_hash(std::string_view text) {
  return fmt::format("{:06x}", stable_hash(text) >> 40U);
}

}  // namespace fxsmith

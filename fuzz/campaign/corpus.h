// The programs that a campaign starts from, and those that it keeps.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/formats/case.h"

namespace fxsmith {

struct StoredProgram {
  std::filesystem::path file;
  Program program;
  std::vector<std::string> passes;
  std::optional<Dialect> dialect;
  std::string rule;  // Of a finding.
};

// The valid programs in these files and folders, in the order of their paths. In a folder, files
// of other kinds are passed over, and one that is unusable gets a line on stderr. A path that is
// itself unusable throws InputError.
std::vector<StoredProgram> load_programs(const std::vector<std::filesystem::path>& paths);

// Writes it under a name that its content decides.
void save_corpus_entry(const std::filesystem::path& folder, std::string_view subject,
                       const Program& program);

// A name for a file or a folder: the end of `text` in letters, digits and dashes.
std::string file_name_for(std::string_view text);
std::string short_hash(std::string_view text);

}  // namespace fxsmith

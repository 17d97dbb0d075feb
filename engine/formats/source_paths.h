// Keeps absolute paths out of what is saved, so that findings can move with the user's sources.
//
// A case or a script names a source from the deepest folder that holds both. Whoever replays it
// looks in each folder above it, and then in the working folder.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace fxsmith {

// For a reader: from the folder of installed packages, or else from the working folder.
std::string shown_path(const std::string& file);

// Without its file or module.
std::string_view name_of_pass(std::string_view pass);

// `passes` for a case that is saved in `folder`.
std::vector<std::string> with_relative_sources(std::vector<std::string> passes,
                                               const std::filesystem::path& folder);
// Python that is saved in `folder`, with its lines from `line_that_searches` (references.py).
std::string with_relative_sources(const std::string& script, const std::filesystem::path& folder);

// For a finding that is copied to a folder from which its sources would not be found.
void carry_sources(std::vector<std::string>& passes, std::string& script,
                   const std::filesystem::path& from, const std::filesystem::path& to);

// The folder from which the `passes` of a case in `folder` name their files.
std::filesystem::path folder_of_sources(const std::vector<std::string>& passes,
                                        const std::filesystem::path& folder);

}  // namespace fxsmith

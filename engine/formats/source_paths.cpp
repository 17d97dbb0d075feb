#include "engine/formats/source_paths.h"

#include <algorithm>
#include <sstream>

#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSearch = "sys.path += [str(up / \"";

fs::path resolved(const fs::path& path) {
  return fs::weakly_canonical(fs::absolute(path / "x")).parent_path();
}

fs::path folder_holding_both(const fs::path& one, const fs::path& other) {
  fs::path common;
  std::for_each(one.begin(),
                std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first,
                [&](const fs::path& part) { common /= part; });
  return common;
}

fs::path file_of_pass(const std::string& pass) { return pass.substr(0, pass.rfind(':')); }

// Quoting keeps each slash, so paths can be compared as they stand in a literal.
fs::path as_in_literal(const fs::path& path) {
  const std::string literal = quote(path.string());
  return literal.substr(1, literal.size() - 2);
}

}  // namespace

std::string_view name_of_pass(std::string_view pass) { return pass.substr(pass.rfind(':') + 1); }

std::string shown_path(const std::string& file) {
  constexpr std::string_view kInstalled = "-packages/";
  if (const size_t at = file.rfind(kInstalled); at != std::string::npos)
    return file.substr(at + kInstalled.size());
  return fs::path(file).is_absolute() ? fs::proximate(file).string() : file;
}

std::vector<std::string> with_relative_sources(std::vector<std::string> passes,
                                               const fs::path& folder) {
  const auto real_file = [](const std::string& pass) {
    return resolved(file_of_pass(pass).parent_path()) / file_of_pass(pass).filename();
  };
  fs::path common = resolved(folder);
  for (const std::string& pass : passes) {
    if (pass.starts_with('/')) common = folder_holding_both(common, real_file(pass));
  }
  for (std::string& pass : passes) {
    if (pass.starts_with('/'))
      pass = real_file(pass).lexically_relative(common).string() + pass.substr(pass.rfind(':'));
  }
  return passes;
}

std::string with_relative_sources(const std::string& script, const fs::path& folder) {
  const fs::path saved_in = as_in_literal(resolved(folder));
  const fs::path working = as_in_literal(fs::current_path());
  std::string text;
  std::istringstream lines(script);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(std::string(kSearch) + '/')) {
      text += line + '\n';
      continue;
    }
    const size_t end = line.rfind('"');
    const fs::path sources = line.substr(kSearch.size(), end - kSearch.size());
    const auto add_line_from = [&](const fs::path& start) {
      text += std::string(kSearch) + sources.lexically_relative(start).string() + line.substr(end);
      text += '\n';
    };
    const fs::path common = folder_holding_both(saved_in, sources);
    add_line_from(common);
    // Findings that are written outside the project are brought into it to be replayed.
    const bool is_in_project = folder_holding_both(working, sources) == working;
    if (is_in_project && folder_holding_both(working, saved_in) != working) add_line_from(working);
  }
  return text;
}

void carry_sources(std::vector<std::string>& passes, std::string& script, const fs::path& from,
                   const fs::path& to) {
  const auto is_in = [&](const fs::path& folder) {
    std::error_code ignored;
    return !passes.empty() && fs::is_regular_file(folder / file_of_pass(passes.back()), ignored);
  };
  const fs::path base = folder_of_sources(passes, from);
  if (!is_in(base) || is_in(folder_of_sources(passes, to)) || is_in(".")) return;
  for (std::string& pass : passes) {
    if (file_of_pass(pass).extension() == ".py") pass = (base / pass).string();
  }
  passes = with_relative_sources(passes, to);
  const std::string added = (as_in_literal(base) / "").string();
  std::string both;
  std::istringstream lines(script);
  for (std::string line; std::getline(lines, line);) {
    both += line + '\n';
    if (line.starts_with(kSearch)) both += line.insert(kSearch.size(), added) + '\n';
  }
  script = with_relative_sources(both, to);
}

fs::path folder_of_sources(const std::vector<std::string>& passes, const fs::path& folder) {
  for (fs::path above = resolved(folder);; above = above.parent_path()) {
    const auto is_there = [&](const std::string& pass) {
      std::error_code ignored;
      return fs::is_regular_file(above / file_of_pass(pass), ignored);
    };
    if (std::ranges::any_of(passes, is_there)) return above;
    if (!above.has_relative_path()) return folder;
  }
}

}  // namespace fxsmith

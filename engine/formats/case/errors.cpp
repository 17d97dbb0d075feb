#include "engine/formats/case/errors.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "engine/ops/registry.h"

namespace fxsmith::cases {
namespace {

constexpr size_t kLongestWordShown = 120;

size_t edit_distance(std::string_view from, std::string_view to) {
  const auto lowered = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (lowered(letter) == lowered(to[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

void Budget::spend(size_t count, size_t bytes_each, int line) {
  if (count > left_ / bytes_each) {
    throw TextError(line,
                    "aliases, shared values, tables and seeded tensors expand past the limit "
                    "(128 MB, or 4 million elements, plus 64 times the file's size)");
  }
  left_ -= count * bytes_each;
}

std::string_view nearest_word(std::string_view word, const Words& known) {
  word = word.substr(0, kLongestWordShown);
  // An operator without its overload is nearer to its own overloads than to its neighbours.
  const std::string packet = std::string(word) + ".";
  const auto best = std::ranges::min_element(known, {}, [&](std::string_view candidate) {
    return std::pair(!candidate.starts_with(packet),
                     edit_distance(word, candidate.substr(0, kLongestWordShown)));
  });
  return best == known.end() ? "" : *best;
}

std::string unknown_word(std::string_view what, std::string_view word, const Words& known) {
  std::string text = fmt::format("unknown {} '{}'", what, word.substr(0, kLongestWordShown));
  if (known.empty()) return text;
  text += fmt::format("; did you mean '{}'?", nearest_word(word, known));
  if (known.size() > 20 || known.size() == 1) return text;
  for (const std::string_view& choice : known) {
    text += fmt::format("{}{}", &choice == known.data() ? " (choices: " : ", ", choice);
  }
  return text + ")";
}

size_t choose_word(std::string_view what, std::string_view word, const Words& known, int line) {
  const auto found = std::ranges::find(known, word);
  if (found == known.end()) throw TextError(line, unknown_word(what, word, known));
  return static_cast<size_t>(found - known.begin());
}

Words operator_names() {
  Words names;
  for (const Operator& op : operators().all()) names.emplace_back(op.name);
  return names;
}

}  // namespace fxsmith::cases

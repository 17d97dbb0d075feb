#include "engine/formats/python/layout.h"

#include <fmt/core.h>

#include <utility>

#include "engine/formats/python/names.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith::python {
namespace {

constexpr size_t kLineWidth = 100;
constexpr size_t kIndentWidth = 4;
constexpr size_t kSourceBytes = size_t{1} << 27;

// The places of the outermost brackets and of the commas within them, outside strings.
struct Bracketed {
  size_t open = 0;
  size_t close = 0;
  std::vector<size_t> commas;
};

Bracketed longest_bracketed(std::string_view text) {
  Bracketed longest;
  Bracketed current;
  int depth = 0;
  bool in_string = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (in_string && letter == '\\') {
      ++at;
    } else if (in_string || letter == '"') {
      in_string = in_string != (letter == '"');
    } else if (letter == '(' || letter == '[' || letter == '{') {
      if (++depth == 1) current = {.open = at};
    } else if (letter == ')' || letter == ']' || letter == '}') {
      current.close = at;
      if (--depth == 0 && at - current.open > longest.close - longest.open) longest = current;
    } else if (letter == ',' && depth == 1) {
      current.commas.push_back(at);
    }
  }
  return longest;
}

}  // namespace

void refuse(std::string_view what) {
  throw InputError(fmt::format("Python source cannot hold {}; write .yaml instead", what));
}

std::string joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : ", ").append(item);
  return text;
}

std::string tuple_of(const std::vector<std::string>& items) {
  return fmt::format("({}{})", joined(items), items.size() == 1 ? "," : "");
}

std::string list_of(const std::vector<std::string>& items) { return "[" + joined(items) + "]"; }

std::string member_of(const std::string& owner, std::string_view name) {
  if (is_plain_name(name)) return fmt::format("{}.{}", owner, name);
  return fmt::format("getattr({}, {})", owner, quote(name));
}

void Lines::add(std::string_view statement) { add_wrapped(statement, depth_); }

void Lines::add_blank() {
  if (!text_.empty() && !text_.ends_with("\n\n") && !text_.ends_with(":\n")) text_ += '\n';
}

void Lines::add_line(std::string_view text, size_t depth) {
  if (text.empty()) return;
  text_.append(depth * kIndentWidth, ' ').append(text) += '\n';
  if (text_.size() > kSourceBytes) refuse(fmt::format("over {} MiB of text", kSourceBytes >> 20U));
}

void Lines::add_wrapped(std::string_view text, size_t depth) {
  const auto fits = [](size_t length, size_t at) {
    return length + (at * kIndentWidth) <= kLineWidth;
  };
  Bracketed group = fits(text.size(), depth) ? Bracketed{} : longest_bracketed(text);
  if (group.close - group.open < 2) {
    add_line(text, depth);
    return;
  }
  add_line(text.substr(0, group.open + 1), depth);
  group.commas.push_back(group.close - 1);
  std::string line;
  size_t start = group.open + 1;
  for (const size_t comma : group.commas) {
    std::string_view item = text.substr(start, comma + 1 - start);
    start = comma + 1;
    if (item.starts_with(' ')) item.remove_prefix(1);
    if (item.empty()) continue;
    if (!fits(line.size() + 1 + item.size(), depth + 1))
      add_line(std::exchange(line, ""), depth + 1);
    if (fits(item.size(), depth + 1)) {
      line.append(line.empty() ? "" : " ").append(item);
    } else {
      add_wrapped(item, depth + 1);
    }
  }
  add_line(line, depth + 1);
  add_line(text.substr(group.close), depth);
}

}  // namespace fxsmith::python

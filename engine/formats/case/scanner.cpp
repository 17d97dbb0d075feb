#include "engine/formats/case/scanner.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <limits>

#include "engine/ir/graph.h"

namespace fxsmith::cases {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }
bool in_word(char letter) {
  return !is_ascii(letter) || std::isalnum(letter) != 0 || letter == '_';
}
bool in_path(char letter) { return in_word(letter) || letter == '.'; }

std::string_view leading(std::string_view text, bool (*belongs)(char)) {
  return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

// The bytes of the character with which `text` starts, if YAML leaves it as it is; else zero.
size_t printable_length(std::string_view text) {
  const auto byte = [&](size_t i) { return i < text.size() ? static_cast<uint8_t>(text[i]) : 0; };
  const auto follows = [&](size_t i) { return byte(i) >= 0x80 && byte(i) < 0xc0; };
  if (byte(0) >= 0x20 && byte(0) < 0x7f) return 1;
  if (byte(0) > 0xc2 && byte(0) < 0xe0 && follows(1)) return 2;
  const bool is_letter = byte(0) > 0xe2 && byte(0) < 0xed;
  return is_letter && follows(1) && follows(2) ? 3 : 0;
}

std::string between(char quote, std::string_view text) {
  std::string written(1, quote);
  while (!text.empty()) {
    const size_t length = printable_length(text);
    if (text[0] == quote || text[0] == '\\') written += '\\';
    if (length > 0) {
      written += text.substr(0, length);
    } else {
      written += text[0] == '\n' ? "\\n" : fmt::format("\\x{:02x}", static_cast<uint8_t>(text[0]));
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return written + quote;
}

bool is_plain(std::string_view text, bool (*belongs)(char)) {
  return !text.empty() && leading(text, belongs) == text && std::ranges::all_of(text, is_ascii);
}

NameMap<Value> reserved_values() {
  NameMap<Value> values{{"None", Value()},
                        {"True", true},
                        {"False", false},
                        {"inf", std::numeric_limits<double>::infinity()},
                        {"nan", std::numeric_limits<double>::quiet_NaN()}};
  const auto add_up_to = [&]<class Enum>(Enum last) {
    for (int i = 0; i <= static_cast<int>(last); ++i) {
      const Value value = static_cast<Enum>(i);
      values.emplace(value.str(), value);
    }
  };
  add_up_to(static_cast<DType>(kDTypeCount - 1));
  add_up_to(MemoryFormat::Preserve);
  add_up_to(Layout::Mkldnn);
  return values;
}

}  // namespace

std::vector<Scanner> Scanner::lines_of(const Yaml& scalar) {
  std::vector<Scanner> lines;
  std::string_view rest = scalar.text();
  for (int line = scalar.line; !rest.empty(); ++line) {
    const size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
    if (Scanner scanner(rest.substr(0, end), line); !scanner.at_end()) lines.push_back(scanner);
    rest.remove_prefix(end);
  }
  return lines;
}

char Scanner::peek() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  if (rest_.starts_with('#')) rest_ = {};
  return rest_.empty() ? '\0' : rest_[0];
}

void Scanner::expect_end() {
  if (!at_end() || !rest_.empty()) fail_expecting("nothing more");
}

bool Scanner::take(std::string_view punctuation) {
  if (at_end() || !rest_.starts_with(punctuation)) return false;
  rest_.remove_prefix(punctuation.size());
  return true;
}

void Scanner::expect(std::string_view punctuation) {
  if (!take(punctuation)) fail_expecting(fmt::format("'{}'", punctuation));
}

std::string_view Scanner::peek_word() { return at_end() ? "" : leading(rest_, in_word); }

bool Scanner::take_word(std::string_view word) {
  return !at_end() && leading(rest_, in_path) == word && take(word);
}

bool Scanner::take_call(std::string_view word) {
  Scanner ahead = *this;
  if (!ahead.take_word(word) || !ahead.take("(")) return false;
  *this = ahead;
  return true;
}

std::optional<std::string> Scanner::take_keyword() {
  if (peek() != '`' && peek_word().empty()) return std::nullopt;
  Scanner ahead = *this;
  std::string keyword = ahead.name();
  if (!ahead.take("=")) return std::nullopt;
  *this = ahead;
  return keyword;
}

std::string Scanner::name() {
  if (peek() == '`') return quoted();
  const std::string_view word = peek_word();
  if (word.empty()) fail_expecting("a name");
  take(word);
  return std::string(word);
}

std::string Scanner::path() {
  if (peek() == '`' || peek() == '"') return quoted();
  const std::string_view dotted = leading(rest_, in_path);
  if (dotted.empty()) fail_expecting("a name");
  take(dotted);
  return std::string(dotted);
}

std::string Scanner::string() {
  if (peek() != '"' && peek() != '\'') fail_expecting("a string in quotes");
  return quoted();
}

std::string Scanner::quoted() {
  std::string text;
  for (size_t i = 1; i < rest_.size(); ++i) {
    if (rest_[i] == rest_[0]) {
      rest_.remove_prefix(i + 1);
      return text;
    }
    if (rest_[i] != '\\' || i + 1 == rest_.size()) {
      text += rest_[i];
      continue;
    }
    ++i;
    if (rest_[i] == 'x') {
      uint8_t code = 0;
      const std::string_view digits = rest_.substr(i + 1, 2);
      const char* stop = std::from_chars(digits.begin(), digits.end(), code, 16).ptr;
      if (stop - digits.begin() != 2) fail("\\x needs two hexadecimal digits");
      text += static_cast<char>(code);
      i += 2;
    } else {
      const size_t escape = std::string_view("nt\\\"'`").find(rest_[i]);
      if (escape == std::string_view::npos) fail(fmt::format("unknown escape \\{}", rest_[i]));
      text += std::string_view("\n\t\\\"'`")[escape];
    }
  }
  fail("a closing quote is missing");
}

std::optional<Value> Scanner::take_number() {
  const size_t sign = peek() == '-' ? 1 : 0;
  const std::string_view digits = leading(rest_.substr(sign), is_digit);
  if (digits.empty() && !rest_.starts_with("-inf") && !rest_.starts_with('.')) return std::nullopt;
  double real = 0;
  const auto [stop, error] = std::from_chars(rest_.begin(), rest_.end(), real);
  const std::string_view number(rest_.begin(), stop);
  if (number.empty() || (stop != rest_.end() && in_word(*stop))) return std::nullopt;
  const bool is_whole = number.size() == sign + digits.size();
  int64_t integer = 0;
  if (error != std::errc() ||
      (is_whole && std::from_chars(number.begin(), stop, integer).ec != std::errc())) {
    fail(fmt::format("the number {} is out of range", number.substr(0, 40)));
  }
  take(number);
  return is_whole ? Value(integer) : Value(real);
}

bool Scanner::boolean() { return choose_word("value", name(), {"False", "True"}, line_) == 1; }

void Scanner::fail_expecting(const std::string& wanted) {
  if (at_end()) fail(fmt::format("expected {}, and the text ends", wanted));
  const std::string_view next = rest_.substr(0, 30);
  fail(fmt::format("expected {} at '{}'", wanted, next.substr(0, next.find_first_of("\r\n"))));
}

void Scanner::fail_too_deep() const { fail(fmt::format("nested deeper than {} levels", kDeepest)); }

std::optional<Value> reserved_value(std::string_view word) {
  static const NameMap<Value> values = reserved_values();
  const auto found = values.find(word);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

std::string string_text(std::string_view text) { return between('"', text); }

std::string name_text(std::string_view name) {
  const bool plain = is_plain(name, in_word) && !is_digit(name[0]) && !reserved_value(name) &&
                     name != "return" && name != "with";
  return plain ? std::string(name) : between('`', name);
}

std::string path_text(std::string_view path) {
  return is_plain(path, in_path) ? std::string(path) : between('`', path);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

}  // namespace fxsmith::cases

// The words of graph text, one line at a time, and how to write them so that they read back.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/case/yaml.h"
#include "engine/ir/value.h"

namespace fxsmith::cases {

// Spaces between words, and a comment at the end, are skipped. Errors are TextError.
class Scanner {
 public:
  Scanner(std::string_view text, int line) : rest_(text), line_(line) {}
  explicit Scanner(const Yaml& scalar) : Scanner(scalar.text(), scalar.line) {}
  // One for each line of the scalar that is not blank.
  static std::vector<Scanner> lines_of(const Yaml& scalar);

  int line() const { return line_; }
  char peek();  // Zero at the end.
  bool at_end() { return peek() == '\0'; }
  void expect_end();
  bool take(std::string_view punctuation);
  void expect(std::string_view punctuation);
  // Letters, digits and underscores; empty if something else is next.
  std::string_view peek_word();
  bool take_word(std::string_view word);
  bool take_call(std::string_view word);  // The word and an opening bracket, or neither.
  // Takes `name=` if that is next.
  std::optional<std::string> take_keyword();

  std::string name();    // A word, or anything between backquotes.
  std::string path();    // The same with dots, or a string.
  std::string string();  // Between single or double quotes.
  // An integer or a float, if one is next and is not the start of a longer word.
  std::optional<Value> take_number();
  bool boolean();

  // Calls `read` for each item up to `close`. Says whether a comma came last.
  template <class Read>
  bool items_until(std::string_view close, const Read& read) {
    if (++depth_ > kDeepest) fail_too_deep();
    bool comma = false;
    for (bool first = true; !take(close); first = false) {
      if (!first && !comma) fail_expecting("',' or '" + std::string(close) + "'");
      read();
      comma = take(",");
    }
    --depth_;
    return comma;
  }
  // Reads one thing and the closing bracket.
  template <class Read>
  auto enclosed(const Read& read) {
    if (++depth_ > kDeepest) fail_too_deep();
    auto inside = read();
    expect(")");
    --depth_;
    return inside;
  }

  [[noreturn]] void fail(const std::string& cause) const { throw TextError(line_, cause); }
  [[noreturn]] void fail_expecting(const std::string& wanted);

 private:
  static constexpr int kDeepest = 64;
  [[noreturn]] void fail_too_deep() const;
  std::string quoted();

  std::string_view rest_;
  int line_;
  int depth_ = 0;
};

// What a word means where a node's name could stand: `None`, `f32`, `channels_last`, `inf`.
std::optional<Value> reserved_value(std::string_view word);
// In ASCII if it is not UTF-8.
std::string string_text(std::string_view text);
std::string name_text(std::string_view name);
std::string path_text(std::string_view path);
// With ", " between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

}  // namespace fxsmith::cases

// Lays Python out as lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fxsmith::python {

// Throws InputError for a program that holds `what`.
[[noreturn]] void refuse(std::string_view what);

std::string joined(const std::vector<std::string>& items);  // a, b
std::string tuple_of(const std::vector<std::string>& items);
std::string list_of(const std::vector<std::string>& items);
// `owner.name`, or the getattr that says the same.
std::string member_of(const std::string& owner, std::string_view name);

class Lines {
 public:
  explicit Lines(size_t depth = 0) : depth_(depth) {}
  // A long statement is broken within its brackets.
  void add(std::string_view statement);
  void add_blank();
  void indent() { ++depth_; }
  void outdent() { --depth_; }
  const std::string& text() const { return text_; }

 private:
  void add_wrapped(std::string_view text, size_t depth);
  void add_line(std::string_view text, size_t depth);

  size_t depth_;
  std::string text_;
};

}  // namespace fxsmith::python

// A view of parsed JSON whose readers throw InputError, naming the key, when they meet another
// type.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fxsmith {

// Valid while its JsonDocument lives.
class JsonView {
 public:
  // The key under which this, or the list that holds it, was found.
  std::string_view key() const { return key_; }
  bool is_null() const;
  bool is_text() const;
  bool is_wide_integer() const;  // Too large for `integer`.

  JsonView operator[](std::string_view key) const;
  // Nothing for a key that is absent or null.
  std::optional<JsonView> find(std::string_view key) const;
  std::vector<JsonView> members() const;
  std::vector<JsonView> items() const;
  // These two give nothing where `find` does.
  std::vector<JsonView> members_of(std::string_view key) const;
  std::vector<JsonView> items_of(std::string_view key) const;
  // The one member of a tagged union.
  JsonView alternative() const;

  std::string_view text() const;
  std::string string() const { return std::string(text()); }
  int64_t integer() const;
  double real() const;
  bool flag() const;
  std::string dump() const;

  [[noreturn]] void reject(std::string_view wanted) const;

 private:
  friend struct JsonAccess;
  // The parser's own handle, kept as bits so that only one file includes its large header.
  std::array<uintptr_t, 2> handle_{};
  std::string_view key_;
};

class JsonDocument {
 public:
  // `name` stands for the root in messages, and must outlive the document.
  JsonDocument(const std::string& text, std::string_view name);
  const JsonView& root() const { return root_; }

  // Spare capacity that saves the parser from copying the text.
  static constexpr size_t kPadding = 64;

 private:
  std::shared_ptr<void> parsed_;
  JsonView root_;
};

}  // namespace fxsmith

// Which names Python takes. Only ASCII counts, as in the names that FX gives.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace fxsmith::python {

// `words` has a space before and after each.
bool is_among(std::string_view words, std::string_view name);
bool is_builtin(std::string_view name);
// Whether it can be written bare, even within a class: an identifier, no keyword, and not mangled.
bool is_plain_name(std::string_view name);

// Hands out plain names that are not in use. Unlike NameScope, it lets one shadow a builtin.
class Names {
 public:
  Names() = default;
  Names(std::initializer_list<std::string> taken) : taken_(taken) {}

  // Whether it was free.
  bool reserve(std::string_view name) { return taken_.emplace(name).second; }
  // `wanted` itself if that is plain and free, else the nearest that is.
  std::string fresh(std::string_view wanted);

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, size_t> last_suffix_;
};

}  // namespace fxsmith::python

#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ir/errors.h"

namespace fxsmith::cases {

// Whoever knows the file's name turns this into an InputError.
struct TextError : std::runtime_error {
  TextError(int at, const std::string& cause) : std::runtime_error(cause), line(at) {}
  int line;
};

// Gives `line` to whatever the IR throws while `read` runs.
template <class Read>
auto at_line(int line, const Read& read) {
  try {
    return read();
  } catch (const TextError&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw TextError(line, error.what());
  }
}

template <class Read>
auto in_file(const std::string& file_name, const Read& read) {
  try {
    return read();
  } catch (const TextError& error) {
    throw InputError(file_name + ":" + std::to_string(error.line) + ": " + error.what());
  }
}

// Bounds the memory that a file can ask for without spelling it out: aliases, shared values,
// tables, and tensors that are seeded or filled.
class Budget {
 public:
  static constexpr size_t kPerItem = 128;
  static constexpr size_t kPerElement = 32;

  explicit Budget(size_t file_size) : left_((size_t{128} << 20U) + (64 * file_size)) {}
  void spend(size_t count, size_t bytes_each, int line);

 private:
  size_t left_;
};

using Words = std::vector<std::string_view>;

std::string_view nearest_word(std::string_view word, const Words& known);
// `unknown key 'pases'; did you mean 'passes'?`, with all the choices if they are few.
std::string unknown_word(std::string_view what, std::string_view word, const Words& known);
// The word's position. Throws TextError if it has none.
size_t choose_word(std::string_view what, std::string_view word, const Words& known, int line);
Words operator_names();

}  // namespace fxsmith::cases

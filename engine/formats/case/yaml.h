// YAML as a tree in which every scalar is text, so that `no`, `null` and `1e3` stay as written
// where a name is wanted. yaml-cpp converts one where anything else is. The readers throw
// TextError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/case/errors.h"

namespace fxsmith::cases {

inline constexpr size_t kLargestYamlFile = size_t{256} << 20U;

struct YamlEntry;

struct Yaml {
  enum class Kind : uint8_t { Scalar, List, Map };
  Kind kind = Kind::Scalar;
  std::string scalar;
  std::vector<Yaml> list;
  std::vector<YamlEntry> map;
  int line = 0;           // Of a block scalar, that of its first line of text.
  bool one_line = false;  // Asks the writer for flow style.
  bool is_plain = false;  // It was read, and had no quotes.

  static Yaml of(std::string text);
  static Yaml of(const std::vector<std::string>& texts);
  // Makes this a mapping or a list, and adds to it.
  void set(std::string key, Yaml value);
  void set(std::string key, std::string text);
  void push(Yaml item);

  // A key without a value counts as an empty list or mapping.
  bool is_empty() const;
  bool is_null() const;
  // For bool, int64_t, uint64_t and double. Nothing if it is no such scalar.
  template <class T>
  std::optional<T> converted() const;
  const std::string& text() const;
  const std::vector<Yaml>& items() const;
  const std::vector<YamlEntry>& entries() const;
  std::vector<std::string> texts() const;  // Of a list, or of one scalar.
  bool flag() const;
  int64_t integer() const;
  // Refuses any other keys than these.
  void allow(const Words& keys) const;
  const Yaml* find(std::string_view key) const;
  // As `find`, but a null counts as absent.
  const Yaml* given(std::string_view key) const;
  const Yaml& at(std::string_view key) const;
  // An empty scalar if the key is absent.
  const Yaml& operator[](std::string_view key) const;
  size_t weight() const;  // About the bytes that a copy takes.
  [[noreturn]] void fail(const std::string& cause) const { throw TextError(line, cause); }
};

struct YamlEntry {
  std::string key;
  int line = 0;
  Yaml value;
};

// The file's bytes. Throws InputError, and past the limit on size does so without reading it.
std::string read_yaml_file(const std::filesystem::path& path);
// The documents that are not empty.
std::vector<Yaml> load_yaml(std::string_view text, Budget& budget);
std::string emit_yaml(const Yaml& document);

}  // namespace fxsmith::cases

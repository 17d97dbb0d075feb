#pragma once

#include <set>
#include <string>

#include "engine/formats/python/layout.h"
#include "engine/formats/python/mapped_files.h"
#include "engine/formats/python/names.h"

namespace fxsmith::python {

// What comes before the model, gathered while the rest is written.
struct Preamble {
  // One scope for the whole file, so that no local name hides another. It starts with those that
  // the file's own text relies on.
  Names names{"_",          "aten",           "bytearray",      "collections",
              "complex",    "DYNAMIC_SHAPES", "example_inputs", "getattr",
              "math",       "Model",          "Scope",          "self",
              "setattr",    "super",          "torch",          "MappedBytes",
              "memoryview", "mmap",           "pathlib",        "__file__"};
  std::set<std::string> imports{"torch"};
  bool uses_aten = false;
  Lines definitions;
  MappedFiles files;
};

}  // namespace fxsmith::python

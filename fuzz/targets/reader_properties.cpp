#include "fuzz/targets/reader_properties.h"

#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/formats/pt2.h"
#include "engine/formats/wire.h"
#include "engine/ir/equality.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

// A few bytes can describe a large tensor, which would slow the search and show nothing.
constexpr size_t kLargestRoundTrip = size_t{1} << 18U;

void check_read_programs(const std::function<std::vector<Program>()>& read, bool through_text) {
  std::vector<std::pair<Program, std::string>> encoded;
  try {
    for (Program& program : read()) {
      check_program(program);
      // Weights are read only now, and may turn out to be damaged.
      std::string wire = encode_fuzz_input("", program);
      if (wire.size() <= kLargestRoundTrip)
        encoded.emplace_back(std::move(program), std::move(wire));
    }
  } catch (const InputError&) {
    return;
  }
  for (const auto& [program, wire] : encoded) {
    if (!same_program(decode_fuzz_input(wire).program, program))
      throw InternalError("the wire form loses something");
    Case written;
    written.name = "round trip";
    written.program = program;
    const std::string text = case_text(written);
    if (through_text && !same_program(*parse_cases(text, "written").at(0).program, program)) {
      throw InternalError("the case format loses something:\n" + text);
    }
  }
}

}  // namespace

void check_pt2_reader(const std::string& bytes) {
  check_read_programs(
      [&] {
        return std::vector{bytes.starts_with('{') ? parse_pt2_model(bytes, "input")
                                                  : parse_pt2(bytes, "input")};
      },
      true);
}

void check_yaml_reader(const std::string& bytes) {
  check_read_programs(
      [&] {
        std::vector<Program> programs;
        for (Case& read : parse_cases(bytes, "input")) {
          if (read.program) programs.push_back(std::move(*read.program));
        }
        return programs;
      },
      true);
}

// The wire also carries values in places where no graph has them, and text has no form for those.
void check_wire_reader(const std::string& bytes) {
  check_read_programs([&] { return std::vector{decode_fuzz_input(bytes).program}; }, false);
}

}  // namespace fxsmith

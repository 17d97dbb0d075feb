// That the source exports as the same program is shown by pytorch_formats_test.py.
#include "engine/formats/python_source.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/pt2.h"
#include "engine/formats/pt2/archive_testing.h"
#include "engine/formats/python/layout.h"
#include "engine/passes/graph_builder.h"

namespace fxsmith {
namespace {

using testing::HasSubstr;

TEST(PythonSource, ReadsAsAPersonWouldWriteIt) {
  GraphBuilder builder;
  const Value x = builder.input("x", Tensor::of<double>(DType::F32, {2}, {0.1, -2}));
  const Value total = builder.buffer("stats.total", Tensor::zeros(DType::F64, {3, 2}), false);
  const Value add = builder.call("aten.add.Tensor", {total, x}, {{"alpha", 2}});
  builder.mutation(total, add);
  builder.output(total);
  EXPECT_EQ(python_source(builder.finish()), R"(import torch

aten = torch.ops.aten


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.stats = torch.nn.Module()
        self.stats.register_buffer(
            "total", torch.full([3, 2], 0.0, dtype=torch.float64), persistent=False
        )

    def forward(self, x):
        add = aten.add.Tensor(self.stats.total, x, alpha=2)
        saved = self.stats.total.clone()
        self.stats.total.copy_(add)
        return saved


def example_inputs():
    x = torch.tensor([0.1, -2.0])
    return (x,), {}


DYNAMIC_SHAPES = None
)");
}

TEST(PythonSource, KeepsClearOfNamesThatPythonAndModulesNeed) {
  GraphBuilder builder;
  builder.input("aten", TensorType::contiguous(DType::F32, {}));
  for (const char* target : {"forward", "a", "a.b", "__x"}) {
    builder.output(builder.lifted_constant(target, Tensor::zeros(DType::F32, {})));
  }
  const std::string source = python_source(builder.finish());
  EXPECT_THAT(source, HasSubstr("def forward(self, aten_1):"));
  EXPECT_THAT(source,
              HasSubstr(R"(return self.forward_, self.a, self.a_.b, getattr(self, "__x"))"));
}

TEST(PythonSource, CallsNothingButOperators) {
  Program program = read_pt2(seed_path("mlp.core.pt2"));
  for (const char* target : {"torch.os.system", "builtins.eval", "load_library", "print(1)"}) {
    program.graph.find("addmm")->target = target;
    EXPECT_THAT(input_error_of([&] { python_source(program); }), HasSubstr("a call of")) << target;
  }
  program.graph.find("addmm")->target = "aten.x\n)(.from";
  EXPECT_THAT(python_source(program), HasSubstr(R"py(getattr(getattr(aten, "x\n)("), "from"))py"));
}

TEST(PythonSource, BreaksLongLinesOutsideStrings) {
  const std::string text = "\"" + std::string(90, ',') + "\\\"(\"";
  python::Lines lines;
  lines.add("y = f(" + text + ", [1, 2])");
  EXPECT_EQ(lines.text(), "y = f(\n    " + text + ",\n    [1, 2]\n)\n");
}

}  // namespace
}  // namespace fxsmith

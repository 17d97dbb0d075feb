version: 1
# Where PyTorch 2.14.1 and ExecuTorch 1.5.1 do otherwise than fxsmith. See docs/conformance.md.
differences:
  - case:
      - create_node adds a pair when asked to, and returns the dq
      - every earlier user of the anchor reads the dq
    reason: the q node carries its anchor's float metadata
    shows: meta/dtype at quantized_decomposed_quantize
  - case: the q and the dq each have their own, true metadata
    reason: the q node carries its anchor's float metadata
    shows: [meta/dtype at quantized_decomposed_quantize, "- q: i8[2]"]
  - case: the signature follows when the anchor was an output
    reason: the output spec keeps the anchor's name, and the q node its float metadata
    shows: [meta/dtype at quantized_decomposed_quantize, signature/output-name, + anchor]
  - case: the get_attr of a subgraph is a get_attr
    reason: is_get_attr_node leaves out submodules
    shows: found    False
  - case: get_param_tensor gives the attribute inner.table of an unlifted program
    reason: get_param_tensor does not follow a dotted path
    shows: has no attribute 'inner.table'

  - case: an alloc for lists of unequal length is an error
    reason: the longer list is cut silently
    shows: [found    alloc, alloc/spec-mismatch]
  - case:
      - an alloc for an unbounded input size is an error
      - a call with an unbounded size is an error
    reason: a size without an upper bound is allocated as large as in the example
    shows: [found    alloc, alloc/spec-mismatch, expected an error]
  - case: an assertion is left alone
    reason: assertions are removed by an earlier pass, and have no out variant
    shows: Missing out variants
  - case: a result that is only unrecorded is not absent, and gets its alloc
    reason: a result without metadata gets None as its out argument, whatever the operator gives
    shows: [result/fails-to-run, memory.alloc]
  - case: a power of a number gets its out overload
    reason: looking for the out overload of pow trips over TorchScript's overloads of that name
    shows: already exist for aten::pow
  - case: a list of results is read from its call
    reason: such an out overload returns nothing, so its users read the alloc
    shows: getitem(alloc, 1)
  - case: a view whose strides are read cannot become a copy
    reason: every view becomes a copy, which can change what as_strided reads
    shows: [expected an error, result/values]

  - case: a constant follows the parameters when there is no user input
    reason: without a user input, constants go before everything else
    shows: + constant lifted_tensor_0
  - case: a program without inputs gets both its constants
    reason: without any input, the second placeholder goes before an erased node, and is lost
    shows: [graph/undefined]
  - case: a name in use by a node is skipped
    reason: only names in use as targets are skipped, and FX renames the placeholder
    shows: target=lifted_tensor_0
  - case: a get_attr without users is dropped
    reason: the pass raises StopIteration, as it expects dead code to be gone
    shows: StopIteration
  - case: a parameter that is an attribute is lifted as a parameter
    reason: export has lifted parameters before, so the pass takes any tensor for a constant
    shows: + constant lifted_tensor_0
  - case: an output that is broadcast when written back keeps its own shape
    reason: the output becomes the result of the copy, which has the buffer's shape
    shows: f32[3,2]
  - case: unlift keeps dead code
    reason: unlifting also removes dead code
    shows: expected 1 of aten.relu
  - case: a mutated input may be named as a builtin is
    reason: copying the graph renames the placeholder, and the mutation no longer finds it
    shows: Could not find type
  - case: a mutated input may be named as a buffer is
    reason: the mutation is written to the buffer of that name, and not to the input
    shows: extra diagnostic result/

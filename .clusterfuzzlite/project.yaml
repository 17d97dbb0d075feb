language: c++
base_os_version: ubuntu-24-04
fuzzing_engines: [libfuzzer]
# Not memory: the libraries come from the distribution, and are not instrumented.
sanitizers: [address, undefined]

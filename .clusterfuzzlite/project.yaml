language: c++
# OSS-Fuzz asks for it; ClusterFuzzLite takes the checkout. Put your copy's address here.
main_repo: https://example.com/fxsmith.git
base_os_version: ubuntu-24-04
fuzzing_engines: [libfuzzer]
# Not memory: the libraries come from the distribution, and are not instrumented.
sanitizers: [address, undefined]

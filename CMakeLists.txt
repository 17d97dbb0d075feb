cmake_minimum_required(VERSION 3.25)
project(fxsmith VERSION 0.1.0 LANGUAGES CXX)

option(FXSMITH_TESTS "Build the tests and benchmarks" ON)
option(FXSMITH_FUZZERS "Build the libFuzzer targets" OFF)
option(FXSMITH_TCMALLOC "Link the command with tcmalloc if it is there; a trial spends a third of its time in malloc" OFF)
set(FXSMITH_NOTICES "" CACHE PATH "The licences of the libraries that are linked in, to install with the command")
set(FXSMITH_COVERAGE_FLAGS -fsanitize=fuzzer-no-link CACHE STRING "What instruments a build for libFuzzer")
set(FXSMITH_FUZZING_ENGINE -fsanitize=fuzzer CACHE STRING "What the libFuzzer targets link with")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

include(cmake/dependencies.cmake)
if(FXSMITH_TESTS)
  find_package(FlatBuffers REQUIRED)
  find_package(benchmark REQUIRED)
  find_package(GTest REQUIRED)
  find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
  enable_testing()
endif()

include(cmake/components.cmake)

# Each folder uses only those before it.
fxsmith_component(engine
  USES fxsmith_needs::boost fxsmith_needs::json fxsmith_needs::zip fmt::fmt simdjson::simdjson
       Threads::Threads yaml-cpp)
fxsmith_flatbuffers_schema(engine/formats/pte/pte.fbs)
if(FXSMITH_TESTS)
  target_link_libraries(engine_tests PRIVATE flatbuffers::flatbuffers)
endif()
fxsmith_component(generators USES fxsmith_engine)
fxsmith_embed_text(fxsmith_generators generators/motifs.yaml generators/motifs.inc)
fxsmith_component(frontend USES fxsmith_generators)
fxsmith_component(bridge USES fxsmith_frontend)
fxsmith_component(reports USES fxsmith_bridge pugixml::pugixml)
fxsmith_component(fuzz USES fxsmith_reports)
# merge_runs was released as a part of fxsmith::reports.
target_link_libraries(fxsmith_reports INTERFACE $<INSTALL_INTERFACE:fxsmith::fuzz>)
fxsmith_component(conformance USES fxsmith_fuzz)
fxsmith_component(cli USES fxsmith_conformance fxsmith_needs::cli11 OWN_HEADERS <CLI/CLI.hpp>)

include(cmake/programs.cmake)
include(cmake/install.cmake)

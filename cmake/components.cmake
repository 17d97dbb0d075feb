# A component is a top-level folder. Its files are told apart by their endings:
#   *_test.cpp, *_testing.cpp   its tests and their helpers
#   *_main.cpp                  a program of its own (see programs.cmake)
#   *_benchmark.cpp             part of the benchmark program
#   the rest                    the library fxsmith_<component>

add_library(fxsmith_options INTERFACE)
target_include_directories(fxsmith_options INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cmake/moved_headers>
  $<INSTALL_INTERFACE:include/fxsmith>)
target_compile_features(fxsmith_options INTERFACE $<INSTALL_INTERFACE:cxx_std_20>)
target_compile_definitions(fxsmith_options INTERFACE
  _GLIBCXX_ASSERTIONS FXSMITH_VERSION="${PROJECT_VERSION}")
# Designated initialisers leave fields out on purpose.
target_compile_options(fxsmith_options INTERFACE
  "$<BUILD_INTERFACE:-Wall;-Wextra;-Wconversion;-Wno-missing-field-initializers>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Its optimiser raises these inside std::optional, std::vector and std::string.
  target_compile_options(fxsmith_options INTERFACE
    "$<BUILD_INTERFACE:-Wno-maybe-uninitialized;-Wno-free-nonheap-object;-Wno-restrict>")
else()
  target_compile_options(fxsmith_options INTERFACE $<BUILD_INTERFACE:-Wshadow>)
endif()

if(FXSMITH_FUZZERS)
  target_compile_options(fxsmith_options INTERFACE ${FXSMITH_COVERAGE_FLAGS})
  target_compile_options(fxsmith_options INTERFACE
    $<BUILD_INTERFACE:-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/cmake/no_coverage.txt>)
  target_link_options(fxsmith_options INTERFACE ${FXSMITH_COVERAGE_FLAGS})
endif()
add_custom_target(tests)

set(FXSMITH_COMMON_HEADERS
  <algorithm> <array> <cmath> <complex> <filesystem> <functional> <map> <memory> <mutex> <numeric>
  <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h>
  ${PROJECT_SOURCE_DIR}/engine/ir/program.h)

# Compiles the precompiled header once for every target that names `carrier`.
function(fxsmith_header_carrier carrier)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${carrier} OBJECT ${CMAKE_BINARY_DIR}/empty.cpp)
  target_link_libraries(${carrier} PUBLIC fxsmith_options fmt::fmt ${arg_USES})
  target_precompile_headers(${carrier} PRIVATE ${FXSMITH_COMMON_HEADERS} ${arg_HEADERS})
endfunction()

fxsmith_header_carrier(fxsmith_headers)
if(FXSMITH_TESTS)
  fxsmith_header_carrier(fxsmith_test_headers
    HEADERS <gmock/gmock.h> <gtest/gtest.h> USES GTest::gmock_main)
  target_compile_definitions(fxsmith_test_headers INTERFACE
    FXSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising the tests' own code costs far more time than it saves.
  target_compile_options(fxsmith_test_headers PUBLIC -O0)
endif()

# A unity build compiles each folder as one file, which more than halves the time from cold.
function(fxsmith_unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${ARGN})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(fxsmith_component name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;OWN_HEADERS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test(ing)?\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_(test|testing|main|benchmark)\\.cpp$")

  add_library(fxsmith_${name} STATIC ${sources} ${CMAKE_BINARY_DIR}/empty.cpp)
  target_link_libraries(fxsmith_${name} PUBLIC fxsmith_options ${arg_USES})
  if(arg_OWN_HEADERS AND NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(fxsmith_${name} PRIVATE ${FXSMITH_COMMON_HEADERS} ${arg_OWN_HEADERS})
  else()
    target_precompile_headers(fxsmith_${name} REUSE_FROM fxsmith_headers)
  endif()
  fxsmith_unite_by_folder(fxsmith_${name} ${sources})

  if(FXSMITH_TESTS AND tests)
    add_executable(${name}_tests ${tests})
    target_link_libraries(${name}_tests PRIVATE
      fxsmith_${name} fxsmith_test_headers ${RAPIDCHECK_LIBRARY})
    target_precompile_headers(${name}_tests REUSE_FROM fxsmith_test_headers)
    fxsmith_unite_by_folder(${name}_tests ${tests})
    # Apart from the programs, where fuzz_tests would pass for a libFuzzer target.
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
    add_dependencies(tests ${name}_tests)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
  endif()
endfunction()

# Makes a text file a string literal that the target's sources can include as `header`.
function(fxsmith_embed_text target file header)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT embedded/${header} CONTENT "R\"text(@text@)text\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${CMAKE_BINARY_DIR}/embedded)
endfunction()

# Generates a schema's header for the sources beside it. That happens while configuring, so that
# the linter needs no build.
function(fxsmith_flatbuffers_schema schema)
  execute_process(COMMAND ${FLATC} --cpp --scoped-enums -o ${CMAKE_BINARY_DIR}/schemas ${schema}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema})
  # This copies only what has changed, and so spares a rebuild.
  cmake_path(GET schema STEM name)
  configure_file(${CMAKE_BINARY_DIR}/schemas/${name}_generated.h include/${name}_generated.h COPYONLY)
  cmake_path(GET schema PARENT_PATH folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -isystem${CMAKE_BINARY_DIR}/include)
endfunction()

# What the libraries link with. The installed package includes this file too.
set(FXSMITH_MISSING "")

macro(fxsmith_need found debian_name)
  if(NOT ${found})
    list(APPEND FXSMITH_MISSING ${debian_name})
  endif()
endmacro()

macro(fxsmith_need_package name debian_name)
  find_package(${name} QUIET)
  fxsmith_need(${name}_FOUND ${debian_name})
endmacro()

# A library that is only headers needs no package file, and so none that suits the compiler.
macro(fxsmith_need_headers name header debian_name)
  find_path(FXSMITH_${name}_INCLUDE ${header})
  fxsmith_need(FXSMITH_${name}_INCLUDE ${debian_name})
  if(FXSMITH_${name}_INCLUDE AND NOT TARGET fxsmith_needs::${name})
    add_library(fxsmith_needs::${name} INTERFACE IMPORTED)
    target_include_directories(fxsmith_needs::${name} INTERFACE ${FXSMITH_${name}_INCLUDE})
  endif()
endmacro()

find_package(Threads REQUIRED)
fxsmith_need_headers(boost boost/graph/adjacency_list.hpp libboost-graph-dev)
fxsmith_need_headers(cli11 CLI/CLI.hpp libcli11-dev)
fxsmith_need_headers(json nlohmann/json.hpp nlohmann-json3-dev)
fxsmith_need_package(fmt libfmt-dev)
fxsmith_need_package(pugixml libpugixml-dev)
fxsmith_need_package(simdjson libsimdjson-dev)
fxsmith_need_package(yaml-cpp libyaml-cpp-dev)
fxsmith_need_headers(zip zip.h libzip-dev)
find_library(FXSMITH_ZIP_LIBRARY zip)
if(FXSMITH_ZIP_LIBRARY AND TARGET fxsmith_needs::zip)
  target_link_libraries(fxsmith_needs::zip INTERFACE ${FXSMITH_ZIP_LIBRARY})
endif()

# Only building fxsmith itself needs FlatBuffers.
if(PROJECT_NAME STREQUAL fxsmith)
  fxsmith_need_headers(flatbuffers flatbuffers/flatbuffers.h libflatbuffers-dev)
  # It must match the headers, and ExecuTorch puts a flatc of another version on PATH.
  file(REAL_PATH ${FXSMITH_flatbuffers_INCLUDE}/flatbuffers real_headers)
  find_program(FLATC flatc PATHS ${real_headers}/../../bin NO_DEFAULT_PATH)
  fxsmith_need(FLATC flatbuffers-compiler)
endif()

# Before 16, Clang cannot compile the ranges of libstdc++.
if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
  list(APPEND FXSMITH_MISSING g++-12)
endif()

if(FXSMITH_MISSING)
  list(JOIN FXSMITH_MISSING " " names)
  message(FATAL_ERROR "fxsmith needs these packages, by their Debian names: ${names}")
endif()

# Every <name>_main.cpp is a program called <name>.
file(GLOB_RECURSE mains CONFIGURE_DEPENDS
  bridge/*_main.cpp cli/*_main.cpp conformance/*_main.cpp engine/*_main.cpp fuzz/*_main.cpp
  generators/*_main.cpp)
foreach(main ${mains})
  get_filename_component(name ${main} NAME)
  string(REPLACE "_main.cpp" "" name ${name})
  if(name MATCHES "^fuzz_" AND NOT FXSMITH_FUZZERS)
    continue()
  endif()
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE fxsmith_cli)
  target_precompile_headers(${name} REUSE_FROM fxsmith_headers)
  if(name MATCHES "^fuzz_")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()

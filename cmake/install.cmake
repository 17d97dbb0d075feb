# The components: `command`, which is also what a wheel carries, `library`, for embedders, and
# `fuzzers`, which is installed only when it is named.

if(FXSMITH_FUZZERS)
  # They bring along the libraries that not every Linux has. RPATH, unlike RUNPATH, also serves
  # those that these need in turn.
  install(TARGETS ${FXSMITH_FUZZ_TARGETS} RUNTIME_DEPENDENCY_SET fuzzers
    DESTINATION . COMPONENT fuzzers EXCLUDE_FROM_ALL)
  set_target_properties(${FXSMITH_FUZZ_TARGETS} PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
  set_property(TARGET ${FXSMITH_FUZZ_TARGETS} APPEND PROPERTY LINK_OPTIONS -Wl,--disable-new-dtags)
  install(RUNTIME_DEPENDENCY_SET fuzzers DESTINATION lib COMPONENT fuzzers EXCLUDE_FROM_ALL
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|resolv|gcc_s|stdc\\+\\+)\\.so")
endif()

install(TARGETS fxsmith DESTINATION bin COMPONENT command)
if(FXSMITH_NOTICES)
  install(DIRECTORY ${FXSMITH_NOTICES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses COMPONENT command)
endif()
install(DIRECTORY python/fxsmith DESTINATION share/fxsmith/python COMPONENT command
  PATTERN __pycache__ EXCLUDE PATTERN *_test.py EXCLUDE)
install(DIRECTORY conformance/cases conformance/expectations conformance/operators
  DESTINATION share/fxsmith/conformance COMPONENT command PATTERN __pycache__ EXCLUDE)
install(FILES conformance/case.schema.json generators/motifs.yaml DESTINATION share/fxsmith
  COMPONENT command)

set(components engine generators frontend bridge reports fuzz conformance cli)
foreach(name options ${components})
  set_target_properties(fxsmith_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS fxsmith_${name} EXPORT fxsmith-targets DESTINATION lib COMPONENT library)
endforeach()
install(DIRECTORY ${components} DESTINATION include/fxsmith COMPONENT library
  FILES_MATCHING PATTERN *.h PATTERN *_testing.h EXCLUDE REGEX "/(bridge/fxsmith|cases)$" EXCLUDE)
install(DIRECTORY cmake/moved_headers/ DESTINATION include/fxsmith COMPONENT library)
install(EXPORT fxsmith-targets NAMESPACE fxsmith:: DESTINATION lib/cmake/fxsmith COMPONENT library)
install(FILES cmake/dependencies.cmake cmake/fxsmith-config.cmake DESTINATION lib/cmake/fxsmith
  COMPONENT library)

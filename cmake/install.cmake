# Two components: `command`, which is also what a wheel carries, and `library`, for embedders.
if(SKBUILD)
  # A wheel brings the libraries that not every Linux has. RPATH, unlike RUNPATH, also serves those
  # that they need in turn.
  set_target_properties(fxsmith PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
  target_link_options(fxsmith PRIVATE -Wl,--disable-new-dtags)
  install(RUNTIME_DEPENDENCY_SET linked DESTINATION lib COMPONENT command
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|gcc_s|stdc\\+\\+)\\.so")
endif()
install(TARGETS fxsmith RUNTIME_DEPENDENCY_SET linked DESTINATION bin COMPONENT command)
install(DIRECTORY bridge/fxsmith DESTINATION share/fxsmith/bridge COMPONENT command
  PATTERN __pycache__ EXCLUDE PATTERN *_test.py EXCLUDE)
install(DIRECTORY conformance/cases conformance/expectations DESTINATION share/fxsmith/conformance
  COMPONENT command PATTERN __pycache__ EXCLUDE)
install(FILES conformance/case.schema.json generators/motifs.yaml DESTINATION share/fxsmith
  COMPONENT command)

set(components engine generators bridge reports fuzz conformance cli)
foreach(name options ${components})
  set_target_properties(fxsmith_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS fxsmith_${name} EXPORT fxsmith-targets DESTINATION lib COMPONENT library)
endforeach()
install(DIRECTORY ${components} DESTINATION include/fxsmith COMPONENT library
  FILES_MATCHING PATTERN *.h PATTERN *_testing.h EXCLUDE REGEX "/(bridge/fxsmith|cases)$" EXCLUDE)
install(EXPORT fxsmith-targets NAMESPACE fxsmith:: DESTINATION lib/cmake/fxsmith COMPONENT library)
install(FILES cmake/dependencies.cmake cmake/fxsmith-config.cmake DESTINATION lib/cmake/fxsmith
  COMPONENT library)

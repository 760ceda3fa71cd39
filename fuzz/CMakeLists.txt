# One libFuzzer program for each parser, and one for the C interface: table.cpp makes fuzz-table. They need the sanitize preset.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT AUTEUR_FUZZERS)
  add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${sources})  # For the linter.
  target_link_libraries(fuzz_targets PRIVATE offline c_functions)
  return()
endif()

# Only the parsers report their coverage, so that the tests of the same build stay quick.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE parsers ${root}/offline/files/*.cpp ${root}/offline/lab/sandbox*.cpp ${root}/src/style/*.cpp ${root}/src/settings/section.cpp
     ${root}/src/grammar/sentence.cpp ${root}/src/grammar/vocabulary.cpp ${root}/src/record/*.cpp
     ${root}/src/capi/*.cpp ${root}/src/edit/edit_text.cpp ${root}/src/edit/note.cpp)
set_source_files_properties(${parsers} TARGET_DIRECTORY auteur offline PROPERTIES
                            COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)

add_custom_target(fuzzers)
foreach(source ${sources})
  cmake_path(GET source STEM stem)
  add_executable(fuzz-${stem} ${source})
  auteur_target(fuzz-${stem})
  target_compile_options(fuzz-${stem} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz-${stem} PRIVATE -fsanitize=fuzzer)
  if(stem MATCHES "calls|recording")
    target_link_libraries(fuzz-${stem} PRIVATE auteur auteur_internals c_functions)
  else()
    target_link_libraries(fuzz-${stem} PRIVATE offline)
  endif()
  add_dependencies(fuzzers fuzz-${stem})

  # A short seeded run is a property test.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/tried/${stem})
  add_test(NAME fuzz.${stem} COMMAND fuzz-${stem} -seed=1 -runs=1500 tried/${stem} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${stem})
endforeach()

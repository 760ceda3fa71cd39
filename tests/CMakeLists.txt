find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Each folder with a source file is one executable: tests/camera makes camera_tests.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

foreach(folder ${folders})
  set(name ${folder}_tests)
  add_executable(${name})
  auteur_target(${name})
  auteur_sources(${name} ${folder})
  list(APPEND programs ${name})
  target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)  # They take far longer to build than to run.
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name} PRIVATE AUTEUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             AUTEUR_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/auteur")
  target_link_libraries(${name} PRIVATE offline GTest::gtest_main GTest::gmock rapidcheck)
  gtest_discover_tests(${name} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
endforeach()
auteur_precompile_for_all(${programs} HEADERS <filesystem> <fstream> <sstream> <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h>)

if(TARGET auteur-assimp)
  add_dependencies(files_tests auteur-assimp)
  add_dependencies(preview_tests auteur-assimp)
endif()
if(TARGET cli_tests)
  add_dependencies(cli_tests auteur_program)
endif()
target_link_libraries(soak_tests PRIVATE soak_parts)

if(TARGET capi_tests)
  # Every function of the C interface, so that its tests and its fuzzer cannot miss a new one.
  set(functions)
  foreach(name auteur.h auteur_embree.h)
    set(header ${PROJECT_SOURCE_DIR}/include/auteur/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} declared REGEX "^AUTEUR_API ")
    list(APPEND functions ${declared})
  endforeach()
  string(REGEX MATCHALL "auteur_[a-z_]+\\(" functions "${functions}")
  list(TRANSFORM functions REPLACE "(.+)\\(" "AUTEUR_FUNCTION(\\1)\n")
  list(JOIN functions "" functions)
  file(CONFIGURE OUTPUT generated/c_functions.inc CONTENT "@functions@" @ONLY)
  add_library(c_functions INTERFACE)
  target_include_directories(c_functions INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)
  target_link_libraries(c_functions INTERFACE auteur::c_embree)
  target_link_libraries(capi_tests PRIVATE c_functions)

  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME capi.abi WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/capi
             COMMAND python3 abi.py ${CMAKE_C_COMPILER} ${PROJECT_SOURCE_DIR}/include abi.txt
                     "$<$<NOT:$<BOOL:${AUTEUR_C_STATIC}>>:$<TARGET_FILE:auteur_c>;$<TARGET_FILE:auteur_c_embree>>"
             COMMAND_EXPAND_LISTS)
  endif()
endif()

if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME manual.cpp COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/manual/samples.py ${CMAKE_CXX_COMPILER} cpp)
  add_test(NAME manual.c COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/manual/samples.py ${CMAKE_C_COMPILER} c)
  add_test(NAME manual.links COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/manual/links.py)
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Each folder with a source file is one executable: tests/camera makes camera_tests.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
list(GET folders 0 first)

foreach(folder ${folders})
  set(name ${folder}_tests)
  add_executable(${name})
  auteur_target(${name})
  auteur_sources(${name} ${folder})
  if(folder STREQUAL first)
    auteur_precompile(${name} <filesystem> <fstream> <functional> <sstream> <fmt/format.h> <gmock/gmock.h>
                      <gtest/gtest.h> <nlohmann/json.hpp>)
  elseif(PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(${name} REUSE_FROM ${first}_tests)
  endif()
  target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)  # They take far longer to build than to run.
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name} PRIVATE AUTEUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             AUTEUR_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/auteur")
  target_link_libraries(${name} PRIVATE offline GTest::gtest_main GTest::gmock rapidcheck)
  gtest_discover_tests(${name} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
endforeach()

if(TARGET auteur-assimp)
  add_dependencies(files_tests auteur-assimp)
endif()
if(TARGET cli_tests)
  add_dependencies(cli_tests auteur_program)
endif()

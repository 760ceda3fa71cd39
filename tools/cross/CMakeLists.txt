# Builds the libraries for another system as a game would, with those of the tests that need no command or file reader.
cmake_minimum_required(VERSION 3.25)
project(auteur_cross LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/top_level.cmake)
add_subdirectory(${root} auteur)
auteur_precompile(auteur)
auteur_precompile(auteur_c)

enable_testing()
add_subdirectory(${root}/bindings/parity parity)
add_subdirectory(${root}/examples examples)
if(WIN32)
  return()
endif()

find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

set(support files/input files/take jobs/held_shot lab/cases lab/measures lab/routes)
list(TRANSFORM support REPLACE ".+" "${root}offline/\\0.cpp")
add_library(support STATIC ${support})
auteur_target(support)
auteur_precompile(support <filesystem> <fstream> <sstream> <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h>)
target_compile_options(support PUBLIC -O0)
target_compile_definitions(support PUBLIC AUTEUR_SOURCE_DIR="${root}")
target_include_directories(support PUBLIC ${root}/offline ${root}/tests)
target_link_libraries(support PUBLIC auteur::embree auteur_internals fmt::fmt GTest::gtest_main GTest::gmock rapidcheck)

foreach(folder geometry stage style grammar search camera directors record stored embree)
  file(GLOB sources CONFIGURE_DEPENDS ${root}/tests/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "camera/cases_test")  # It films through the command's own code.
  add_executable(${folder}_tests ${sources})
  auteur_target(${folder}_tests)
  set_target_properties(support ${folder}_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)  # To share the headers below.
  target_precompile_headers(${folder}_tests REUSE_FROM support)
  target_link_libraries(${folder}_tests PRIVATE support)
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endforeach()

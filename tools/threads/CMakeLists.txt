# The libraries and the tests of threads alone, under ThreadSanitizer, which cannot share a build with AddressSanitizer.
cmake_minimum_required(VERSION 3.25)
project(auteur_threads LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set(CMAKE_BUILD_TYPE Threads)
set(CMAKE_CXX_FLAGS_THREADS "-O1 -g1 -fsanitize=thread -Wno-deprecated-declarations")
set(AUTEUR_EMBREE ON)
include(${root}/cmake/top_level.cmake)
add_subdirectory(${root} auteur EXCLUDE_FROM_ALL)
auteur_precompile(auteur)

find_package(GTest REQUIRED)
add_executable(threads_tests)
auteur_target(threads_tests)
auteur_sources(threads_tests ../../tests/threads)
target_include_directories(threads_tests PRIVATE ${root}/tests ${root}/offline)
target_link_libraries(threads_tests PRIVATE auteur::embree auteur_internals GTest::gtest_main)

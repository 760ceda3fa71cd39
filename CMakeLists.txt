cmake_minimum_required(VERSION 3.25)
project(auteur VERSION 0.1.0 DESCRIPTION "Automatic cinematography for 3D games" LANGUAGES CXX)

option(AUTEUR_EMBREE "Build auteur::embree, a World made of triangles" ${PROJECT_IS_TOP_LEVEL})
option(AUTEUR_PROGRAM "Build the auteur command" ${PROJECT_IS_TOP_LEVEL})
option(AUTEUR_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(AUTEUR_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(AUTEUR_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(cmake/targets.cmake)

add_subdirectory(src)
foreach(folder offline cli tests bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    enable_testing()
    add_subdirectory(${folder})
  endif()
endforeach()

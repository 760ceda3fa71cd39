# The language level and warnings of every target of ours. Nothing here reaches a host project.
# With PRIVATE, the target's users need not be C++.
function(auteur_target name)
  if(PRIVATE IN_LIST ARGN)
    target_compile_features(${name} PRIVATE cxx_std_20)
  else()
    target_compile_features(${name} PUBLIC cxx_std_20)
  endif()
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           -fno-math-errno $<$<BOOL:${AUTEUR_WERROR}>:-Werror>)
  endif()
endfunction()

# Adds every .cpp file under the given folders.
function(auteur_sources name)
  list(TRANSFORM ARGN REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  target_sources(${name} PRIVATE ${sources})
endfunction()

# Precompiles the standard headers that most files use, and any others that are named. GCC instantiates what a precompiled
# header's inline functions use again in every file, so name only what most files need: nlohmann/json would add 0.5 s to each.
function(auteur_precompile name)
  if(PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <cmath> <functional> <limits> <memory> <numbers> <numeric>
                              <optional> <span> <string> <variant> <vector> <glm/common.hpp> <glm/geometric.hpp>
                              <glm/gtc/quaternion.hpp> <glm/mat3x3.hpp> <glm/vec2.hpp> <glm/vec3.hpp> ${ARGN})
  endif()
endfunction()

# The same for several programs that are compiled alike: the first precompiles the headers, and the rest use its copy.
function(auteur_precompile_for_all)
  cmake_parse_arguments(PARSE_ARGV 0 given "" "" HEADERS)
  list(POP_FRONT given_UNPARSED_ARGUMENTS first)
  auteur_precompile(${first} ${given_HEADERS})
  if(PROJECT_IS_TOP_LEVEL)
    foreach(name ${given_UNPARSED_ARGUMENTS})
      target_precompile_headers(${name} REUSE_FROM ${first})
    endforeach()
  endif()
endfunction()

# Builds styles in: `#include "live.toml.inc"` is the text of styles/live.toml, as a string literal.
function(auteur_embed name)
  foreach(style ${ARGN})
    set(file ${PROJECT_SOURCE_DIR}/styles/${style}.toml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT embedded/${style}.toml.inc CONTENT "R\"toml(@text@)toml\"\n" @ONLY)
  endforeach()
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

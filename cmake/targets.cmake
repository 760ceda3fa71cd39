# The language level and warnings of every target of ours. Nothing here reaches a host project.
# With PRIVATE, the target's users need not be C++.
function(auteur_target name)
  if(PRIVATE IN_LIST ARGN)
    target_compile_features(${name} PRIVATE cxx_std_20)
  else()
    target_compile_features(${name} PUBLIC cxx_std_20)
  endif()
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON POSITION_INDEPENDENT_CODE ON)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           -fno-math-errno $<$<BOOL:${AUTEUR_WERROR}>:-Werror>)
  endif()
endfunction()

# Adds every .cpp file under the given folders.
function(auteur_sources name)
  foreach(folder ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(${name} PRIVATE ${sources})
  endforeach()
endfunction()

# Precompiles the standard and third-party headers that a target's files share, which more than halves its build.
function(auteur_precompile name)
  if(PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <cmath> <limits> <memory> <numbers> <numeric> <optional>
                              <span> <string> <variant> <vector> <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp>
                              <glm/vec3.hpp> ${ARGN})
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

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

# Adds every .cpp file under the given folders. If AUTEUR_JOINED is set, the files of each folder are compiled as one,
# joined/TARGET/FOLDER_all.cpp, but for those named after APART. UNITY_BUILD would write the checkout's path into that file,
# and the compiler cache would then serve no other checkout.
function(auteur_sources name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" APART)
  list(TRANSFORM given_UNPARSED_ARGUMENTS REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  if(NOT AUTEUR_JOINED)
    target_sources(${name} PRIVATE ${sources})
    return()
  endif()

  list(REMOVE_ITEM sources ${given_APART})
  set(home ${CMAKE_CURRENT_BINARY_DIR}/joined/${name})
  file(MAKE_DIRECTORY ${home})
  file(REAL_PATH ${home} from)  # The build folder may be a link, which ".." does not retrace.
  file(REAL_PATH ${CMAKE_CURRENT_SOURCE_DIR} to)
  file(RELATIVE_PATH back ${from} ${to})
  set(folders)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}_all" folder)
    list(APPEND folders ${folder})
    string(APPEND text_${folder} "#include \"${back}/${source}\"  // NOLINT(bugprone-suspicious-include)\n")
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder ${folders})
    file(CONFIGURE OUTPUT ${home}/${folder}.cpp CONTENT "${text_${folder}}" @ONLY)
    target_sources(${name} PRIVATE ${home}/${folder}.cpp)
  endforeach()
  target_sources(${name} PRIVATE ${given_APART})
  # One file's locals may have the names of another's constants, and each file now looks like a header.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-shadow>
                                         $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wunused-const-variable=2 -Wno-subobject-linkage>
                                         $<$<CXX_COMPILER_ID:MSVC>:/bigobj>)
endfunction()

# Precompiles the standard and third-party headers that a target's files share.
function(auteur_precompile name)
  if(PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <cmath> <limits> <memory> <numbers> <numeric> <optional>
                              <span> <string> <variant> <vector> <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp>
                              <glm/vec3.hpp> ${ARGN})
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

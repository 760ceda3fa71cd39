# The private headers, for the targets of this project that are built on them.
add_library(auteur_internals INTERFACE)
target_include_directories(auteur_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(auteur_internals INTERFACE glm::glm)

add_library(auteur STATIC)
add_library(auteur::auteur ALIAS auteur)
auteur_target(auteur)
auteur_precompile(auteur)
auteur_sources(auteur geometry settings world stage picture story grammar search camera style directors edit record)
target_include_directories(auteur PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(auteur SYSTEM PRIVATE ${AUTEUR_TOML_INCLUDE_DIR})
target_link_libraries(auteur PRIVATE $<BUILD_INTERFACE:auteur_internals>)

auteur_embed(auteur action dialogue hints live)
auteur_field_comments(auteur ${PROJECT_SOURCE_DIR}/include/auteur/shot.hpp ${PROJECT_SOURCE_DIR}/include/auteur/style.hpp)
set_source_files_properties(record/recorder.cpp PROPERTIES COMPILE_DEFINITIONS
  "AUTEUR_BUILD_STAMP=\"${PROJECT_VERSION}, ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}\"")

# RTTI stays on: a host needs it to dynamic_cast a director, and to link under -fsanitize=undefined.
if(NOT MSVC)
  target_compile_options(auteur PRIVATE -fno-exceptions)
endif()

# GCC packs two of a vector's three numbers into one register, and then stalls on reading them back: a tenth of an update.
set(scalar_vectors $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize -fno-trapping-math>)
target_compile_options(auteur PRIVATE ${scalar_vectors})
# This file compares long columns of numbers, which is just what vector instructions are for.
set_source_files_properties(search/recent_answers.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>
                                                                 SKIP_PRECOMPILE_HEADERS ON)

# At -O3 in C++20, GCC 12 reports impossible sizes inside std::string's own operator+.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(auteur PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
endif()

# Adds auteur::`name`, a library of the C interface. A host project builds it only if it links it.
function(auteur_c_library name)
  set(target auteur_${name})
  if(AUTEUR_C_STATIC)
    add_library(${target} STATIC)
  else()
    add_library(${target} SHARED)
    set_target_properties(${target} PROPERTIES DEFINE_SYMBOL AUTEUR_EXPORTS VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR})
    # Hidden visibility alone would still export the standard library's templates.
    if(UNIX AND NOT APPLE)
      target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/capi/exports.map)
    endif()
    # An engine loads it by the same name as on Linux, on machines that have none of MinGW's own DLLs.
    if(MINGW)
      set_target_properties(${target} PROPERTIES PREFIX "")
      target_link_options(${target} PRIVATE -static)
    endif()
  endif()
  add_library(auteur::${name} ALIAS ${target})
  auteur_target(${target} PRIVATE)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT AUTEUR_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE auteur $<BUILD_INTERFACE:auteur_internals>)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions)
  endif()
endfunction()

auteur_c_library(c)
auteur_precompile(auteur_c)
auteur_sources(auteur_c capi)
target_compile_definitions(auteur_c PRIVATE AUTEUR_VERSION="${PROJECT_VERSION}")

if(AUTEUR_EMBREE)
  add_library(auteur_embree STATIC)
  add_library(auteur::embree ALIAS auteur_embree)
  auteur_target(auteur_embree)
  target_sources(auteur_embree PRIVATE embree/envelope_tree.cpp embree/mesh_world.cpp embree/triangle_scene.cpp)
  auteur_traces_rays(embree/mesh_world.cpp embree/triangle_scene.cpp)
  target_link_libraries(auteur_embree PUBLIC auteur::auteur PRIVATE embree $<BUILD_INTERFACE:auteur_internals>)
  if(NOT MSVC)
    target_compile_options(auteur_embree PRIVATE -fno-exceptions ${scalar_vectors})
  endif()

  auteur_c_library(c_embree)
  target_sources(auteur_c_embree PRIVATE embree/c_mesh_world.cpp)
  target_link_libraries(auteur_c_embree PUBLIC auteur_c PRIVATE auteur_embree)
  # Every thread that has used Embree calls into it on ending, which may be after a host such as Mono has unloaded it.
  target_link_options(auteur_c_embree PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,nodelete>)
endif()

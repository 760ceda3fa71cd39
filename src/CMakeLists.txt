find_package(glm REQUIRED)
# Only the headers: the tomlplusplus package would link a shared library that throws exceptions.
find_path(AUTEUR_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

# The private headers, for the targets of this project that are built on them.
add_library(auteur_internals INTERFACE)
target_include_directories(auteur_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(auteur_internals INTERFACE glm::glm)

add_library(auteur STATIC)
add_library(auteur::auteur ALIAS auteur)
auteur_target(auteur)
if(NOT AUTEUR_PLAIN_RUNTIME)
  auteur_precompile(auteur)
endif()
auteur_sources(auteur geometry world stage framing search camera style directors)
target_include_directories(auteur PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(auteur SYSTEM PRIVATE ${AUTEUR_TOML_INCLUDE_DIR})
target_link_libraries(auteur PRIVATE $<BUILD_INTERFACE:auteur_internals>)

auteur_embed(auteur hints live)

if(NOT MSVC)
  target_compile_options(auteur PRIVATE -fno-exceptions -fno-rtti)
endif()

# GCC packs two of a vector's three numbers into one register, and then stalls on reading them back: a tenth of an update.
set(scalar_vectors $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize -fno-trapping-math>)
target_compile_options(auteur PRIVATE ${scalar_vectors})

# At -O3 in C++20, GCC 12 reports impossible sizes inside std::string's own operator+.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(auteur PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
endif()

if(AUTEUR_EMBREE)
  find_package(embree 3.13 REQUIRED)

  # It keeps its RTTI, so that a host may dynamic_cast a World.
  add_library(auteur_embree STATIC)
  add_library(auteur::embree ALIAS auteur_embree)
  auteur_target(auteur_embree)
  auteur_sources(auteur_embree embree)
  target_link_libraries(auteur_embree PUBLIC auteur::auteur PRIVATE embree $<BUILD_INTERFACE:auteur_internals>)
  if(NOT MSVC)
    target_compile_options(auteur_embree PRIVATE -fno-exceptions ${scalar_vectors})
  endif()
endif()

find_package(glm REQUIRED)

# The private headers, for the targets of this project that are built on them.
add_library(auteur_internals INTERFACE)
target_include_directories(auteur_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(auteur_internals INTERFACE glm::glm)

add_library(auteur STATIC)
add_library(auteur::auteur ALIAS auteur)
auteur_target(auteur)
auteur_sources(auteur geometry world stage framing search camera style directors)
target_include_directories(auteur PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(auteur PRIVATE $<BUILD_INTERFACE:auteur_internals>)
if(NOT MSVC)
  target_compile_options(auteur PRIVATE -fno-exceptions -fno-rtti)
endif()

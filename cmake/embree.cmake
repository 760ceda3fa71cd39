# Embree's package refuses a range of versions, so the one that is found is checked here.
find_package(embree REQUIRED)
if(embree_VERSION VERSION_LESS 3.13 OR embree_VERSION_MAJOR GREATER 4)
  message(FATAL_ERROR "Auteur needs Embree 3.13 or 4, and found ${embree_VERSION}. Set embree_DIR to another.")
endif()

# Names the files that include embree/triangle_scene.hpp. No other depends on which Embree it is.
function(auteur_traces_rays)
  list(REMOVE_ITEM EMBREE_INCLUDE_DIRS "" ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
  set_source_files_properties(${ARGN} PROPERTIES INCLUDE_DIRECTORIES "${EMBREE_INCLUDE_DIRS}"
                                                 COMPILE_DEFINITIONS AUTEUR_EMBREE_MAJOR=${embree_VERSION_MAJOR})
endfunction()

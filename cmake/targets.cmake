# The language level and warnings of every target of ours. Nothing here reaches a host project.
function(auteur_target name)
  target_compile_features(${name} PUBLIC cxx_std_20)
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden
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

# The runtime's two header-only dependencies, as glm::glm and AUTEUR_TOML_INCLUDE_DIR. A host's own targets come first.

# Finds the folder that holds a library's header, or says how to supply it.
function(auteur_find_headers variable header library target debian)
  find_path(${variable} ${header})
  if(NOT EXISTS "${${variable}}/${header}")
    message(FATAL_ERROR "Auteur needs the headers of ${library}. Do one of these:\n"
                        " - install them (Debian and Ubuntu: ${debian})\n"
                        " - set ${variable} to the folder that holds ${header}\n"
                        " - define the target ${target} before adding Auteur\n")
  endif()
endfunction()

if(NOT TARGET glm::glm AND NOT AUTEUR_GLM_INCLUDE_DIR)
  find_package(glm QUIET)
endif()
if(NOT TARGET glm::glm)
  auteur_find_headers(AUTEUR_GLM_INCLUDE_DIR glm/glm.hpp glm glm::glm libglm-dev)
  add_library(glm::glm INTERFACE IMPORTED)
  target_include_directories(glm::glm INTERFACE ${AUTEUR_GLM_INCLUDE_DIR})
endif()

# Only the headers: the target itself may link a shared library that throws exceptions.
if(TARGET tomlplusplus::tomlplusplus)
  set(AUTEUR_TOML_INCLUDE_DIR $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
else()
  auteur_find_headers(AUTEUR_TOML_INCLUDE_DIR toml++/toml.h toml++ tomlplusplus::tomlplusplus libtomlplusplus-dev)
endif()

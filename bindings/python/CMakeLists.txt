# The package's private module. `pip install .` at the root builds it; see pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(auteur_python MODULE WITH_SOABI)
auteur_target(auteur_python)
auteur_precompile(auteur_python <filesystem> <thread> <pybind11/pybind11.h>)
auteur_sources(auteur_python core)
set_target_properties(auteur_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(auteur_python PRIVATE offline pybind11::headers)
# It only copies values. Optimised, it would take several times as long to build.
target_compile_options(auteur_python PRIVATE -O0)
target_link_options(auteur_python PRIVATE LINKER:--exclude-libs,ALL)

# The rest of the package calls the C libraries through ctypes, by way of generated modules.
set(generator ${CMAKE_CURRENT_SOURCE_DIR}/../generator)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_target(auteur_python_sources COMMAND Python::Interpreter -B ${generator}/generate.py python ${generated}
                                                ${CMAKE_BINARY_DIR}/settings.tsv)
add_dependencies(auteur_python_sources settings_table)

if(SKBUILD)
  add_dependencies(auteur_python auteur_python_sources auteur_c_embree)
  # A wheel holds no links, so each library has one name.
  foreach(library auteur_c auteur_c_embree)
    set_property(TARGET ${library} PROPERTY VERSION)
    set_property(TARGET ${library} PROPERTY SOVERSION)
  endforeach()
  set_target_properties(auteur_c_embree PROPERTIES INSTALL_RPATH $ORIGIN)
  install(TARGETS auteur_c auteur_c_embree DESTINATION auteur COMPONENT python)
  install(DIRECTORY ${generated}/ DESTINATION auteur COMPONENT python)
  install(TARGETS auteur_python DESTINATION auteur COMPONENT python)
  if(TARGET auteur-assimp)
    add_dependencies(auteur_python auteur-assimp)
    install(TARGETS auteur-assimp DESTINATION auteur COMPONENT python)
  endif()
endif()

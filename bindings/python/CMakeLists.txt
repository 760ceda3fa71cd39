# The package's private module. `pip install .` at the root builds it; see pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(auteur_python MODULE WITH_SOABI)
auteur_target(auteur_python)
auteur_sources(auteur_python core)
set_target_properties(auteur_python PROPERTIES OUTPUT_NAME _core)
target_compile_definitions(auteur_python PRIVATE AUTEUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(auteur_python PRIVATE offline pybind11::headers)
# It only copies values. Optimised, it would take several times as long to build.
target_compile_options(auteur_python PRIVATE -O0)
target_link_options(auteur_python PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
  install(TARGETS auteur_python DESTINATION auteur COMPONENT python)
  if(TARGET auteur-assimp)
    add_dependencies(auteur_python auteur-assimp)
    install(TARGETS auteur-assimp DESTINATION auteur COMPONENT python)
  endif()
endif()

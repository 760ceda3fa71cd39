find_package(CLI11 REQUIRED)

add_executable(auteur_program)
auteur_target(auteur_program)
target_compile_options(auteur_program PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)  # It only reads flags.
auteur_precompile(auteur_program <iostream> <CLI/CLI.hpp>)
auteur_sources(auteur_program .)
set_target_properties(auteur_program PROPERTIES OUTPUT_NAME auteur)
target_compile_definitions(auteur_program PRIVATE AUTEUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(auteur_program PRIVATE offline CLI11::CLI11)

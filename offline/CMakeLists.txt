find_package(Boost 1.74 REQUIRED COMPONENTS filesystem)
find_package(date REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(AUTEUR_PANGO REQUIRED pangocairo)
pkg_check_modules(AUTEUR_GLIB REQUIRED glib-2.0)
find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED)
find_path(AUTEUR_STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
find_library(AUTEUR_STB_LIBRARY stb REQUIRED)
find_library(AUTEUR_CSV_LIBRARY csv REQUIRED)
find_library(AUTEUR_DRACO_LIBRARY draco REQUIRED)
find_library(AUTEUR_MESHOPT_LIBRARY meshoptimizer REQUIRED)
find_library(AUTEUR_URIPARSER_LIBRARY uriparser REQUIRED)

# Everything that the command does, for the command, the tests and the benchmarks. It is not installed.
add_library(offline STATIC)
auteur_target(offline)
auteur_precompile(offline <filesystem> <map> <ostream> <set> <fmt/format.h>)
target_compile_options(offline PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)  # As fast as -O3, and built sooner.
set(tracers preview/moving_parts.cpp preview/renderer.cpp)
set(on_glib files/text.cpp files/uri.cpp)
set(on_cairo preview/canvas.cpp preview/text.cpp)
list(TRANSFORM AUTEUR_PANGO_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE pango_headers)
target_include_directories(offline SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
list(JOIN AUTEUR_GLIB_INCLUDE_DIRS " -isystem " glib_headers)
set_source_files_properties(${on_glib} PROPERTIES COMPILE_FLAGS "-isystem ${glib_headers}")  # The fuzzers set their COMPILE_OPTIONS.
set_source_files_properties(${on_cairo} PROPERTIES COMPILE_OPTIONS "${pango_headers}")
target_link_libraries(offline PRIVATE $<LINK_ONLY:Boost::filesystem> ${AUTEUR_PANGO_LINK_LIBRARIES})
auteur_sources(offline .)
auteur_traces_rays(${tracers})
auteur_embed(offline flight vehicle)
target_include_directories(offline PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(offline SYSTEM PUBLIC ${AUTEUR_STB_INCLUDE_DIR})
target_link_libraries(offline PUBLIC auteur::auteur auteur::embree auteur_internals fmt::fmt
                                     nlohmann_json::nlohmann_json Threads::Threads TinyGLTF::TinyGLTF
                                     ${AUTEUR_STB_LIBRARY} ${AUTEUR_DRACO_LIBRARY} ${AUTEUR_MESHOPT_LIBRARY}
                                     ${AUTEUR_URIPARSER_LIBRARY}
                                     ${CMAKE_DL_LIBS})
target_link_libraries(offline PRIVATE ${AUTEUR_CSV_LIBRARY} ${AUTEUR_GLIB_LINK_LIBRARIES} date::date)

# The script for Blender is a Python file, where the linters see it, and is built in as a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS files/blender_script.py)
file(READ files/blender_script.py script)
file(CONFIGURE OUTPUT embedded/blender_script.py.inc CONTENT "R\"python(@script@)python\"\n" @ONLY)

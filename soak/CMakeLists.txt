find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# The soak sees only the public headers, so that it shares no geometry with what it checks.
add_library(soak_parts STATIC)
auteur_target(soak_parts)
auteur_sources(soak_parts level game check)
target_include_directories(soak_parts PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(soak_parts PUBLIC auteur::auteur PRIVATE fmt::fmt Threads::Threads)

add_executable(soak main.cpp)
auteur_target(soak)
target_compile_options(soak PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)  # It only reads flags.
target_link_libraries(soak PRIVATE soak_parts CLI11::CLI11)

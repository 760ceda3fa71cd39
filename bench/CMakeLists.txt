find_package(benchmark REQUIRED)

# Each source file is one executable: update.cpp makes bench-update. A file without a main() gets the usual one.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM stem)
  add_executable(bench-${stem} ${source})
  auteur_target(bench-${stem})
  target_link_libraries(bench-${stem} PRIVATE offline benchmark::benchmark_main)
  list(APPEND programs bench-${stem})
endforeach()
auteur_precompile_for_all(${programs} HEADERS <chrono> <filesystem> <map> <ostream> <fmt/format.h>)
auteur_traces_rays(preview.cpp update.cpp)
target_link_libraries(bench-c_interface PRIVATE auteur::c)

find_package(Bullet REQUIRED)
target_include_directories(bench-bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bench-bullet PRIVATE ${BULLET_LIBRARIES})

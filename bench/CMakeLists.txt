find_package(benchmark REQUIRED)

# Each source file is one executable: update.cpp makes bench-update. A file without a main() gets the usual one.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM stem)
  add_executable(bench-${stem} ${source})
  auteur_target(bench-${stem})
  target_link_libraries(bench-${stem} PRIVATE offline benchmark::benchmark_main)
endforeach()

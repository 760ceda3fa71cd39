# Other people's solvers, for the lab to compare with. Each is a module beside the program, loaded only when it is
# asked for, so that the program neither needs their libraries nor waits for them to load.
find_path(AUTEUR_PAGMO_INCLUDE_DIR pagmo/algorithms/cmaes.hpp)
find_library(AUTEUR_PAGMO_LIBRARY pagmo)
find_package(Eigen3 QUIET NO_MODULE)
if(NOT AUTEUR_PAGMO_INCLUDE_DIR OR NOT AUTEUR_PAGMO_LIBRARY OR NOT Eigen3_FOUND)
  return()
endif()

add_library(auteur_cma_es MODULE cma_es.cpp)
auteur_target(auteur_cma_es)
set_target_properties(auteur_cma_es PROPERTIES PREFIX "" OUTPUT_NAME auteur-cma-es SUFFIX .so
                                               LIBRARY_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:auteur_program>)
target_include_directories(auteur_cma_es PRIVATE ${PROJECT_SOURCE_DIR}/offline)
target_include_directories(auteur_cma_es SYSTEM PRIVATE ${AUTEUR_PAGMO_INCLUDE_DIR})
target_link_libraries(auteur_cma_es PRIVATE ${AUTEUR_PAGMO_LIBRARY} Eigen3::Eigen)
# Under AddressSanitizer, Eigen would change its allocator here, and then free what pagmo took from the usual one.
target_compile_definitions(auteur_cma_es PRIVATE $<$<CONFIG:Sanitize>:EIGEN_MALLOC_ALREADY_ALIGNED=1>)

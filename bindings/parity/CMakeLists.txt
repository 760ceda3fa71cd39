# The other bindings' checks compare their own walks with what walk-cpp prints.
add_executable(walk-cpp walk.cpp)
auteur_target(walk-cpp)
target_link_libraries(walk-cpp PRIVATE auteur::auteur)

add_executable(walk-c walk.c)
auteur_target(walk-c)
target_link_libraries(walk-c PRIVATE auteur::c)

add_library(timed_walk MODULE EXCLUDE_FROM_ALL timed_walk.c)
target_link_libraries(timed_walk PRIVATE auteur::c)

add_executable(taped-walk EXCLUDE_FROM_ALL taped_walk.c)
auteur_target(taped-walk)
target_link_libraries(taped-walk PRIVATE auteur::c)

# Where a processor fuses a multiply with an add, the two compilers might fuse different ones.
foreach(walk walk-cpp walk-c timed_walk taped-walk)
  target_compile_options(${walk} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
endforeach()

list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
add_test(NAME parity.c COMMAND sh -ec [[cpp=$($2 "$0") && c=$($2 "$1") && test -n "$cpp" && test "$cpp" = "$c"]]
                               $<TARGET_FILE:walk-cpp> $<TARGET_FILE:walk-c> "${emulator}")

add_executable(first-cpp cpp/first.cpp)
auteur_target(first-cpp)
target_link_libraries(first-cpp PRIVATE auteur::auteur)

add_executable(first-c c/first.c)
auteur_target(first-c)
target_link_libraries(first-c PRIVATE auteur::c)

# Each must end well, with the camera above the hero's waist and a few metres behind.
foreach(language cpp c)
  add_test(NAME examples.${language} COMMAND sh -ec [[said=$("$0"); echo "$said"
    test "$(echo "$said" | grep -c '^camera [1-3]\.[0-9] m up, [2-5]\.[0-9] m behind$')" = 3]] $<TARGET_FILE:first-${language}>)
endforeach()

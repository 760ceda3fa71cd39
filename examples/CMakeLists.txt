add_executable(first-cpp cpp/first.cpp)
auteur_target(first-cpp)
target_link_libraries(first-cpp PRIVATE auteur::auteur)

add_executable(first-c c/first.c)
auteur_target(first-c)
target_link_libraries(first-c PRIVATE auteur::c)

# Each must end well, with the camera above the hero's waist and a few metres behind.
foreach(language cpp c)
  add_test(NAME examples.${language} COMMAND sh -ec [[said=$("$@") && echo "$said" &&
    test "$(echo "$said" | grep -c '^camera [1-3]\.[0-9] m up, [2-5]\.[0-9] m behind')" = 3]]
    sh ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:first-${language}>)
endforeach()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(Bullet REQUIRED)
add_executable(bullet-game bullet/main.cpp)
auteur_target(bullet-game)
target_include_directories(bullet-game SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bullet-game PRIVATE auteur::auteur ${BULLET_LIBRARIES})

add_test(NAME examples.bullet COMMAND bullet-game)
add_test(NAME examples.bullet_recording COMMAND sh -ec [["$0" bullet.auteur && "$1" inspect bullet.auteur | grep 'playback  *exact']]
                                                $<TARGET_FILE:bullet-game> $<TARGET_FILE:auteur_program>)

# The extension that Godot loads. `./run godot` builds it, after putting Godot's header and the generated code in build/godot.
add_library(auteur_godot MODULE EXCLUDE_FROM_ALL
            camera.cpp classes.cpp entry.cpp methods.cpp physics_world.cpp stage.cpp stance.cpp values.cpp variant.cpp)
auteur_target(auteur_godot PRIVATE)
set_target_properties(auteur_godot PROPERTIES PREFIX lib LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/godot)
target_include_directories(auteur_godot SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/godot)
target_compile_options(auteur_godot PRIVATE -fno-exceptions)
set_source_files_properties(methods.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_link_libraries(auteur_godot PRIVATE auteur glm::glm)
if(AUTEUR_C_STATIC)
  target_link_libraries(auteur_godot PRIVATE auteur_c)
else()
  target_sources(auteur_godot PRIVATE $<TARGET_OBJECTS:auteur_c>)
endif()

# A player's machine has none of the compiler's libraries, and another extension may hold another release of Auteur.
target_link_options(auteur_godot PRIVATE -s -static-libstdc++ -static-libgcc LINKER:--gc-sections)
if(MINGW)
  target_link_options(auteur_godot PRIVATE -static)
else()
  target_link_options(auteur_godot PRIVATE LINKER:--no-undefined,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

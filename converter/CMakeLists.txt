# Turns OBJ, FBX and BVH into glTF for the program, which reads only glTF without it.
find_path(AUTEUR_ASSIMP_INCLUDE_DIR assimp/Importer.hpp)
find_library(AUTEUR_ASSIMP_LIBRARY assimp)
if(NOT AUTEUR_ASSIMP_INCLUDE_DIR OR NOT AUTEUR_ASSIMP_LIBRARY)
  return()
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
add_executable(auteur-assimp assimp.cpp fbx_records.cpp fbx_zooms.cpp ${PROJECT_SOURCE_DIR}/offline/files/scene_folder.cpp)
auteur_target(auteur-assimp)
target_include_directories(auteur-assimp PRIVATE ${PROJECT_SOURCE_DIR}/offline)
target_include_directories(auteur-assimp SYSTEM PRIVATE ${AUTEUR_ASSIMP_INCLUDE_DIR})
target_link_libraries(auteur-assimp PRIVATE ${AUTEUR_ASSIMP_LIBRARY} fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
# AddressSanitizer reserves terabytes of addresses.
target_compile_definitions(auteur-assimp PRIVATE AUTEUR_LIMIT_MEMORY=$<NOT:$<CONFIG:Sanitize>>)
add_dependencies(auteur_program auteur-assimp)

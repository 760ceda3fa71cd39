# The runtime as auteur.wasm. build.sh configures this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.25)
project(auteur_web LANGUAGES C CXX)

get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
set(AUTEUR_C_STATIC ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# No C++ host links this build, so it needs no RTTI, and the linker may optimise it as a whole.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -flto -fno-rtti -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
# The linker still optimises our code. With -flto, Emscripten would first spend minutes on its own libraries, to save 2 KB.
add_link_options(-fno-lto)

# The system's include folder also holds its C library, so only links to the two header libraries go on the path.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header glm/glm.hpp toml++/toml.h)
  get_filename_component(name ${header} DIRECTORY)
  find_path(AUTEUR_HOME_${name} ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${AUTEUR_HOME_${name}}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(AUTEUR_TOML_INCLUDE_DIR ${headers})
file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/glm-config.cmake CONTENT [[
add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE "@headers@")
]] @ONLY)

add_subdirectory(${root} runtime EXCLUDE_FROM_ALL)
set_target_properties(auteur auteur_c PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_precompile_headers(auteur PRIVATE <algorithm> <array> <cmath> <limits> <memory> <numbers> <numeric> <optional>
                          <span> <string> <variant> <vector> <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp>
                          <glm/vec3.hpp>)

# A page has to download the module, so only the camera's update and the planner's inner loops are built for speed.
set(hot camera/impl camera/free/rig camera/free/planner search/appraisal search/recent_answers
        picture/objective picture/screen_goals)
list(TRANSFORM hot REPLACE ".+" "${root}/src/\\0.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY auteur PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

set_source_files_properties(${root}/src/settings/section.cpp TARGET_DIRECTORY auteur PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "-include;${PROJECT_SOURCE_DIR}/native/toml_numbers.hpp")

add_subdirectory(../generator generator)
target_link_options(list_settings PRIVATE -O1 -sSTACK_SIZE=1MB)
set_target_properties(list_settings PROPERTIES SUFFIX .cjs)

# build.sh runs the generator once it has the table of settings, and before it builds the module.
set(generated ${PROJECT_SOURCE_DIR}/src/generated)
set_source_files_properties(${generated}/layout.c PROPERTIES GENERATED ON)

# Emscripten's JavaScript is left out: src/runtime.ts loads the module. The stack comes first in memory, so that
# an overflow traps. conda-forge's Emscripten 4 cannot link above -O1.
add_executable(auteur_wasm native/bridge.c native/take_reader.cpp ${generated}/layout.c)
set_target_properties(auteur_wasm PROPERTIES OUTPUT_NAME auteur SUFFIX .wasm LINK_DEPENDS ${generated}/exports.txt)
target_link_libraries(auteur_wasm PRIVATE auteur::c auteur::auteur auteur_internals)
target_compile_options(auteur_wasm PRIVATE -fno-exceptions)
target_link_options(auteur_wasm PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sASSERTIONS=0 -sFILESYSTEM=0 -sSTACK_SIZE=1MB
                    -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -Wl,--stack-first -Wl,--strip-all
                    -sEXPORTED_FUNCTIONS=@${generated}/exports.txt)

# For the tests: the C walk on the same runtime, whose sines and exponentials differ from a native one's in the last bit.
add_executable(walk_wasm ${root}/bindings/parity/walk.c)
set_target_properties(walk_wasm PROPERTIES OUTPUT_NAME walk SUFFIX .cjs)
target_link_libraries(walk_wasm PRIVATE auteur::c)
target_link_options(walk_wasm PRIVATE -O1 -sSTACK_SIZE=1MB)

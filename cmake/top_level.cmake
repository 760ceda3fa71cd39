# Conveniences for building Auteur by itself. A host project makes these choices for itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Set so that precompiled headers are cached, and another checkout or a wheel's build finds this one's objects.
find_program(AUTEUR_CCACHE ccache)
if(AUTEUR_CCACHE AND UNIX AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${AUTEUR_CCACHE})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    string(STRIP "${CMAKE_CXX_FLAGS} -fpch-preprocess" CMAKE_CXX_FLAGS)
  else()
    string(APPEND CMAKE_CXX_FLAGS " -Xclang -fno-pch-timestamp")
  endif()
endif()

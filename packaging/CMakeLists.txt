# What `cmake --install` puts where. Each path is found from another, so the installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/auteur)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/auteur)

# The way to one installed folder from another. Each is absolute, or relative to the prefix.
function(auteur_way variable from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE)
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE way)
  set(${variable} ${way} PARENT_SCOPE)
endfunction()

# Installs into `folder` a symbolic link to the installed `path`.
function(auteur_install_link path folder)
  cmake_path(GET path FILENAME name)
  auteur_way(way ${folder} ${path})
  file(CREATE_LINK ${way} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()

# Installs a library, with its pkg-config file. `exports` is the CMake file that defines auteur::`name`.
function(auteur_install_library target name exports description)
  cmake_parse_arguments(PARSE_ARGV 4 pc "" "REQUIRES;LIBS" "")
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${target} EXPORT ${exports} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  auteur_way(to_headers ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(auteur.pc.in ${target}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${target}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

auteur_install_library(auteur auteur auteur-targets "for C++20")
if(AUTEUR_C_STATIC)
  list(FILTER CMAKE_CXX_IMPLICIT_LINK_LIBRARIES INCLUDE REGEX "c\\+\\+|^m$")
  list(JOIN CMAKE_CXX_IMPLICIT_LINK_LIBRARIES " -l" standard_libraries)
  auteur_install_library(auteur_c c auteur-targets "for C" LIBS "-lauteur -l${standard_libraries}")
else()
  auteur_install_library(auteur_c c auteur-targets "for C")
endif()
install(EXPORT auteur-targets NAMESPACE auteur:: DESTINATION ${config_folder})
install(DIRECTORY ../include/auteur TYPE INCLUDE PATTERN mesh_world.hpp EXCLUDE PATTERN auteur_embree.h EXCLUDE)

if(AUTEUR_EMBREE)
  get_directory_property(embree_major DIRECTORY ../src DEFINITION embree_VERSION_MAJOR)
  auteur_install_library(auteur_embree embree auteur-embree-targets "with MeshWorld, on Embree"
                         REQUIRES "auteur = ${PROJECT_VERSION}" LIBS -lembree${embree_major})
  if(AUTEUR_C_STATIC)
    set(c_embree_needs "auteur_embree = ${PROJECT_VERSION}, ")
  endif()
  auteur_install_library(auteur_c_embree c_embree auteur-embree-targets "for C, with a mesh world on Embree"
                         REQUIRES "${c_embree_needs}auteur_c = ${PROJECT_VERSION}")
  install(EXPORT auteur-embree-targets NAMESPACE auteur:: DESTINATION ${config_folder})
  install(FILES ../include/auteur/mesh_world.hpp ../include/auteur/auteur_embree.h
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/auteur)
endif()

configure_file(auteur-config.cmake.in auteur-config.cmake @ONLY)
write_basic_package_version_file(auteur-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/auteur-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/auteur-config-version.cmake
        DESTINATION ${config_folder})

install(DIRECTORY ../styles DESTINATION ${CMAKE_INSTALL_DATADIR}/auteur)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${doc_folder})
install(DIRECTORY ../docs ../examples DESTINATION ${doc_folder} PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
if(CMAKE_HOST_UNIX)
  auteur_install_link(${CMAKE_INSTALL_DATADIR}/auteur/styles ${doc_folder})  # The manual's links lead there.
endif()

if(AUTEUR_PROGRAM)
  include(program.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(packages.cmake)
endif()

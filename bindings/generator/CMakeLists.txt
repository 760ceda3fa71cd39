# Writes settings.tsv, the table of settings as the generator reads it. A build for WebAssembly runs this under Node.js.
add_executable(list_settings EXCLUDE_FROM_ALL list_settings.c)
target_link_libraries(list_settings PRIVATE auteur::c)
add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/settings.tsv COMMAND list_settings > ${CMAKE_BINARY_DIR}/settings.tsv
                   DEPENDS list_settings auteur::c)
add_custom_target(settings_table DEPENDS ${CMAKE_BINARY_DIR}/settings.tsv)

# CPack runs this on each package's files before it packs them. Debian has places of its own for two things.
if(CPACK_GENERATOR STREQUAL DEB)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(COPY_FILE ${share}/doc/auteur/LICENSE ${share}/doc/auteur/copyright)
  if(EXISTS ${share}/zsh/site-functions)
    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  endif()
endif()

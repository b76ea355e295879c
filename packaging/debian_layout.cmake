# Run by CPack on the files that it is about to pack, for what Debian wants otherwise.

set(share "${CPACK_TEMPORARY_DIRECTORY}/program/usr/share")

execute_process(COMMAND gzip -9 --no-name "${share}/man/man6/tafl.6" COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh looks in site-functions only under /usr/local.
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

# Run with -DNPM=PROGRAM -P, in web/: installs the locked packages unless they are the ones installed.
set(installed "node_modules/.tafl-lock.json")
execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files package-lock.json "${installed}"
                RESULT_VARIABLE differs OUTPUT_QUIET ERROR_QUIET)
if(differs)
  execute_process(COMMAND "${NPM}" ci --ignore-scripts --loglevel=error COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE package-lock.json "${installed}")
endif()

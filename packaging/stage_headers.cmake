# Run with -DROOT=CHECKOUT -DOUTPUT=FOLDER -P: copies tafl.hpp, and the headers that it needs and no
# others. Their includes gain "tafl/", so that a user's own "rules/" or "engine/" cannot clash.
cmake_minimum_required(VERSION 3.22)

function(stage source name)
  if(EXISTS "${OUTPUT}/${name}")
    return()
  endif()
  file(READ "${source}" text)
  string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
  string(REPLACE "#include \"" "#include \"tafl/" text "${text}")
  file(WRITE "${OUTPUT}/${name}" "${text}")
  list(TRANSFORM includes REPLACE "#include \"" "")
  foreach(header IN LISTS includes)
    stage("${ROOT}/src/${header}" "${header}")
  endforeach()
endfunction()

file(REMOVE_RECURSE "${OUTPUT}")
stage("${ROOT}/packaging/include/tafl/tafl.hpp" tafl.hpp)

# Run at build time by tafl_embed: writes OUTPUT, the source of the function NAME that gives the
# files matching PATTERN below DIRECTORY.

file(GLOB_RECURSE paths RELATIVE "${DIRECTORY}" "${DIRECTORY}/${PATTERN}")
list(SORT paths)
list(LENGTH paths count)

set(index 0)
foreach(path IN LISTS paths)
  set(file "${DIRECTORY}/${path}")
  set(symbol "tafl_${NAME}_${index}")
  math(EXPR index "${index} + 1")
  file(SIZE "${file}" size)
  file(SHA256 "${file}" hash)
  string(APPEND definitions
    "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[] __asm__(\"${symbol}\");\n"
    "__asm__(BEGIN_DATA R\"asm(\n"
    ".globl ${symbol}\n.balign 64\n${symbol}:\n.incbin \"${file}\"\n.byte 0\n"
    ")asm\" END_DATA);\n\n")
  string(APPEND entries "      {R\"(${path})\", {${symbol}, ${size}}, \"${hash}\"},\n")
endforeach()

file(WRITE "${OUTPUT}" "// Written by cmake/embed/write_source.cmake.

#include \"embedded/${NAME}.hpp\"

#include <array>

#ifdef __APPLE__
#define BEGIN_DATA \".const\"
#define END_DATA \".text\"
#else
#define BEGIN_DATA \".pushsection .rodata\"
#define END_DATA \".popsection\"
#endif

${definitions}std::span<const tafl::embedded::File> tafl::embedded::${NAME}() {
  static const std::array<File, ${count}> kFiles{{
${entries}  }};
  return kFiles;
}
")

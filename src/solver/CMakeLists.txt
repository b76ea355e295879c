tafl_library(solver USES tafl::study tafl::engine tafl::checker)
# The hot loops go over a handful of men. Unrolled or vectorised, they take a fifth longer.
target_compile_options(tafl_solver PRIVATE -fno-unroll-loops -fno-tree-vectorize)

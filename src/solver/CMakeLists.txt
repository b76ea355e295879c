tafl_library(solver USES tafl::study tafl::engine tafl::checker)

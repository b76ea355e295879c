tafl_library(search USES tafl::eval)

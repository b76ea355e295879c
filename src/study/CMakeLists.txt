tafl_library(study USES tafl::search tafl::notation)

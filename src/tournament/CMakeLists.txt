tafl_library(tournament USES tafl::notation)

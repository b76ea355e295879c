tafl_library(checker USES tafl::rules)

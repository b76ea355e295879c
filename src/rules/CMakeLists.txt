tafl_library(rules USES tafl::words tl::expected)

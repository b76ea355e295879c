tafl_library(rules USES tl::expected)

tafl_library(study USES tafl::search tafl::notation)
target_compile_definitions(tafl_study PRIVATE TAFL_VERSION="${PROJECT_VERSION}")

tafl_library(engine USES tafl::search tafl::notation Threads::Threads)
tafl_embed(tafl_engine NAME nets DIRECTORY "${PROJECT_SOURCE_DIR}/nets" PATTERN *.nnue)

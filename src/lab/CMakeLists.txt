tafl_library(lab USES tafl::engine tafl::variants)
# Without errno to set, the trainer's square roots vectorise.
target_compile_options(tafl_lab PRIVATE -fno-math-errno)

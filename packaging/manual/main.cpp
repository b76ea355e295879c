#include <cstdio>

#include "cli/output_file.hpp"
#include "manual.hpp"

int main(int argc, char** argv) try {
  using namespace tafl;
  if (argc != 2) throw cli::Failure("usage: tafl_write_manual FOLDER");
  const std::string folder = argv[1];
  const std::vector<cli::Command> commands = cli::all_commands();
  cli::OutputFile(folder + "/tafl.6").replace(manual::man_page(commands));
  cli::OutputFile(folder + "/tafl.bash").replace(manual::bash_completion(commands));
  cli::OutputFile(folder + "/_tafl").replace(manual::zsh_completion(commands));
  cli::OutputFile(folder + "/tafl.fish").replace(manual::fish_completion(commands));
  return cli::kExitDone;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return tafl::cli::kExitFailure;
}

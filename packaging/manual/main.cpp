#include <cstdio>

#include "cli/files.hpp"
#include "manual.hpp"

int main(int argc, char** argv) try {
  using namespace tafl;
  if (argc != 2) throw cli::Failure("usage: tafl_write_manual FOLDER");
  const std::string folder = argv[1];
  const std::vector<cli::Command> commands = cli::all_commands();
  cli::write_file(folder + "/tafl.6", manual::man_page(commands));
  cli::write_file(folder + "/tafl.bash", manual::bash_completion(commands));
  cli::write_file(folder + "/_tafl", manual::zsh_completion(commands));
  cli::write_file(folder + "/tafl.fish", manual::fish_completion(commands));
  return cli::kExitDone;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return tafl::cli::kExitFailure;
}

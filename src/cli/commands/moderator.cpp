#include <fmt/core.h>

#include "cli/data_folder.hpp"
#include "server/players/name_rules.hpp"
#include "store/host_orders.hpp"

namespace tafl::cli::moderator_command {

namespace {

int run(const Arguments& arguments) {
  if (arguments.has("--remove") && !arguments.has("NAME"))
    throw Failure("--remove needs a player's name");
  store::HostOrders orders(chosen_data_folder(arguments));
  const std::string name = arguments.text("NAME");
  if (arguments.has("NAME") &&
      !orders.set_moderator(server::name_key(name), !arguments.has("--remove")))
    throw Failure(
        fmt::format("no player is called '{}': a moderator needs an account first", excerpt(name)));
  const std::vector<std::string> names = orders.moderator_names();
  if (names.empty()) fmt::print(stderr, "tafl: the server has no moderators\n");
  for (const std::string& moderator : names) fmt::print("{}\n", moderator);
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "NAME", .help = "The player to make a moderator. Without one, they are only listed"},
      {"--remove", "", "Make that player an ordinary one again"},
      data_folder_option(),
  };
  return {"moderator", "Name or list the server's moderators, even while it runs",
          "tafl moderator Astrid", options, run};
}

}  // namespace tafl::cli::moderator_command

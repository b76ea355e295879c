#include <fmt/core.h>

#include "cli/data_folder.hpp"
#include "server/players/invitations.hpp"
#include "store/host_orders.hpp"

namespace tafl::cli::invite_command {

namespace {

int run(const Arguments& arguments) {
  const int count = arguments.integer("--count", 1, 1, 1000);
  std::vector<store::InvitationRow> rows;
  std::string codes;
  while (std::ssize(rows) < count) {
    const server::Invitation invitation(std::time(nullptr));
    rows.push_back(invitation.row);
    codes += invitation.code + '\n';
  }
  store::HostOrders(chosen_data_folder(arguments)).add(rows);
  fmt::print("{}", codes);
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{{"--count", "N", "How many, each for one player (default 1)"},
                                    data_folder_option()};
  return {"invite", "Make a code for joining a server that runs with --registration invitation",
          "tafl invite --count 5", options, run};
}

}  // namespace tafl::cli::invite_command

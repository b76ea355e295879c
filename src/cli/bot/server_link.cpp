#include "cli/bot/server_link.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "cli/files.hpp"
#include "cli/output_file.hpp"
#include "server/secrets.hpp"

namespace tafl::cli {

using server::Status;

bool ServerRefusal::is_passing() const {
  return status_ == 0 || is(Status::TooManyRequests) ||
         status_ >= static_cast<int>(Status::InternalError);
}

Json ServerLink::exchange(const std::string& path, std::optional<std::string> body) {
  server::Headers headers{{"Content-Type", "application/json"}};
  if (!token_.empty()) headers.emplace_back("Authorization", "Bearer " + token_);
  const auto answer =
      client_.send({account_.origin + "/api/" + path, std::move(headers), std::move(body)});
  if (!answer)
    throw ServerRefusal(
        0, fmt::format("cannot reach {}: {}", account_.origin, answer.error().message));
  Json json = parse_json(answer->body);
  if (!json.is_object())
    throw ServerRefusal(answer->status,
                        fmt::format("{} does not answer as a tafl server does (status {})",
                                    account_.origin, answer->status));
  if (answer->status / 100 != 2)
    throw ServerRefusal(answer->status, printable(json.value("error", "the server refuses")));
  return json;
}

void ServerLink::sign_in() {
  Json credentials{{"name", account_.name}, {"password", account_.password}};
  try {
    token_ = post("sessions", credentials).at("token");
    return;
  } catch (const ServerRefusal& refusal) {
    if (!refusal.is(Status::Unauthorized)) throw;
  }
  credentials.update({{"bot", true}, {"invitation", account_.invitation}});
  try {
    token_ = post("players", credentials).at("token");
  } catch (const ServerRefusal& refusal) {
    if (!refusal.is(Status::Conflict)) throw;
    throw Failure(
        fmt::format("the name '{}' is taken there, and its password is not this bot's: choose "
                    "another --name, or give its --password-file",
                    account_.name));
  }
}

std::string password_in(const std::string& path) {
  const int made = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (made >= 0) {
    close(made);
    OutputFile(path).replace(server::new_secret() + '\n');
  } else if (errno != EEXIST) {
    fail_to("write", path, errno);
  }
  const std::string text = read_text_file(path);
  std::string password = text.substr(0, text.find_first_of("\r\n"));
  if (password.empty()) throw Failure(fmt::format("{} has no password on its first line", path));
  return password;
}

}  // namespace tafl::cli

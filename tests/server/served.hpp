#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "server/service.hpp"
#include "support/server_process.hpp"

struct sqlite3;

namespace tafl::server {

struct Answer {
  int status = 0;  // 0 while the server holds it back.
  std::string text;
  Headers headers;

  [[nodiscard]] Json json() const { return Json::parse(text); }
  [[nodiscard]] std::string at(const std::string& field) const { return json().at(field); }
  [[nodiscard]] std::string header(std::string_view name) const;
};

/// "STATUS message" of an answer, for comparing with what a refusal should say.
std::string refusal(const Answer& answer);

struct FakeSocket : Socket {
  void send(SharedText message) override { messages.push_back(*message); }
  void refuse(std::string_view reason) override { refused = reason; }
  [[nodiscard]] Json last() const { return Json::parse(messages.back()); }

  std::vector<std::string> messages;
  std::string refused;
};

/// A game as its two players know it.
struct Table {
  std::string id;
  std::string attackers;
  std::string defenders;
  std::string invite;

  [[nodiscard]] std::string path(const std::string& rest = "") const {
    return "/api/games/" + id + rest;
  }
  [[nodiscard]] const std::string& mover(int ply) const {
    return ply % 2 == 0 ? attackers : defenders;
  }
  /// The same players in the game that follows, with the sides swapped.
  [[nodiscard]] Table swapped(const std::string& next) const {
    return {next, defenders, attackers};
  }
};

Request make_request(const std::string& method, const std::string& path,
                     const std::string& body = "", const std::string& token = "");
Request move_request(const Table& table, int ply);

/// A server without sockets, on a real database, whose clock moves only when told to.
class Served : public ::testing::Test {
 protected:
  Served();

  /// Drops the server without a goodbye, as a crash would, and starts another with `settings_`.
  void restart();
  /// The same, on a database that this SQL makes.
  void start_from(const std::string& sql);
  /// Lets time pass with the server running.
  void pass(Millis time);

  /// Hands over a request, within a batch that is left open.
  std::shared_ptr<Answer> submit(const Request& request);
  /// Ends batches until the answer has come.
  Answer await(const std::shared_ptr<Answer>& answer);
  Answer send(const Request& request);
  Answer get(const std::string& path, const std::string& token = "");
  Answer post(const std::string& path, const std::string& body = "", const std::string& token = "");
  Json state(const Table& table) { return get(table.path()).json(); }
  void watch(FakeSocket& socket, const std::string& path);

  /// `terms` is JSON without its braces. The creator attacks.
  Table invite(const std::string& terms = "");
  Table start(const std::string& terms = "");
  Answer move(const Table& table, const std::string& move, int ply, const std::string& token);
  /// Plays test::endless_move for each ply from `from` up to `to`, and throws if one is refused.
  void play(const Table& table, int from, int to);
  Answer act(const Table& table, const std::string& token, const std::string& action,
             const std::string& kind = "");

  /// Runs SQL on the server's own connection, which lets a test make its disk fail.
  void execute(const std::string& sql);

  test::TemporaryFolder folder_;
  static constexpr std::int64_t kNewYear = 1'798'761'600;  // Of 2027, when `time_` is zero.
  Millis time_{};
  int skipped_days_ = 0;  // Of the calendar alone.
  std::string log_;
  Settings settings_;
  std::optional<Service> service_;
  sqlite3* database_ = nullptr;
};

}  // namespace tafl::server

#include <future>
#include <latch>
#include <thread>

#include "served.hpp"
#include "support/loopback_client.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;
using test::LoopbackClient;
using ::testing::HasSubstr;

/// The same server behind the real transport, on its own thread and the real clock.
class Sockets : public Served {
 protected:
  ~Sockets() override { stop(); }

  void listen() {
    settings_.clock = steady_time;
    restart();
    transport_.emplace("127.0.0.1", 0, settings_.transport);
    port_ = transport_->port();
    thread_ = std::thread([this] { transport_->run(*service_); });
  }
  void stop() {
    if (!thread_.joinable()) return;
    transport_->stop();
    thread_.join();
  }
  [[nodiscard]] test::HttpAnswer fetch(const Request& request) const {
    const std::string_view credentials = request.header("authorization");
    return LoopbackClient(port_).post(request.target, request.body,
                                      credentials.substr(credentials.find(' ') + 1));
  }

  int port_ = 0;
  std::optional<Transport> transport_;
  std::thread thread_;
};

void expect_end(LoopbackClient& client) {
  while (client.receive()) continue;  // Throws if the server keeps the connection.
}

TEST_F(Sockets, AMoveReachesTheOpponentAndAStopSaysGoodbye) {
  const Table table = start();
  listen();
  LoopbackClient opponent(port_);
  ASSERT_EQ(opponent.upgrade(table.path("/live")).status, 101);
  EXPECT_EQ(Json::parse(opponent.next_frame().text)["ply"], 0);
  EXPECT_EQ(fetch(move_request(table, 0)).status, 200);
  EXPECT_EQ(Json::parse(opponent.next_frame().text)["line"], "d1-d2");
  opponent.send_text("ping");
  EXPECT_EQ(opponent.next_frame().text, "pong");
  transport_->stop();
  EXPECT_EQ(opponent.next_frame().close_code, 1001);
}

TEST_F(Sockets, PipelinedRequestsAndHeadAreAnsweredInOrder) {
  listen();
  LoopbackClient client(port_);
  client.send(test::http_request("POST", "/api/games") + test::http_request("GET", "/none"));
  EXPECT_EQ(client.next_answer().status, 201);
  EXPECT_EQ(client.next_answer().status, 404);
  client.send(test::http_request("HEAD", "/", "", "", "Connection: close\r\n"));
  expect_end(client);
  EXPECT_FALSE(client.take_answer());  // It has a length and no body.
}

TEST_F(Sockets, OfManyJoinsAtOnceOneWins) {
  constexpr int kRivals = 8;
  const Table table = invite();
  listen();
  std::latch ready(kRivals);
  std::vector<std::future<int>> rivals(kRivals);
  for (auto& rival : rivals) {
    rival = std::async(std::launch::async, [&] {
      LoopbackClient client(port_);
      ready.arrive_and_wait();
      return client.post(table.path("/join"), json_text({{"invite", table.invite}})).status;
    });
  }
  std::multiset<int> statuses;
  for (auto& rival : rivals) statuses.insert(rival.get());
  EXPECT_EQ(statuses.count(200), 1U);
  EXPECT_EQ(statuses.count(409), kRivals - 1U);
}

TEST_F(Sockets, MovesRacingTheFlagAreStoredExactlyIfAcknowledged) {
  std::vector<Table> tables(8);
  for (Table& table : tables) {
    table = start(R"("clock": {"seconds": 1})");
    play(table, 0, 2);
  }
  listen();
  auto moment = std::chrono::steady_clock::now() + 980ms;
  std::vector<std::future<int>> moves(tables.size());
  for (std::size_t i = 0; i < tables.size(); ++i, moment += 5ms) {
    moves[i] = std::async(std::launch::async, [&, i, moment] {
      std::this_thread::sleep_until(moment);
      return fetch(move_request(tables[i], 2)).status;
    });
  }
  for (std::size_t i = 0; i < tables.size(); ++i) {
    const bool was_in_time = moves[i].get() == 200;
    const Json game = Json::parse(LoopbackClient(port_).get(tables[i].path()).body);
    EXPECT_EQ(game["ply"], was_in_time ? 3 : 2);
    EXPECT_EQ(game["winner"] == "defenders", !was_in_time);
  }
}

TEST_F(Sockets, RefusesWhatIsTooLargeOrIsNoHttp) {
  listen();
  const auto answer_to = [this](const std::string& bytes) {
    LoopbackClient client(port_);
    client.send(bytes);
    const test::HttpAnswer answer = client.next_answer();
    return std::to_string(answer.status) + ' ' + answer.body;
  };
  const std::string large(1'000'000, 'x');
  EXPECT_THAT(answer_to(test::http_request("POST", "/api/games", large)),
              HasSubstr(R"(413 {"args":{"bytes":16384},"code":"http.long-body",)"
                        "\"error\":\"a body may have at most 16384 bytes"));
  EXPECT_THAT(answer_to("POST /api/games HTTP/1.1\r\nHost: localhost\r\n"
                        "Transfer-Encoding: chunked\r\n\r\nf4240\r\n" +
                        large),
              HasSubstr("413 "));
  EXPECT_THAT(answer_to(test::http_request("GET", "/", "", "", "Cookie: " + large + "\r\n")),
              HasSubstr("431 "));
  EXPECT_THAT(answer_to("hello there\r\n\r\n"), HasSubstr("400 "));
  EXPECT_THAT(answer_to(test::http_request("POST", "/api/games", "{}" + std::string(16382, ' '))),
              HasSubstr("201 "));
}

TEST_F(Sockets, ClosesAWebSocketThatSaysTooMuch) {
  const Table table = start();
  listen();
  for (const auto& [message, code] :
       {std::pair(std::string(2000, 'x'), 1009), std::pair(std::string("d1-d2"), 1008)}) {
    LoopbackClient client(port_);
    client.upgrade(table.path("/live"));
    client.next_frame();
    client.send_text(message);
    EXPECT_EQ(client.next_frame().close_code, code);
  }
  EXPECT_EQ(LoopbackClient(port_).upgrade("/api/games/none/live").status, 404);
}

TEST_F(Sockets, DropsSlowIdleAndDeafClients) {
  const Table table = start();
  settings_.transport.request_time = 200ms;
  settings_.transport.idle_time = 400ms;
  listen();
  LoopbackClient slow(port_);
  slow.send("POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{");
  LoopbackClient idle(port_);
  LoopbackClient deaf(port_);
  deaf.upgrade(table.path("/live"));
  EXPECT_EQ(slow.next_answer().status, 408);
  EXPECT_NO_THROW(expect_end(idle));
  EXPECT_NO_THROW(expect_end(deaf));
}

TEST_F(Sockets, DropsAWatcherWhoFallsBehind) {
  const Table table = start();
  settings_.transport.unsent_bytes = 10;
  listen();
  LoopbackClient behind(port_);
  behind.upgrade("/api/live");
  for (const std::string& topic : {"games/" + table.id, "games/" + table.id + "/chat"}) {
    behind.send_text(json_text({{"watch", topic}, {"token", table.attackers}}));
    // One message may be larger than the backlog that is allowed.
    EXPECT_THAT(behind.next_frame().text, HasSubstr("state"));
  }
  // This changes both topics at once.
  EXPECT_EQ(LoopbackClient(port_)
                .post(table.path("/chat/switch"), R"({"on": false})", table.attackers)
                .status,
            200);
  EXPECT_NO_THROW(expect_end(behind));
  EXPECT_EQ(fetch(move_request(table, 0)).status, 200);
}

TEST_F(Sockets, AFullServerSaysSo) {
  settings_.limits.connections = 1;
  listen();
  LoopbackClient first(port_);
  EXPECT_EQ(first.get("/api/health").status, 200);
  EXPECT_THAT(LoopbackClient(port_).get("/").body, HasSubstr("the server is full"));
}

}  // namespace
}  // namespace tafl::server

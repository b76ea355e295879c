#include <zlib.h>

#include <filesystem>

#include "served.hpp"
#include "server/http/addresses.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Guards : public Served {
 protected:
  Answer get_with(const std::string& path, const Headers& headers,
                  const std::string& peer = "127.0.0.1") {
    Request request = make_request("GET", path);
    request.headers.insert(request.headers.end(), headers.begin(), headers.end());
    request.peer = peer;
    return send(request);
  }
  int health_with(const Headers& headers, const std::string& peer = "127.0.0.1") {
    return get_with("/api/health", headers, peer).status;
  }
};

TEST_F(Guards, ChecksHostAndOrigin) {
  EXPECT_EQ(health_with({{"host", "192.168.1.5:8235"}}), 200);
  EXPECT_EQ(health_with({{"host", "[::1]:8235"}, {"origin", "http://[::1]:8235"}}), 200);
  EXPECT_EQ(health_with({{"origin", "http://localhost:8235"}}), 200);
  for (const char* host :
       {"other.example", "localhost.other.example", "127.0.0.1.example", "beef"}) {
    EXPECT_EQ(health_with({{"host", host}}), 403) << host;
  }
  for (const char* origin : {"https://other.example", "null", "http://localhost:9", "http://"}) {
    EXPECT_EQ(health_with({{"origin", origin}}), 403) << origin;
  }
  Request upgrade = make_request("GET", start().path("/live"));
  upgrade.headers.emplace_back("origin", "https://other.example");
  FakeSocket socket;
  EXPECT_EQ(service_->on_upgrade(upgrade, socket).value().status, Status::Forbidden);
}

TEST_F(Guards, AnswersToItsPublicAddress) {
  EXPECT_FALSE(parse_public_url("tafl.example.org"));
  for (const char* url :
       {"https://example.org/tafl", "https://example.org:99999", "https://me@example.org",
        "https://a b", "ftp://example.org", "https://example.org?x"})
    EXPECT_FALSE(parse_public_url(url)) << url;
  EXPECT_EQ(parse_public_url("http://[::1]:8080/"), "http://[::1]:8080");
  settings_.public_origin = parse_public_url("https://Tafl.Example.org:443/").value();
  restart();
  EXPECT_EQ(health_with({{"host", "tafl.example.org"}}), 200);
  EXPECT_EQ(health_with({{"origin", "https://tafl.example.org"}}), 200);
}

TEST_F(Guards, NoSecretReachesTheDiskTheLogOrASpectator) {
  const Table table = start();
  FakeSocket watcher;
  watch(watcher, table.path());
  play(table, 0, 2);
  move(table, table.attackers, 2, table.attackers);
  post(table.path("/join?" + table.invite), json_text({{table.invite, 1}}), table.defenders);
  std::string seen = log_ + get(table.path(), table.attackers).text + watcher.messages.back() +
                     get(table.path("/record")).text +
                     post("/api/summaries", json_text({{"ids", {table.id}}})).text;
  for (const auto& file : std::filesystem::directory_iterator(settings_.data_folder)) {
    seen += test::file_text(file.path());
  }
  for (const std::string& secret : {table.attackers, table.defenders, table.invite}) {
    EXPECT_EQ(seen.find(secret), std::string::npos);
  }
  EXPECT_EQ(Json::parse(test::lines_of(log_).at(0))["event"], "game-created");
}

TEST_F(Guards, NeverReadsARulesFile) {
  const std::string path = folder_.write("mine.toml", "inherits = \"classic\"\n");
  const Answer there = post("/api/games", json_text({{"rules", path}}));
  std::filesystem::remove(path);
  EXPECT_EQ(there.status, 400);
  EXPECT_EQ(there.text, post("/api/games", json_text({{"rules", path}})).text);
}

TEST_F(Guards, NamesTheFaultInABadBody) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{", "not valid JSON"},
      {"{\"name\": \"\xFF\"}", "not valid JSON"},
      {std::string(8000, '[') + std::string(8000, ']'), "a JSON object"},
      {R"({"ruls": "classic"})", "did you mean 'rules'"},
      {R"({"rules": 5})", "'rules' must be text"},
      {R"({"rules": "copenhagn"})", "copenhagen"},
      {R"({"side": "white"})", "one of attackers, defenders, random"},
      {R"({"with": [["weak-king"]]})", "a list of names"},
      {R"({"size": 1e99})", "'size' must be a whole number"},
      {R"({"size": 18446744073709551615})", "'size' must be a whole number"},
      {R"({"clock": {"seconds": 0}})", "from 1 to 43200"},
      {R"({"clock": {"seconds": 5, "days_per_move": 1}})", "must have one of"},
      {R"({"position": "/5/5/2K2/5/5/"})", "no move"},
      {R"({"name": "two\nlines"})", "no control characters"},
      {R"({"name": "a\u202eb"})", "no control characters"},
      {json_text({{"name", std::string(61, 'x')}}), "at most 60 characters"},
  };
  for (const auto& [body, cause] : cases) {
    const std::string said = refusal(post("/api/games", body));
    EXPECT_THAT(said, StartsWith("400 "));
    EXPECT_THAT(said, HasSubstr(cause));
  }
  EXPECT_EQ(get("/api/games/' OR 1=1 --").status, 404);
  EXPECT_EQ(get("/api/games").header("Allow"), "POST");
}

TEST_F(Guards, LimitsEachAddressButNotThisMachine) {
  ASSERT_TRUE(settings_.limits.set("client-requests-per-minute=2"));
  restart();
  const std::string club = "203.0.113.7";
  EXPECT_EQ(health_with({}, club), 200);
  // A proxy on this machine is believed, by its own entry. Nobody else is.
  EXPECT_EQ(health_with({{"x-forwarded-for", "198.51.100.1, " + club}}), 200);
  EXPECT_THAT(refusal(get_with("/", {{"x-forwarded-for", "198.51.100.2"}}, club)),
              StartsWith("429 one address may have at most 2 requests a minute"));
  EXPECT_EQ(health_with({}, "203.0.113.8"), 200);
  for (int count = 0; count < 5; ++count) EXPECT_EQ(health_with({}), 200);
  pass(30s);
  EXPECT_EQ(health_with({}, club), 200);
  EXPECT_EQ(health_with({}, club), 429);
  EXPECT_EQ(client_network("2001:db8:1:2:3::4"), client_network("2001:db8:1:2::9"));
  EXPECT_EQ(client_network("::ffff:203.0.113.7"), club);
}

TEST_F(Guards, LimitsNewGames) {
  settings_.limits.client_games_per_hour = 1;
  settings_.limits.games_per_hour = 2;
  restart();
  Request create = make_request("POST", "/api/games");
  create.peer = "203.0.113.7";
  EXPECT_EQ(send(create).status, 201);
  EXPECT_THAT(refusal(send(create)), HasSubstr("at most 1 new games an hour"));
  EXPECT_EQ(post("/api/games").status, 201);
  EXPECT_THAT(refusal(post("/api/games")), StartsWith("429 the server starts at most 2 games"));
}

TEST_F(Guards, BehindAProxyNoVisitorIsExempt) {
  settings_.limits.client_games_per_hour = 1;
  const auto create = [&](const Headers& headers) {
    Request request = make_request("POST", "/api/games");
    request.headers.insert(request.headers.end(), headers.begin(), headers.end());
    return send(request).status;
  };
  for (const bool is_declared : {true, false}) {
    settings_.is_behind_proxy = is_declared;
    restart();
    const Headers unnamed = is_declared ? Headers{} : Headers{{"x-forwarded-proto", "https"}};
    for (const Headers& visitor : {unnamed, Headers{{"x-forwarded-for", "127.0.0.1"}},
                                   Headers{{"x-real-ip", "203.0.113.7"}}}) {
      EXPECT_EQ(create(visitor), 201);
      EXPECT_EQ(create(visitor), 429);
    }
    EXPECT_THAT(std::exchange(log_, ""), HasSubstr("sends no X-Forwarded-For"));
  }
}

TEST_F(Guards, LimitsConnectionsAlsoBehindAProxy) {
  settings_.limits.connections = 2;
  settings_.limits.client_connections = 1;
  restart();
  EXPECT_FALSE(service_->on_connect("203.0.113.7"));
  EXPECT_EQ(service_->on_connect("203.0.113.7").value().status, Status::TooManyRequests);
  EXPECT_FALSE(service_->on_connect("127.0.0.1"));
  EXPECT_EQ(service_->on_connect("127.0.0.1").value().status, Status::Unavailable);
  service_->on_disconnect("203.0.113.7");

  Request upgrade = make_request("GET", start().path("/live"));
  upgrade.headers.emplace_back("x-forwarded-for", "203.0.113.7");
  FakeSocket first;
  FakeSocket second;
  EXPECT_FALSE(service_->on_upgrade(upgrade, first));
  EXPECT_EQ(service_->on_upgrade(upgrade, second).value().status, Status::TooManyRequests);
  service_->on_close(first);
  EXPECT_FALSE(service_->on_upgrade(upgrade, second));
}

TEST_F(Guards, AClubOfAHundredBehindOneAddressFitsTheDefaults) {
  constexpr int kMembers = 100;
  constexpr int kConnectionsEach = 8;
  constexpr int kFilesEach = 30;
  Quotas quotas{Limits{}};
  const auto arrive = [&] {
    for (int count = 0; count < kConnectionsEach; ++count) quotas.take_connection("club");
    for (int count = 0; count < kFilesEach; ++count) quotas.take_request("club", 0s);
    quotas.take_game("club", 0s);
  };
  for (int member = 0; member < kMembers; ++member) ASSERT_NO_THROW(arrive());
  for (Millis now = 0s; now < 10min; now += Millis(1s) / kMembers) {
    ASSERT_NO_THROW(quotas.take_request("club", now));  // Each member, every second.
  }
}

class Pages : public Guards {
 protected:
  Pages() {
    std::filesystem::create_directories(folder_.path("site/assets"));
    folder_.write("site/index.html", page_);
    folder_.write("site/assets/core-1a2b.wasm", "asm");
    folder_.write("site/.hidden", "private");
    folder_.write("outside.txt", "private");
    settings_.site = folder_site(folder_.path("site"));
    restart();
  }

  const std::string page_ = std::string(2000, 'a');
};

TEST_F(Pages, AreCompressedForThoseWhoAsk) {
  EXPECT_EQ(get("/?from=link").text, page_);
  EXPECT_EQ(get_with("/", {{"accept-encoding", "gzip;q=0, br"}}).text, page_);
  const Answer packed = get_with("/", {{"accept-encoding", "br, gzip"}});
  EXPECT_EQ(packed.header("Content-Encoding"), "gzip");
  EXPECT_LT(packed.text.size(), 100U);
  gzFile file = gzopen(folder_.write("page.gz", packed.text).c_str(), "r");
  std::string unpacked(page_.size(), '\0');
  gzread(file, unpacked.data(), static_cast<unsigned>(unpacked.size()));
  gzclose(file);
  EXPECT_EQ(unpacked, page_);
}

TEST_F(Pages, AreCachedUntilTheyChange) {
  const Answer asset = get("/assets/core-1a2b.wasm");
  EXPECT_EQ(asset.header("Content-Type"), "application/wasm");
  EXPECT_THAT(asset.header("Cache-Control"), HasSubstr("immutable"));
  const Answer page = get("/");
  EXPECT_EQ(page.header("Cache-Control"), "no-cache");
  EXPECT_EQ(get_with("/", {{"if-none-match", page.header("ETag")}}).status, 304);
  folder_.write("site/index.html", "new");
  EXPECT_EQ(get_with("/", {{"if-none-match", page.header("ETag")}}).text, "new");
}

TEST_F(Pages, AndErrorsCarryTheSecurityHeaders) {
  for (const Answer& answer : {get("/"), get("/api/nothing"), post("/api/games", "{")}) {
    EXPECT_THAT(answer.header("Content-Security-Policy"), StartsWith("default-src 'self';"));
    EXPECT_THAT(answer.header("Content-Security-Policy"), Not(HasSubstr("'unsafe-")));
    EXPECT_EQ(answer.header("Referrer-Policy"), "no-referrer");
  }
}

TEST_F(Pages, ComeOnlyFromTheirFolder) {
  for (const std::string& path :
       {std::string("/../outside.txt"), std::string("/assets/../../outside.txt"),
        "/" + folder_.path("outside.txt"), std::string("/.hidden"), std::string("/assets")}) {
    EXPECT_EQ(get(path).status, 404) << path;
  }
}

}  // namespace
}  // namespace tafl::server

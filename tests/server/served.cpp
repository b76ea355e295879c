#include "served.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <filesystem>
#include <thread>

#include "store/folder.hpp"

namespace tafl::server {
namespace {

sqlite3* latest_connection = nullptr;

int note_connection(sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
  latest_connection = connection;
  return SQLITE_OK;
}

}  // namespace

std::string Answer::header(std::string_view name) const {
  return std::string(Request{.headers = headers}.header(name));
}

std::string refusal(const Answer& answer) {
  return fmt::format("{} {}", answer.status, answer.json().value("error", ""));
}

Request make_request(const std::string& method, const std::string& path, const std::string& body,
                     const std::string& token) {
  Request request{method, path, {{"host", "localhost:8235"}}, body, "127.0.0.1"};
  if (!token.empty()) request.headers.emplace_back("authorization", "Bearer " + token);
  return request;
}

Request move_request(const Table& table, int ply) {
  return make_request("POST", table.path("/moves"),
                      json_text({{"move", test::endless_move(ply)}, {"ply", ply}}),
                      table.mover(ply));
}

Served::Served() {
  settings_.data_folder = folder_.path("data");
  settings_.clock = [this] { return time_; };
  settings_.calendar = [this] {
    return kNewYear + skipped_days_ * kSecondsInDay + time_.count() / 1000;
  };
  settings_.log = [this](const std::string& line) { return !log_.append(line).empty(); };
  // SQLite asks for this cast, and g++ warns of a direct one.
  // NOLINTNEXTLINE(bugprone-casting-through-void)
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(reinterpret_cast<void*>(note_connection)));
  restart();
}

void Served::restart() {
  service_.emplace(settings_);
  database_ = latest_connection;
  // No test here cuts the power, and waiting for the disk would make them slow.
  execute("PRAGMA synchronous = OFF");
}

void Served::execute(const std::string& sql) {
  if (sqlite3_exec(database_, sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    throw std::runtime_error(sqlite3_errmsg(database_));
  }
}

void Served::start_from(const std::string& sql) {
  const std::string path = store::database_path(settings_.data_folder);
  service_.reset();
  std::filesystem::remove(path);
  SQLite::Database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  restart();
}

void Served::pass(Millis time) {
  for (const Millis end = time_ + time; time_ < end;) {
    time_ = std::min(end, time_ + PlayTime::kLongestGap);
    service_->on_tick();
    service_->on_batch_end();
  }
}

std::shared_ptr<Answer> Served::submit(const Request& request) {
  auto answer = std::make_shared<Answer>();
  service_->on_request(request, [answer](const Response& response) {
    *answer = {static_cast<int>(response.status), response.body ? *response.body : "",
               response.headers};
  });
  return answer;
}

Answer Served::send(const Request& request) {
  const std::shared_ptr<Answer> answer = submit(request);
  return await(answer);
}

Answer Served::await(const std::shared_ptr<Answer>& answer) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  for (service_->on_batch_end(); answer->status == 0; service_->on_batch_end()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("no answer came");
    std::this_thread::sleep_for(Millis(1));
  }
  return *answer;
}

Answer Served::get(const std::string& path, const std::string& token) {
  return send(make_request("GET", path, "", token));
}

Answer Served::post(const std::string& path, const std::string& body, const std::string& token) {
  return send(make_request("POST", path, body, token));
}

void Served::watch(FakeSocket& socket, const std::string& path) {
  if (const auto refused = service_->on_upgrade(make_request("GET", path + "/live"), socket)) {
    throw std::runtime_error(*refused->body);
  }
  service_->on_batch_end();
}

Table Served::invite(const std::string& terms) {
  const Answer made = post(
      "/api/games", fmt::format(R"({{"side": "attackers"{}{}}})", terms.empty() ? "" : ",", terms));
  if (made.status != 201) throw std::runtime_error(made.text);
  return {made.at("id"), made.at("token"), "", made.at("invite")};
}

Table Served::start(const std::string& terms) {
  Table table = invite(terms);
  table.defenders = post(table.path("/join"), json_text({{"invite", table.invite}})).at("token");
  return table;
}

Answer Served::move(const Table& table, const std::string& move, int ply,
                    const std::string& token) {
  return post(table.path("/moves"), json_text({{"move", move}, {"ply", ply}}), token);
}

void Served::play(const Table& table, int from, int to) {
  for (int ply = from; ply < to; ++ply) {
    const Answer answer = send(move_request(table, ply));
    if (answer.status != 200) throw std::runtime_error(answer.text);
  }
}

Answer Served::act(const Table& table, const std::string& token, const std::string& action,
                   const std::string& kind) {
  return post(table.path("/" + action), kind.empty() ? "" : json_text({{"kind", kind}}), token);
}

}  // namespace tafl::server

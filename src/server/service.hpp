#pragma once

#include "server/api/routes.hpp"
#include "server/http/origins.hpp"
#include "server/live/audience.hpp"
#include "server/play_time.hpp"

namespace tafl::server {

/// The whole server but for its sockets.
///
/// The requests of one batch share a transaction, so they share the wait for the disk. From the
/// first change until the commit, every answer and update is held back, so that nobody hears of
/// anything that is not yet stored. If the commit fails they all get an error instead, and memory
/// and the clocks go back to what the database holds.
class Service final : public Handler {
 public:
  /// Throws store::StoreError if the data folder cannot be used.
  explicit Service(Settings settings);

  std::optional<Response> on_connect(const std::string& peer) override;
  void on_disconnect(const std::string& peer) override;
  void on_request(const Request& request, Reply reply) override;
  Response on_fault(Fault fault, const std::string& peer) override;
  std::optional<Response> on_upgrade(const Request& request, Socket& socket) override;
  void on_message(Socket& socket, std::string_view message) override;
  void on_close(Socket& socket) override;
  void on_batch_end() override;
  void on_tick() override;

  /// Logs that the server is listening.
  void on_start(std::string_view url);
  /// Stores the clocks as they stand, once the transport has stopped.
  void on_stop();

  [[nodiscard]] const std::vector<Route>& routes() const { return routes_; }

 private:
  Millis now();
  /// Runs `work`. If it throws, returns the answer to give, having undone whatever needs it.
  std::optional<Response> attempt(const std::string& client, const std::function<void()>& work);
  Response refuse(const Rejection& rejection, const std::string& client);
  Response abandon_batch(Status status, const Message& why, std::string_view cause = {});
  void commit();
  void log_new_damage();

  std::string identify(const Request& request);
  void admit(const Request& request, const std::string& client);
  /// Answers a request, or the rest of it, now or once that is stored or its slow work is done.
  void serve(const Request& request, const std::string& client, Reply reply,
             const Conclusion& conclusion = {});
  Answering answer(const Request& request, const std::string& client, const Conclusion& conclusion);
  /// Returns the ticket under which it is to be concluded.
  std::uint64_t defer(SlowWork work);
  void tell_of_changes();
  Response health();

  bool should_store_time();

  struct Deferred {
    Request request;
    std::string client;
    Reply reply;
  };

  World world_;
  const Settings& settings_ = world_.settings;
  Log& log_ = world_.log;
  store::Store& store_ = world_.store;
  OriginCheck origins_;
  Site site_;
  Audience audience_{world_};
  PlayTime play_time_;
  std::vector<Route> routes_;

  std::vector<std::pair<Reply, Response>> held_;
  Changes stored_;  // For good, and not yet told to watchers and devices.
  std::unordered_map<std::uint64_t, Deferred> deferred_;
  std::uint64_t tickets_ = 0;
  Workers hashers_;
  bool storage_is_failing_ = false;
  bool has_warned_of_proxy_ = false;
  Millis next_tidying_{};
};

}  // namespace tafl::server

#pragma once

#include "server/api/routes.hpp"
#include "server/audience.hpp"
#include "server/http/origins.hpp"
#include "server/play_time.hpp"
#include "server/quotas.hpp"
#include "server/settings.hpp"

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
  Response answer(const Request& request, const std::string& client);
  Response health();
  SharedText snapshot(const Topic& topic);
  bool should_store_time();

  Settings settings_;
  Log log_;
  OriginCheck origins_;
  Quotas quotas_;
  Site site_;
  Audience audience_;

  store::Store store_;
  PlayTime play_time_;
  Changes changes_;
  Rooms rooms_{store_, changes_};
  Tournaments tournaments_{store_, rooms_, changes_};
  std::vector<Route> routes_;

  std::vector<std::pair<Reply, Response>> held_;
  std::set<Topic> stored_topics_;  // Changed for good, and not yet sent to their watchers.
  bool storage_is_failing_ = false;
  bool has_warned_of_proxy_ = false;
  Millis next_tidying_{};
};

}  // namespace tafl::server

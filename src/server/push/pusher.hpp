#pragma once

#include "server/changes.hpp"
#include "server/log.hpp"
#include "server/settings.hpp"
#include "server/workers.hpp"
#include "store/store.hpp"

namespace tafl::server {

/// Web Push: tells players' devices of what awaits them while the app is closed. An alert is sent
/// once, after its cause is stored.
class Pusher {
 public:
  /// Makes and commits the server's key if it has none.
  Pusher(store::Store& store, const Settings& settings, Log& log);

  /// What a browser subscribes with.
  [[nodiscard]] const std::string& public_key() const { return public_key_; }

  /// Takes the place of the session's last one. Throws a Rejection for an endpoint that is at no
  /// known service, and for false keys.
  void subscribe(const store::SubscriptionRow& subscription);

  /// To each of the player's devices but for the sessions that have the app in view. A live alert
  /// goes to none if any has.
  void send(const Alert& alert, const std::set<std::string>& sessions_in_view);

  /// What the services' answers call for. The commands may save.
  std::vector<Workers::Command> take_finished() { return workers_.take_finished(); }

 private:
  void send_to(const store::SubscriptionRow& subscription, const Alert& alert);
  void on_answer(const std::string& endpoint, const std::string& origin, const Result<int>& status);

  store::Store& store_;
  const Settings& settings_;
  Log& log_;
  std::string private_key_;
  std::string public_key_;
  Workers workers_;
};

}  // namespace tafl::server

#include "server/push/pusher.hpp"

#include <fmt/format.h>

#include "server/http/client.hpp"
#include "server/http/responses.hpp"
#include "server/push/sealing.hpp"
#include "server/push/services.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kPushThreads = 4;
constexpr std::size_t kMostWaitingPushes = 10'000;
constexpr int kMostDevices = 10;  // Of one player.
constexpr const char* kSenderKeyName = "web-push";
constexpr std::int64_t kProofLife = kSecondsInDay / 2;
// How long a service keeps a message for a device that is off.
constexpr std::int64_t kLiveMessageLife = 2 * 60;
constexpr std::int64_t kSlowMessageLife = 7 * kSecondsInDay;
constexpr int kGone = 410;

std::string sender_key_in(store::Store& store) {
  if (const auto key = store.row<store::KeyRow>(kSenderKeyName)) return key->secret;
  const store::KeyRow key{kSenderKeyName, new_sender_key()};
  store.save(key);
  store.commit(store.play_time());
  return key.secret;
}

struct Parcel {
  store::SubscriptionRow to;
  PushAddress address;
  Alert alert;
  SenderClaims claims;
  std::string sender_key;
};

Result<int> post_parcel(const Parcel& parcel, const std::stop_token& stop) try {
  thread_local HttpClient client;
  const Alert& alert = parcel.alert;
  const std::string message =
      json_text({{"kind", alert.kind}, {"id", alert.about}, {"opponent", alert.opponent}});
  return client
      .send({parcel.address.url,
             {{"Authorization", sender_proof(parcel.sender_key, parcel.claims)},
              {"Content-Encoding", "aes128gcm"},
              {"Content-Type", "application/octet-stream"},
              {"TTL", std::to_string(alert.is_live ? kLiveMessageLife : kSlowMessageLife)},
              {"Urgency", alert.is_live ? "high" : "normal"}},
             sealed(message, parcel.to.public_key, parcel.to.secret)},
            [&] { return stop.stop_requested(); })
      .map([](const HttpClient::Answer& answer) { return answer.status; });
} catch (const std::exception& error) {
  return fail(error.what());
}

}  // namespace

Pusher::Pusher(store::Store& store, const Settings& settings, Log& log)
    : store_(store),
      settings_(settings),
      log_(log),
      private_key_(sender_key_in(store)),
      public_key_(public_half_of(private_key_)),
      workers_(kPushThreads, kMostWaitingPushes, settings.wake) {}

void Pusher::subscribe(const store::SubscriptionRow& subscription) {
  if (!push_address(subscription.endpoint, settings_.push_services))
    bad_request(words::account::unknown_push_service());
  if (!are_browser_keys(subscription.public_key, subscription.secret))
    bad_request(words::field::push_keys());
  // A browser that has passed to another player must no longer hear of the last one's games.
  store_.run(store::kDropEndpoint, {subscription.endpoint});
  store_.save(subscription);
  for (const auto& old :
       store_.all(store::kOldestSubscriptionsOf, {subscription.player, kMostDevices}))
    store_.erase(old);
}

void Pusher::send(const Alert& alert, const std::set<std::string>& sessions_in_view) {
  if (alert.is_live && !sessions_in_view.empty()) return;
  for (const store::SubscriptionRow& subscription :
       store_.all(store::kSubscriptionsOf, {alert.player})) {
    if (!sessions_in_view.contains(subscription.session)) send_to(subscription, alert);
  }
}

void Pusher::send_to(const store::SubscriptionRow& subscription, const Alert& alert) {
  // Checked again, since the host may have dropped a service since it was stored.
  const std::optional<PushAddress> address =
      push_address(subscription.endpoint, settings_.push_services);
  if (!address) return;
  const std::string& home = settings_.public_origin;
  const SenderClaims claims{address->origin,
                            home.starts_with("https:") ? home : "mailto:tafl@localhost",
                            settings_.calendar() + kProofLife};
  const bool is_queued =
      workers_.submit([this, parcel = Parcel{subscription, *address, alert, claims, private_key_}](
                          const std::stop_token& stop) {
        return [this, endpoint = parcel.to.endpoint, origin = parcel.address.origin,
                status = post_parcel(parcel, stop)] { on_answer(endpoint, origin, status); };
      });
  if (!is_queued) on_answer(subscription.endpoint, address->origin, fail("too many are waiting"));
}

void Pusher::on_answer(const std::string& endpoint, const std::string& origin,
                       const Result<int>& status) {
  if (status == static_cast<int>(Status::NotFound) || status == kGone) {
    store_.run(store::kDropEndpoint, {endpoint});
  } else if (!status || *status / 100 != 2) {
    log_.warning("push-failed",
                 {{"service", origin},
                  {"cause", status ? fmt::format("status {}", *status) : status.error().message}});
  }
}

}  // namespace tafl::server

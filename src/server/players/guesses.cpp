#include "server/players/guesses.hpp"

#include "server/http/responses.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr Allowance::Rate kOfOneGuesser{10, std::chrono::minutes(10)};
constexpr Allowance::Rate kAtOnePlayer{100, std::chrono::hours(10)};
constexpr Allowance::Rate kFromOneClient{300, std::chrono::hours(1)};

[[noreturn]] void too_many_guesses() {
  throw Rejection(Status::TooManyRequests, words::account::too_many_guesses());
}

}  // namespace

Allowance& Guesses::of_guesser(const Guess& guess) {
  return by_player_and_source_[{guess.player, guess.proof.empty() ? guess.client : guess.proof}];
}

void Guesses::take(const Guess& guess, Millis now) {
  Allowance& own = of_guesser(guess);
  const bool has_clean_record = own.is_whole(now);
  Allowance after = own;
  if (!after.take(kOfOneGuesser, now)) too_many_guesses();
  if (guess.proof.empty()) {
    // While a name is attacked from many addresses, each gets one try at a time.
    if (!by_player_[guess.player].take(kAtOnePlayer, now) && !has_clean_record) too_many_guesses();
    if (!guess.client.empty() && !by_client_[guess.client].take(kFromOneClient, now))
      too_many_guesses();
  }
  own = after;
}

void Guesses::forgive(const Guess& guess) {
  of_guesser(guess).give_back(kOfOneGuesser);
  if (!guess.proof.empty()) return;
  by_player_[guess.player].give_back(kAtOnePlayer);
  by_client_[guess.client].give_back(kFromOneClient);
}

void Guesses::forget_idle(Millis now) {
  const auto is_idle = [now](const auto& entry) { return entry.second.is_whole(now); };
  std::erase_if(by_player_and_source_, is_idle);
  std::erase_if(by_player_, is_idle);
  std::erase_if(by_client_, is_idle);
}

}  // namespace tafl::server

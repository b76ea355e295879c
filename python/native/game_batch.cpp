#include "game_batch.hpp"

#include <limits>

namespace tafl::python {
namespace {

/// A large batch outgrows the cache, so each game is fetched while the one before it is played.
void prefetch(const Game& game) {
  const auto fetch = [](const auto* object) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t offset = 0; offset < sizeof(*object); offset += kCacheLine) {
      __builtin_prefetch(reinterpret_cast<const char*>(object) + offset);
    }
  };
  fetch(&game.position());
  if (game.moves().size() < game.moves().capacity()) fetch(game.moves().data() + game.ply());
}

}  // namespace

GameBatch::GameBatch(const Encoding& encoding, int count, std::uint64_t seed)
    : encoding_(encoding), start_{Game(encoding.rules())}, chosen_(count), random_(seed) {
  if (start_.game.is_over()) throw std::invalid_argument("the game is over before its first move");
  encoding_.find_legal(start_.game, start_.legal);
  slots_.assign(count, start_);
}

void GameBatch::reset(const Rows& rows) {
  for (int index = 0; index < count(); ++index) {
    slots_[index] = start_;
    rows.rewards[index] = 0;
    rows.terminated[index] = rows.truncated[index] = false;
    observe(index, rows);
  }
}

void GameBatch::step(const std::int64_t* actions, const Rows& rows) {
  for (int index = 0; index < count(); ++index) chosen_[index] = legal_move(index, actions[index]);

  for (int index = 0; index < count(); ++index) {
    if (index + 1 < count()) prefetch(slots_[index + 1].game);
    Game& game = slots_[index].game;
    const Side mover = game.turn();
    game.play(chosen_[index]);
    const Outcome outcome = game.outcome();
    rows.rewards[index] = static_cast<float>(2 * outcome.score_of(mover) - 1);
    rows.truncated[index] = outcome.reason == Reason::MoveLimit;
    rows.terminated[index] = outcome.is_over() && !rows.truncated[index];
    if (outcome.is_over()) game = start_.game;
    observe(index, rows);
  }
}

void GameBatch::choose_at_random(std::int64_t* actions) {
  for (const Slot& slot : slots_) *actions++ = random_action(slot.legal);
}

/// Trying until one is legal is as fair as counting them, and quicker.
int GameBatch::random_action(const LegalActions& legal) {
  while (true) {
    const auto [first, bits] = legal[random_.below(static_cast<int>(legal.size()))];
    const int place = random_.below(encoding_.actions_a_square());
    if ((bits >> place & 1) != 0) return first + place;
  }
}

Move GameBatch::legal_move(int index, std::int64_t action) const {
  const auto illegal = [&](const std::string& cause) {
    return IllegalMove("game " + std::to_string(index) + ", action " + std::to_string(action) +
                       ": " + cause);
  };
  if (action < 0 || action >= encoding_.action_count()) throw illegal("there is no such action");
  const Move move = encoding_.move(static_cast<int>(action));
  for (const auto [first, bits] : slots_[index].legal) {
    const std::uint64_t place = action - first;
    if (place < std::numeric_limits<std::uint64_t>::digits && (bits >> place & 1) != 0) return move;
  }
  const Refusal refusal = game(index).refusal(move).value();
  throw illegal(move_text(move) + ": " + refusal_text(game(index), refusal));
}

void GameBatch::observe(int index, const Rows& rows) {
  auto& [game, legal] = slots_[index];
  encoding_.find_legal(game, legal);
  const std::ptrdiff_t row = index;
  encoding_.write_planes(game, rows.planes + row * encoding_.plane_bytes());
  encoding_.write_mask(legal, rows.masks + row * encoding_.action_count());
  rows.turns[index] = static_cast<std::int8_t>(index_of(game.turn()));
}

}  // namespace tafl::python

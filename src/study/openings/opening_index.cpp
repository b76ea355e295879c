#include "study/openings/opening_index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "notation/records/day.hpp"
#include "rules/rules_key.hpp"
#include "study/lines.hpp"
#include "study/position_key.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr std::size_t kExampleGames = 3;

bool is_same_game(const Rules& a, const Rules& b) {
  return &a == &b || RulesKey(a.set()).is_game_of(RulesKey(b.set()));
}

/// Of moves that lead to mirror images, the one shown: the nearest to a1, as players write it.
std::map<Hash, OpeningMove> moves_by_key(Game game, std::span<const Symmetry> symmetries) {
  std::map<Hash, OpeningMove> moves;
  MoveList legal = game.legal_moves();
  std::ranges::sort(legal);
  for (const Move move : legal) {
    game.play(move);
    moves.try_emplace(PositionKey(game.position(), symmetries).value(), OpeningMove{move});
    game.undo();
  }
  return moves;
}

Message label_of(const LoadedGame& loaded) {
  const std::string_view attackers = loaded.record.tag(side_name(Side::Attackers));
  const std::string_view defenders = loaded.record.tag(side_name(Side::Defenders));
  if (attackers.empty() && defenders.empty()) return words::place::game(loaded.number);
  return words::study::pairing({.attackers = attackers.empty() ? "?" : excerpt(attackers),
                                .defenders = defenders.empty() ? "?" : excerpt(defenders)});
}

}  // namespace

std::int64_t ResultCount::games() const {
  return std::accumulate(by_winner.begin(), by_winner.end(), std::int64_t{0});
}

std::optional<double> ResultCount::defenders_score() const {
  const std::int64_t finished = games() - of(Winner::None);
  if (finished == 0) return std::nullopt;
  return static_cast<double>(2 * of(Winner::Defenders) + of(Winner::Draw)) /
         static_cast<double>(2 * finished);
}

OpeningIndex::OpeningIndex(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)), symmetries_(symmetries_of(rules_->set())) {}

void OpeningIndex::add(IndexedGame game) {
  Position position(*rules_);
  PositionKey key(position, symmetries_);
  keys_.push_back(key.value());
  for (const Move move : game.moves) {
    PlayedMove played{move, position.at(move.from)};
    position.play(move, played.effect);
    key.follow(played, position);
    keys_.push_back(key.value());
  }
  games_.push_back(std::move(game));
}

OpeningPage OpeningIndex::page(const Game& game, std::string_view chosen) const {
  const Hash wanted = PositionKey(game.position(), symmetries_).value();
  std::map<Hash, OpeningMove> moves = moves_by_key(game, symmetries_);
  OpeningPage page;
  auto first = keys_.begin();
  for (int number = 0; number < std::ssize(games_); ++number) {
    const auto end = first + std::ssize(games_[number].moves) + 1;
    const auto reached = std::find(first, end, wanted);
    first = end;
    const bool is_left_out =
        !chosen.empty() && (number >= std::ssize(chosen) || chosen[number] == 0);
    if (reached == end || is_left_out) continue;
    page.results.add(games_[number].winner);
    const auto next = reached + 1 == end ? moves.end() : moves.find(reached[1]);
    if (next == moves.end()) continue;
    next->second.results.add(games_[number].winner);
    if (next->second.examples.size() < kExampleGames) next->second.examples.push_back(number);
  }
  for (auto& entry : moves) {
    if (entry.second.results.games() > 0) page.moves.push_back(std::move(entry.second));
  }
  std::ranges::sort(page.moves, {}, [](const OpeningMove& move) {
    return std::pair(-move.results.games(), move.move);
  });
  return page;
}

OpeningIndex& OpeningLibrary::index_for(const LoadedGame& loaded) {
  const Rules& rules = loaded.game.rules();
  for (OpeningIndex& index : indexes_) {
    if (is_same_game(*index.rules(), rules)) return index;
  }
  return indexes_.emplace_back(loaded.game.shared_rules());
}

void OpeningLibrary::add(const LoadedGame& loaded) {
  const Outcome outcome = loaded.game.is_over() ? loaded.game.outcome() : loaded.record.result;
  IndexedGame game{label_of(loaded), outcome.winner, loaded.game.shared_rules(),
                   line_of(loaded.game)};
  for (const Side side : kSides) game.names[index_of(side)] = loaded.record.tag(side_name(side));
  game.day = day_of(loaded.record.tag("date"));
  index_for(loaded).add(std::move(game));
}

}  // namespace tafl

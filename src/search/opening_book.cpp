#include "search/opening_book.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "rules/random.hpp"
#include "rules/rules_key.hpp"
#include "rules/symmetry.hpp"

namespace tafl {
namespace {

struct Book {
  std::uint64_t key;
  std::string_view games;  // A line each: "d1-d3 f4-c4 defenders".
};

constexpr std::array kBooks{
#include "search/opening_book.inc"
};

/// Takes the text up to the next `end`, and drops that too.
std::string_view take_until(std::string_view& text, char end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

BookGame read_book_game(std::string_view line) {
  BookGame game;
  while (line.find(' ') != std::string_view::npos) {
    std::string_view word = take_until(line, ' ');
    const std::optional<Square> from = parse_square(take_until(word, '-'));
    const std::optional<Square> to = parse_square(word);
    game.moves.push_back(from && to ? Move{*from, *to} : Move::pass());
  }
  for (const Winner winner : {Winner::Attackers, Winner::Defenders, Winner::Draw}) {
    if (line == winner_name(winner)) game.winner = winner;
  }
  return game;
}

}  // namespace

std::uint64_t book_key(const Rules& rules) {
  return RulesKey(rules.set()).play ^ Position(rules).hash();
}

std::vector<BookGame> book_games(const Rules& rules) {
  const auto book = std::ranges::find(kBooks, book_key(rules), &Book::key);
  std::vector<BookGame> games;
  if (book == kBooks.end()) return games;
  for (std::string_view text = book->games; !text.empty();)
    games.push_back(read_book_game(take_until(text, '\n')));
  return games;
}

std::optional<Move> book_move(const Game& game, std::uint64_t seed) {
  const std::vector<BookGame> games = book_games(game.rules());
  const std::vector<Symmetry> symmetries = symmetries_of(game.rule_set());
  const Setup present = game.position().setup();
  std::vector<Move> played;
  for (const BookGame& book_game : games) {
    if (std::ssize(book_game.moves) <= game.ply()) continue;
    Game followed(game.shared_rules());
    for (int ply = 0; ply < game.ply(); ++ply) followed.play(book_game.moves[ply]);
    const Setup reached = followed.position().setup();
    for (const Symmetry symmetry : symmetries) {
      const Move move = symmetry(book_game.moves[game.ply()]);
      if (symmetry(reached) == present && !game.refusal(move)) played.push_back(move);
    }
  }
  if (played.empty()) return std::nullopt;
  return played[Random::for_part(seed, game.ply()).below(static_cast<int>(played.size()))];
}

}  // namespace tafl

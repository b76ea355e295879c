#include "study/openings/book.hpp"

#include <fmt/core.h>

#include "notation/move_text.hpp"
#include "rules/random.hpp"
#include "search/opening_book.hpp"
#include "study/analysis.hpp"
#include "study/lines.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr int kBookPlies = 6;
constexpr int kBookCandidates = 4;
/// A move is a candidate if it scores within this of the best.
constexpr Score kBookMargin = 50;
constexpr std::uint64_t kOpeningNodesPerPlayoutNode = 20;
constexpr Score kPlayoutMisjudgement = 8;

Move draw_book_move(const Game& game, std::uint64_t nodes, Random& random, Searcher& searcher) {
  const SearchReport report = analyse(game, {.nodes = nodes, .lines = kBookCandidates}, searcher);
  const auto count =
      static_cast<int>(std::ranges::count_if(report.lines, [&](const SearchLine& line) {
        return line.score >= report.score() - kBookMargin;
      }));
  // The lesser of two draws favours the better moves.
  const int first_draw = random.below(count);
  return report.lines[std::min(first_draw, random.below(count))].moves.front();
}

}  // namespace

std::optional<OpeningIndex> book_index(const std::shared_ptr<const Rules>& rules) {
  const std::vector<BookGame> games = book_games(*rules);
  if (games.empty()) return std::nullopt;
  OpeningIndex index(rules);
  for (const BookGame& game : games) {
    index.add({words::study::engine_game(index.games().size() + 1), game.winner, rules,
               line_of(after_line(Game(rules), game.moves))});
  }
  return index;
}

IndexedGame play_book_game(const std::shared_ptr<const Rules>& rules, std::uint64_t nodes,
                           std::uint64_t seed, std::int64_t number, Searcher& searcher) {
  Random random = Random::for_part(seed, number);
  Game game = unattended_game(rules->set());
  searcher.forget();
  while (!game.is_over() && game.ply() < kBookPlies)
    game.play(draw_book_move(game, nodes, random, searcher));
  std::vector<Move> opening = line_of(game);

  const SearchLimits quick{
      .nodes = nodes / kOpeningNodesPerPlayoutNode + 1,
      .handicap = {.misjudgement = kPlayoutMisjudgement, .seed = random.next()}};
  while (!game.is_over() && !searcher.is_cancelled())
    game.play(searcher.search(game, quick).best_move());
  return {words::study::engine_game(number + 1), game.outcome().winner, rules, std::move(opening)};
}

std::string book_source(const OpeningIndex& index) {
  const Rules& rules = *index.rules();
  std::string text = fmt::format("// {}\nBook{{{:#018x},\n", rules.set().name, book_key(rules));
  for (const IndexedGame& game : index.games()) {
    text += "  \"";
    for (const Move move : game.moves) text += move_text(move) + " ";
    text += fmt::format("{}\\n\"\n", winner_name(game.winner));
  }
  return text + "},\n";
}

}  // namespace tafl

#include "engine/protocols/uci_messages.hpp"

#include <fmt/core.h>

#include <limits>

#include "engine/protocols/fen.hpp"
#include "engine/protocols/following.hpp"
#include "engine/protocols/session.hpp"
#include "notation/move_text.hpp"

namespace tafl {
namespace {

enum class GoWord : std::uint8_t {
  Depth,
  Nodes,
  MoveTime,
  Infinite,
  SearchMoves,
  MovesToGo,
  Time,
  Increment
};

struct GoParameter {
  GoWord word;
  Side side = Side::Attackers;
};

constexpr auto kGoParameters = std::to_array<std::pair<std::string_view, GoParameter>>({
    {"depth", {GoWord::Depth}},
    {"nodes", {GoWord::Nodes}},
    {"movetime", {GoWord::MoveTime}},
    {"infinite", {GoWord::Infinite}},
    {"searchmoves", {GoWord::SearchMoves}},
    {"movestogo", {GoWord::MovesToGo}},
    {"btime", {GoWord::Time, Side::Attackers}},
    {"atime", {GoWord::Time, Side::Attackers}},
    {"wtime", {GoWord::Time, Side::Defenders}},
    {"dtime", {GoWord::Time, Side::Defenders}},
    {"binc", {GoWord::Increment, Side::Attackers}},
    {"ainc", {GoWord::Increment, Side::Attackers}},
    {"winc", {GoWord::Increment, Side::Defenders}},
    {"dinc", {GoWord::Increment, Side::Defenders}},
});

std::vector<Move> read_search_moves(WordReader& words, Game game) {
  std::vector<Move> moves;
  do {
    play_written_move(game, words.next());
    moves.push_back(game.moves().back().move);
    game.undo();
  } while (parse_move(words.peek()));
  return moves;
}

std::string uci_score(Score score) {
  if (!is_forced(score)) return fmt::format("cp {}", score);
  const int moves = (plies_to_end(score) + 1) / 2;
  return fmt::format("mate {}", score > 0 ? moves : -moves);
}

}  // namespace

UciGo read_uci_go(WordReader& words, const Game& game, std::int64_t overhead_milliseconds) {
  constexpr std::int64_t kMostNodes = std::numeric_limits<std::int64_t>::max();
  constexpr int kMostInt = std::numeric_limits<int>::max();
  UciGo go;
  SearchRequest& request = go.request;
  std::array<ClockState, 2> clocks;
  std::array<bool, 2> has_time{};
  int moves_to_go = 0;
  while (!words.at_end()) {
    const std::string_view name = words.peek();
    const auto [word, side] = words.lookup("search limit", kGoParameters);
    ClockState& clock = clocks[index_of(side)];
    switch (word) {
      case GoWord::Depth:
        request.depth = static_cast<int>(words.number(name, 1, kMostInt));
        go.has_limit = true;
        break;
      case GoWord::Nodes: request.nodes = words.number(name, 1, kMostNodes); break;
      case GoWord::MoveTime:
        request.milliseconds =
            std::max<std::int64_t>(1, words.number(name, 0, kLongestMilliseconds));
        break;
      case GoWord::Infinite: go.is_infinite = true; break;
      case GoWord::SearchMoves: request.moves = read_search_moves(words, game); break;
      case GoWord::MovesToGo:
        moves_to_go = static_cast<int>(words.number(name, 0, kMostInt));
        break;
      case GoWord::Time:
        // A host that forgives a late move may report less than nothing.
        clock.remaining_milliseconds =
            words.number(name, -kLongestMilliseconds, kLongestMilliseconds);
        has_time[index_of(side)] = true;
        break;
      case GoWord::Increment:
        clock.increment_milliseconds = words.number(name, 0, kLongestMilliseconds);
        break;
    }
  }
  if (has_time[index_of(game.turn())]) {
    request.clock = clocks[index_of(game.turn())];
    request.clock->moves_to_go = moves_to_go;
    request.clock->overhead_milliseconds = overhead_milliseconds;
  }
  go.has_limit = go.has_limit || request.nodes != 0 || request.milliseconds != 0 || request.clock;
  if (!go.has_limit && has_time[index_of(opponent(game.turn()))]) {
    throw BadMessage(fmt::format("the {} are to move, and have no clock", side_name(game.turn())));
  }
  return go;
}

Game read_uci_position(WordReader& words, const Game& start) {
  Game game = start;
  if (words.choice("kind of position", {"startpos", "fen"}) == 1) {
    const std::string_view board = words.next();
    game = restarted_from(start, or_bad_message(parse_fen(board, words.next())));
  }
  if (!words.at_end()) words.choice("word", {"moves"});
  while (!words.at_end()) play_written_move(game, words.next());
  return game;
}

std::vector<std::string> uci_info_lines(const SearchReport& report, int table_fullness) {
  const std::uint64_t speed = report.nodes * 1000 / std::max<std::int64_t>(1, report.milliseconds);
  std::vector<std::string> texts;
  for (const SearchLine& line : report.lines) {
    std::string text =
        fmt::format("info depth {} multipv {} score {} nodes {} nps {} hashfull {} time {} pv",
                    report.depth, texts.size() + 1, uci_score(line.score), report.nodes, speed,
                    table_fullness, report.milliseconds);
    for (const Move move : line.moves) text += " " + compact_move_text(move);
    texts.push_back(std::move(text));
  }
  return texts;
}

}  // namespace tafl

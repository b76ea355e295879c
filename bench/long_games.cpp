// What a request costs in a long game, on loopback, under the rules that make it dearest.
//
// Each game is made of random moves that capture nobody, so every position stays in reach of the
// repetition rule. Each request is the first that its game gets, so the time includes reading the
// game from the database and replaying it. What the server spent waiting for a core is taken off.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "notation/move_text.hpp"
#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "rules/random.hpp"
#include "server/games/room.hpp"
#include "server/secrets.hpp"
#include "store/store.hpp"
#include "support/games.hpp"
#include "support/loopback_client.hpp"
#include "support/server_process.hpp"
#include "variants/presets.hpp"

namespace tafl::bench {
namespace {

using namespace std::chrono_literals;
using test::must;

constexpr int kTries = 5;
constexpr std::array kLengths{server::kMostPlies / 4, server::kMostPlies / 2, server::kMostPlies};

/// Plays on until so many plies, without a capture or an ending.
void lengthen(Game& game, int plies, Random& random) {
  while (game.ply() < plies) {
    const MoveList moves = game.legal_moves();
    game.play(moves[random.below(moves.size())]);
    if (!game.is_over() && game.moves().back().effect.captures.empty()) continue;
    game.undo();
    // The move before may have left no other choice.
    if (random.chance(0.1)) game.undo();
  }
}

/// The game but for its last move.
store::GameRow row_of(const Game& game) {
  store::GameRow row{.terms = {rules_string(game.rule_set()), {12h, 5s}},
                     .ply = game.ply() - 1,
                     .turn = game.moves().back().mover()};
  for (const Side side : kSides) row.seat(side) = {server::hash_of(side_name(side)), "Player", 6h};
  for (int ply = 0; ply < row.ply; ++ply) {
    row.line += (ply == 0 ? "" : " ") + move_text(game.moves()[ply].move);
    row.clocks += ply == 0 ? "21600000" : " 21600000";
  }
  return row;
}

/// The median milliseconds of the request to show a game, for its record, and for its last move.
std::array<double, 3> time_requests(const Game& game) {
  const test::TemporaryFolder folder;
  std::array<double, 3> medians{};
  store::GameRow row = row_of(game);
  {
    store::Store store(folder.path());
    for (std::size_t copy = 0; copy < medians.size() * kTries; ++copy) {
      row.id = std::to_string(copy);
      store.save(row);
    }
    store.commit({});
  }
  const test::ServerProcess server(folder.path());
  test::LoopbackClient client(server.port());
  const std::string move =
      fmt::format(R"({{"move": "{}", "ply": {}}})", move_text(game.moves().back().move), row.ply);
  const std::array<std::function<test::HttpAnswer(const std::string&)>, 3> requests{
      [&](const std::string& path) { return client.get(path); },
      [&](const std::string& path) { return client.get(path + "/record"); },
      [&](const std::string& path) {
        return client.post(path + "/moves", move, side_name(row.turn));
      }};
  for (std::size_t kind = 0, copy = 0; kind < requests.size(); ++kind) {
    std::array<double, kTries> times{};
    for (double& time : times) {
      const double waited_before = server.scheduling().second;
      const auto began = std::chrono::steady_clock::now();
      const test::HttpAnswer answer = requests[kind](fmt::format("/api/games/{}", copy++));
      time = (std::chrono::steady_clock::now() - began) / 1.0ms -
             (server.scheduling().second - waited_before) / 1e6;
      if (answer.status != 200) throw std::runtime_error(answer.body);
    }
    std::ranges::sort(times);
    medians[kind] = times[kTries / 2];
  }
  return medians;
}

void measure(std::string_view label, RuleSet rules) {
  rules.move_limit = kNoMoveLimit;
  Game game = must(Game::start(rules));
  Random random(1);
  fmt::print("{:44}", label);
  std::array<double, 3> times{};
  for (const int plies : kLengths) {
    lengthen(game, plies, random);
    times = time_requests(game);
    fmt::print("{:8.1f}", times[0]);
  }
  fmt::print("{:8.1f}{:8.1f}\n", times[1], times[2]);
}

/// The largest board with every rule that costs time, and men who hop and change sides.
RuleSet dearest_rules() {
  const RuleChoices choices{.with = {"repetition-vary,shieldwall,exit-fort,linnaean-capture"}};
  RuleSet rules = must(apply_choices(must(resolve_rules("alea-evangelii")), choices));
  rules.no_escape = true;
  rules.berserk = Berserk::MayCapture;
  rules.shieldwall_needs_flank = false;
  for (const Piece piece : kPieces) rules.hop[piece] = Hop::Free;
  for (const Square square : SquareSet::whole_board(rules.size()).squares()) {
    Piece& piece = rules.start.pieces[square];
    if (kind_of(piece) == PieceKind::Soldier)
      piece = make_piece(side_of(piece), PieceKind::Mercenary);
  }
  return rules;
}

void run() {
  fmt::print("{:44}{:8}{:8}{:8}{:>8}{:>8}\n", "ms to show a game of so many plies", kLengths[0],
             kLengths[1], kLengths[2], "record", "move");
  for (const char* name : {"classic", "copenhagen", "berserk", "org-13", "alea-evangelii"}) {
    const RuleSet rules = must(resolve_rules(name));
    measure(name, rules);
    measure(fmt::format("{} with repetition-vary", name),
            must(apply_choices(rules, {.with = {"repetition-vary"}})));
  }
  measure("19x19 with every costly rule", dearest_rules());
}

}  // namespace
}  // namespace tafl::bench

int main() {
  try {
    tafl::bench::run();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "long_games: %s\n", error.what());
    return 1;
  }
}

// `tafl engine` under a stand-in for hnefatafl.org's host. Like that host, the stand-in asks the
// player to move for one line, passes that line on to the other as it is, and closes both
// connections at the end.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <future>
#include <set>

#include "engine/protocols/words.hpp"
#include "engine/transport/tcp.hpp"
#include "notation/game_words.hpp"
#include "rules/random.hpp"
#include "support/games.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using namespace testing;

constexpr std::int64_t kHostPatienceMilliseconds = 60'000;
/// That program draws a game when a move is made with more than 132 played before it.
constexpr int kMostPliesBefore = 132;

/// An engine process, and the host's end of its connection.
class HostedEngine {
 public:
  explicit HostedEngine(std::vector<std::string> flags = {}) {
    LoopbackListener listener(LoopbackListener::kAnyPort);
    flags.insert(flags.begin(),
                 {"engine", "--protocol", "htp", "--host", "127.0.0.1", "--port",
                  std::to_string(listener.port()), "--movetime", "2", "--hash", "1"});
    run_ = std::async(std::launch::async, [flags] { return run_tafl(flags); });
    channel_ = listener.accept(deadline_in(kHostPatienceMilliseconds)).value();
  }

  void tell(std::string_view line) { channel_->write_line(line); }
  std::string ask(std::string_view line) {
    tell(line);
    return channel_->read_line(deadline_in(kHostPatienceMilliseconds));
  }
  ProgramRun dismiss() {
    channel_.reset();
    return run_.get();
  }

 private:
  std::future<ProgramRun> run_;
  std::optional<Channel> channel_;
};

/// The host's game. It judges repetition and length by itself, from a list of boards.
class HostsGame {
 public:
  explicit HostsGame(const std::string& preset) : game_(without_history(preset)) { note_board(); }

  [[nodiscard]] Side turn() const { return game_.turn(); }
  [[nodiscard]] std::string role() const {
    return turn() == Side::Attackers ? "attacker" : "defender";
  }
  [[nodiscard]] Outcome outcome() const { return game_.outcome(); }

  /// A square's spelling is all that tells the host which board it lies on.
  void play(const std::string& line) {
    const int size = game_.rules().size();
    const char* const square = size == 7    ? "0[a-g][1-7]"
                               : size == 11 ? "[a-k][0-9]+"
                                            : "[A-M][0-9]+";
    ASSERT_THAT(line, MatchesRegex(fmt::format("play {0} {1} {1}", role(), square)));
    WordReader words(line);
    words.skip("play");
    words.skip(role());
    std::string text;
    while (!words.at_end()) text += words.next().substr(size == 7 ? 1 : 0);
    const Move move = move_of(text);
    ASSERT_FALSE(turn() == Side::Defenders && repeats(move)) << line;
    const int plies_before = game_.ply();
    ASSERT_TRUE(game_.play(move)) << line;
    note_board();
    if (plies_before > kMostPliesBefore) game_.end({Winner::Draw, Reason::MoveLimit});
    const auto is_repeat = [&](Move next) { return repeats(next); };
    if (turn() == Side::Defenders && std::ranges::all_of(game_.legal_moves(), is_repeat)) {
      game_.end({Winner::Attackers, Reason::NoMoves});
    }
  }

 private:
  static Game without_history(const std::string& preset) {
    RuleSet rules = must(resolve_rules(preset));
    rules.repetition = {};
    rules.move_limit = kNoMoveLimit;
    return must(Game::start(rules));
  }
  void note_board() { boards_.insert(position_text(game_.position().setup())); }
  [[nodiscard]] bool repeats(Move move) const {
    tafl::Setup board = game_.position().setup();
    std::swap(board.pieces[move.from], board.pieces[move.to]);
    return boards_.contains(position_text(board));
  }

  Game game_;
  std::set<std::string> boards_;
};

/// Returns the result, which both engines must have come to as well.
Outcome host_game(const std::string& preset, const std::vector<std::string>& flags) {
  std::array engines{HostedEngine(flags), HostedEngine(flags)};
  HostsGame game(preset);
  while (!game.outcome().is_over() && !Test::HasFailure()) {
    const Side mover = game.turn();
    const std::string line = engines[index_of(mover)].ask("generate_move " + game.role());
    game.play(line);
    engines[index_of(opponent(mover))].tell(line);
  }
  for (HostedEngine& engine : engines) {
    const ProgramRun run = engine.dismiss();
    EXPECT_EQ(run.status, 0) << run.err;
    const std::string verdict = outcome_text(game.outcome());
    EXPECT_THAT(run.out, StartsWith(verdict.substr(0, verdict.find(':'))));
  }
  return game.outcome();
}

TEST(HtpHost, TwoEnginesPlayAWholeGameOnEachBoard) {
  EXPECT_TRUE(host_game("org-11", {}).is_over());
  EXPECT_TRUE(host_game("org-7", {"--rules", "org-7"}).is_over());
  EXPECT_TRUE(host_game("org-13", {"--rules", "org-13"}).is_over());
}

TEST(HtpHost, ThePresetDrawsWhenTheHostDoes) {
  Game ours = must(resolve_rules("org-11").and_then(Game::start));
  HostsGame theirs("org-11");
  Random random(132);
  while (!ours.is_over()) {
    const MoveList moves = ours.legal_moves();
    const Move move = moves[random.below(moves.size())];
    if (move.from == ours.position().king()) continue;
    ASSERT_FALSE(theirs.outcome().is_over());
    theirs.play(
        fmt::format("play {} {} {}", theirs.role(), square_name(move.from), square_name(move.to)));
    ours.play(move);
  }
  EXPECT_EQ(ours.outcome(), (Outcome{Winner::Draw, Reason::MoveLimit}));
  EXPECT_EQ(theirs.outcome(), ours.outcome());
}

TEST(HtpHost, AnEngineThatLosesTheThreadSaysWhyAndLeaves) {
  HostedEngine engine;
  // So the host goes on when the opponent has gone: it reads nothing, and asks again.
  EXPECT_THAT(engine.ask("generate_move attacker"), StartsWith("play attacker "));
  EXPECT_THROW(engine.ask("generate_move attacker"), ChannelClosed);
  const ProgramRun run = engine.dismiss();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("'generate_move attacker': it is the defenders' turn"));
}

}  // namespace
}  // namespace tafl::test

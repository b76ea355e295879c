#include "notation/records/writer.hpp"
#include "reading.hpp"
#include "rules/random.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

/// Makes records whose text is full of what the formats give a meaning to.
class RecordMaker {
 public:
  explicit RecordMaker(std::uint64_t seed) : random_(seed) {}

  Record make(const RuleSet& rules) {
    Game game = *Game::start(rules);
    Record record{.rules = game.shared_rules(), .comment = text()};
    for (const char* name : {"event", "attackers", "player-2-elo", "année"})
      record.set_tag(name, text());
    record.moves = line(game, /*longest=*/60, /*depth=*/0);
    const std::array<Outcome, 4> results{{{},
                                          {Winner::Attackers},
                                          {Winner::Defenders, Reason::Timeout},
                                          {Winner::Draw, Reason::Agreement}}};
    record.result = game.is_over() ? Outcome{game.outcome().winner} : results[pick(results.size())];
    return record;
  }

 private:
  int pick(std::size_t count) { return static_cast<int>(random_.below(count)); }

  std::string text() {
    constexpr std::array<std::string_view, 20> kPieces{
        "]",    "[",   "|",     "}",           "{",
        "\"",   "\\",  "&#93;", "1. ",         "30/3 ",
        "(!)",  "Zoë", "date:", "1-0",         "d1-d3 ",
        "\n\n", "”]",  ";",     "[%clk 0:01]", "\n[Event \"x\"]"};
    std::string made;
    for (int count = pick(5); count > 0; --count) made += kPieces[pick(kPieces.size())];
    if (made.starts_with('\n')) made.insert(0, "a");
    return made.empty() ? made : made + "z";
  }

  /// Prefers captures, which berserk runs need.
  Move some_move(Game& game) {
    const MoveList moves = game.legal_moves();
    for (int tries = 0;; ++tries) {
      const Move move = moves[pick(moves.size())];
      if (tries == 8 || move.is_pass() || game.position().might_capture(game.turn(), move.to))
        return move;
    }
  }

  MoveLine line(Game& game, int longest, int depth) {
    MoveLine moves;
    for (int count = pick(longest) + (depth > 0 ? 1 : 0); count > 0 && !game.is_over(); --count) {
      RecordedMove recorded{.move = some_move(game)};
      if (pick(3) == 0) recorded.comment = text();
      if (pick(8) == 0) recorded.glyphs = {static_cast<Glyph>(pick(20))};
      if (pick(8) == 0) recorded.time_left = TimeLeft{pick(9000) * 1000, pick(2) * 30, pick(2)};
      while (depth < 3 && (depth == 0 || !moves.empty()) && pick(6) == 0) {
        Game branch = game;
        recorded.variations.push_back(line(branch, /*longest=*/6, depth + 1));
      }
      EXPECT_TRUE(game.play(recorded.move).has_value());
      moves.push_back(std::move(recorded));
    }
    return moves;
  }

  Random random_;
};

void expect_read_back(const std::vector<Record>& records, std::string (*write)(const Record&)) {
  std::string file;
  for (const Record& record : records) file += write(record);
  RecordReader reader(file, {});
  for (const Record& record : records) {
    const GameOrProblem game = reader.next().value();
    ASSERT_TRUE(game.has_value()) << game.error().message() << "\n" << write(record);
    ASSERT_TRUE(game->record == record) << write(record) << write(game->record);
  }
  EXPECT_FALSE(reader.next().has_value());
}

std::vector<Record> random_records(const RuleSet& rules, int count) {
  RecordMaker maker(static_cast<std::uint64_t>(rules.size()));
  std::vector<Record> records;
  while (count-- > 0) records.push_back(maker.make(rules));
  return records;
}

TEST(RoundTrip, OtgAndPgnLoseNothingUnderAnyPreset) {
  for (const Variant& preset : presets()) {
    const auto records =
        random_records(preset.rules, preset.rules.berserk == Berserk::Off ? 8 : 80);
    expect_read_back(records, otg_text);
    expect_read_back(records, pgn_text);
  }
}

TEST(RoundTrip, AListKeepsMainLinesAndResults) {
  const RuleSet& rules = find_preset("berserk")->rules;
  const std::vector<Record> records = random_records(rules, 60);
  std::string file;
  for (const Record& record : records) file += list_text(record, /*is_followed=*/true);
  const auto games = read_games(file, {.rules = rules});
  ASSERT_TRUE(games.has_value()) << games.error().message;
  ASSERT_EQ(games->size(), records.size());
  for (std::size_t i = 0; i < records.size(); ++i) {
    EXPECT_EQ((*games)[i].game.position().hash(), game_of(records[i])->position().hash());
    EXPECT_EQ((*games)[i].record.result, records[i].result);
  }
}

}  // namespace
}  // namespace tafl::test

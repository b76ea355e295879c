#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/problem.hpp"
#include "notation/records/record.hpp"

namespace tafl {

/// Gives the next bytes of a file, valid until the next call, and none at its end.
using ChunkSource = std::function<std::string_view()>;

enum class RecordFormat : std::uint8_t {
  Otg,
  Pgn,
  Table,    // A game, a turn or a move a row, as in a CSV file.
  Text,     // A plain list of moves, or whatever is pasted.
  OrgJson,  // As hnefatafl.org sends a game.
  BolognaLog,
};

/// Is given a game's number and its record with open rules. It may answer with any rules, which
/// then hold for the file's other such games where they fit, or with nothing, which leaves a guess.
using RulesAsker = std::function<std::optional<RuleSet>(int game, const Record& record)>;

struct ReadOptions {
  /// The rules of a game that names none. Without them, the presets are tried.
  std::optional<RuleSet> rules;
  /// The rule sets that a record may name and that are tried against its moves, the likeliest
  /// first. The classic rules are always tried, before any of these.
  std::vector<RuleSet> presets;
  /// Detected unless given.
  std::optional<RecordFormat> format;
  RulesAsker ask;
};

enum class RulesSource : std::uint8_t { Record, Options, Guess };

/// A game whose every move, variations included, is legal.
struct LoadedGame {
  int number;  // In its file, from 1.
  Record record;
  /// At the end of the main line, judged by the rules alone. game_of(record) adds a stated result.
  Game game;
  RulesSource rules_source;
  std::vector<Problem> warnings;
};

using GameOrProblem = tl::expected<LoadedGame, Problem>;

/// Reads the games of a file of UTF-8 in any format, one at a time, in bounded memory.
class RecordReader {
 public:
  RecordReader(ChunkSource source, ReadOptions options);
  /// `bytes` must outlive the reader.
  RecordReader(std::string_view bytes, ReadOptions options);
  ~RecordReader();

  /// The next game or its fault, and nothing at the end. A faulty game does not stop the others. A
  /// file with no game gives one problem, and text that is not UTF-8 a last one.
  std::optional<GameOrProblem> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Every game of a text. Fails at the first faulty one, and if there is none.
Result<std::vector<LoadedGame>> read_games(std::string_view bytes, ReadOptions options = {});

}  // namespace tafl

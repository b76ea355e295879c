#include "notation/records/reader.hpp"

#include <fmt/core.h>

#include "notation/records/detection.hpp"
#include "notation/records/lines.hpp"
#include "notation/records/referee.hpp"
#include "notation/records/rule_chooser.hpp"

// Bytes become lines, a parser makes drafts of them, and each draft is given rules and played.

namespace tafl {

class RecordReader::State {
 public:
  State(ChunkSource source, std::optional<RecordFormat> format, records::RuleChooser chooser)
      : lines_(std::move(source)), chooser_(std::move(chooser)) {
    read_sample();
    parser_ = records::parser_for(sample_, format, chooser_);
  }

  std::optional<GameOrProblem> next() {
    std::optional<records::Draft> draft = next_draft();
    if (!draft && games_ > 0) return std::nullopt;
    ++games_;
    if (!draft) return tl::unexpected(Problem{.reason = why_no_game()});
    GameOrProblem game = load(std::move(*draft));
    if (!game) game.error().game = games_;
    return game;
  }

 private:
  /// Enough of the file to tell its format.
  void read_sample() {
    constexpr std::size_t kSampleLines = 200;
    constexpr std::size_t kFewestSampleLines = 8;
    constexpr std::size_t kSampleBytes = 16 << 10;
    std::size_t bytes = 0;
    for (records::TextLine line; lines_.next(line);) {
      bytes += line.text.size();
      const bool is_last = line.is_too_long || sample_.size() == kSampleLines ||
                           (bytes > kSampleBytes && sample_.size() >= kFewestSampleLines);
      sample_.push_back(std::move(line));
      if (is_last) break;
    }
  }

  std::optional<records::Draft> next_draft() {
    while (true) {
      if (auto draft = parser_->take_finished(); draft || is_finished_) return draft;
      if (sampled_ < sample_.size()) {
        parser_->read(sample_[sampled_++]);
      } else if (lines_.next(line_)) {
        parser_->read(line_);
      } else {
        parser_->finish();
        is_finished_ = true;
      }
    }
  }

  [[nodiscard]] std::string why_no_game() const {
    if (lines_.refusal()) return *lines_.refusal();
    if (sample_.empty()) return "no game found: the file is empty";
    return "no game found: expected .otg, PGN, CSV or moves such as d1-d3";
  }

  GameOrProblem load(records::Draft draft) {
    if (draft.fault) return tl::unexpected(std::move(*draft.fault));
    const auto chosen = chooser_.choose(draft);
    if (!chosen) return tl::unexpected(chosen.error());
    draft.record.rules = chosen->rules;
    Game game(chosen->rules);
    if (std::optional<Problem> fault = records::play_through(draft, game)) {
      if (chosen->is_only_nearest) {
        fault->reason += fmt::format(" (under {}; no preset allows more of the moves)",
                                     chosen->rules->set().name);
      }
      return tl::unexpected(std::move(*fault));
    }
    return LoadedGame{games_, std::move(draft.record), std::move(game), chosen->source,
                      draft.warnings.list(games_)};
  }

  records::LineReader lines_;
  records::RuleChooser chooser_;
  std::unique_ptr<records::Parser> parser_;
  std::vector<records::TextLine> sample_;
  std::size_t sampled_ = 0;  // The lines of the sample that the parser has had.
  records::TextLine line_;
  int games_ = 0;
  bool is_finished_ = false;
};

RecordReader::RecordReader(ChunkSource source, ReadOptions options)
    : state_(std::make_unique<State>(
          std::move(source), options.format,
          records::RuleChooser(std::move(options.rules), std::move(options.presets)))) {}

RecordReader::RecordReader(std::string_view bytes, ReadOptions options)
    : RecordReader(
          [bytes]() mutable {
            constexpr std::size_t kChunkBytes = 64 << 10;
            const std::string_view chunk = bytes.substr(0, kChunkBytes);
            bytes.remove_prefix(chunk.size());
            return chunk;
          },
          std::move(options)) {}

RecordReader::~RecordReader() = default;

std::optional<GameOrProblem> RecordReader::next() {
  return state_->next();
}

Result<std::vector<LoadedGame>> read_games(std::string_view bytes, ReadOptions options) {
  RecordReader reader(bytes, std::move(options));
  std::vector<LoadedGame> games;
  while (std::optional<GameOrProblem> game = reader.next()) {
    if (!*game) return fail(game->error().message());
    games.push_back(std::move(**game));
  }
  return games;
}

}  // namespace tafl

#include "notation/records/reader.hpp"

#include <fmt/core.h>

#include <deque>

#include "notation/records/detection.hpp"
#include "notation/records/limits.hpp"
#include "notation/records/lines.hpp"
#include "notation/records/play_through.hpp"
#include "notation/records/rule_chooser.hpp"
#include "words/catalogue.hpp"

// Bytes become lines, a parser makes drafts of them, and each draft is given rules and played.

namespace tafl {

class RecordReader::State {
 public:
  State(ChunkSource source, ReadOptions options)
      : lines_(std::move(source)),
        shortlister_(std::move(options.rules), std::move(options.presets)),
        chooser_(shortlister_, std::move(options.ask)) {
    read_sample();
    parser_ = records::parser_for(sample_, options.format, shortlister_);
    shortlister_.start_again();
  }

  std::optional<GameOrProblem> next() {
    if (waiting_.empty()) read_ahead();
    if (waiting_.empty()) return ending();
    if (const auto& list = waiting_.front().shortlist; list && list->candidates.size() > 1) {
      while (waiting_bytes_ < records::kMostAhead && read_ahead()) continue;
    }
    Waiting first = std::move(waiting_.front());
    waiting_.pop_front();
    waiting_bytes_ -= first.bytes();
    ++games_;
    GameOrProblem game = load(std::move(first));
    if (!game) game.error().game = games_;
    return game;
  }

 private:
  struct Waiting {
    records::Draft draft;
    tl::expected<records::Shortlist, Problem> shortlist;

    [[nodiscard]] std::size_t bytes() const { return sizeof(Waiting) + draft.bytes; }
  };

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
    if (lines_.refusal()) sample_.clear();
  }

  std::optional<records::Draft> next_draft() {
    while (true) {
      if (auto draft = parser_->take_finished(); draft || is_finished_) return draft;
      if (sampled_ < sample_.size()) {
        parser_->read(sample_[sampled_++]);
      } else if (lines_.next(line_)) {
        parser_->read(line_);
      } else {
        // A game that a refused line cuts short must not pass for a whole one.
        if (!lines_.refusal()) parser_->finish();
        is_finished_ = true;
      }
    }
  }

  bool read_ahead() {
    std::optional<records::Draft> draft = next_draft();
    if (!draft) return false;
    auto list = draft->fault ? tl::unexpected(*draft->fault) : shortlister_.shortlist(*draft);
    if (list) chooser_.learn(*list);
    waiting_bytes_ += waiting_.emplace_back(Waiting{std::move(*draft), std::move(list)}).bytes();
    return true;
  }

  /// What there is to say of the whole file, once.
  std::optional<GameOrProblem> ending() {
    if (std::exchange(has_ended_, true)) return std::nullopt;
    if (lines_.refusal()) return tl::unexpected(*lines_.refusal());
    if (games_ > 0) return std::nullopt;
    return tl::unexpected(Problem{.reason = sample_.empty() ? words::record::empty_file()
                                                            : words::record::no_game()});
  }

  GameOrProblem load(Waiting waiting) {
    auto& [draft, list] = waiting;
    if (!list) return tl::unexpected(std::move(list.error()));
    const bool is_only_nearest = list->source == RulesSource::Guess && !list->allows_moves;
    const Result<RulesSource> source = chooser_.choose(std::move(*list), draft, games_);
    if (!source) return tl::unexpected(Problem{.line = draft.line, .reason = source.error().words});
    Game game(draft.record.rules);
    if (std::optional<Problem> fault = records::play_through(draft, game)) {
      if (is_only_nearest) {
        fault->reason =
            words::record::nearest_rules({.reason = fault->reason, .rules = game.rule_set().name});
      }
      return tl::unexpected(std::move(*fault));
    }
    return LoadedGame{games_, std::move(draft.record), std::move(game), *source,
                      draft.warnings.list(games_)};
  }

  records::LineReader lines_;
  records::Shortlister shortlister_;
  records::RuleChooser chooser_;
  std::unique_ptr<records::Parser> parser_;
  std::vector<records::TextLine> sample_;
  std::size_t sampled_ = 0;  // The lines of the sample that the parser has had.
  records::TextLine line_;
  std::deque<Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
  int games_ = 0;
  bool is_finished_ = false;  // The parser has had the last line.
  bool has_ended_ = false;
};

RecordReader::RecordReader(ChunkSource source, ReadOptions options)
    : state_(std::make_unique<State>(std::move(source), std::move(options))) {}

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
    if (!*game) return fail(game->error().words());
    games.push_back(std::move(**game));
  }
  return games;
}

}  // namespace tafl

#include <algorithm>
#include <map>

#include "notation/records/limits.hpp"
#include "notation/records/movetext.hpp"
#include "notation/records/parsers.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"

// Sorts the lines of PGN and of pasted text into movetext and prose: titles, chat and footers.

namespace tafl::records {
namespace {

/// How far into a line a speaker's name or an introduction may reach.
constexpr std::size_t kLongestLeadIn = 200;

bool starts_a_game(std::string_view plain) {
  return starts_with_move(plain) && take_token(plain).starts_a_game();
}

/// The length of "[10:32] Ann: " or "Look at this " before the moves of a line. 0 if there is none.
std::size_t lead_in_length(std::string_view line) {
  const std::size_t end = std::min({line.size(), kLongestLeadIn, line.find('{')});
  for (std::size_t i = 1; i < end; ++i) {
    const bool after_name = line[i - 1] == ':' || line[i - 1] == '>';
    if (!after_name && (line[i - 1] != ' ' || line[i] != '1')) continue;
    if (after_name && is_digit(line[i])) continue;  // A time of day.
    const std::string rest = plain_typography(line.substr(i, kLongestLeadIn));
    if (after_name ? starts_with_move(rest) : starts_a_game(rest)) {
      return count_tokens(plain_typography(line.substr(0, i))).moves == 0 ? i : 0;
    }
  }
  return 0;
}

/// "Black: Ann", as people write it above a game.
std::optional<Tag> tag_in_prose(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == kNotFound) return std::nullopt;
  Tag tag{plain_tag_name(line.substr(0, colon)), std::string(trimmed(line.substr(colon + 1)))};
  const std::string meaning = model_tag_name(tag.name);
  if (meaning == "rules" && !looks_like_rules_string(tag.value)) tag.name = "variant";
  return is_known_tag(meaning) ? std::optional(tag) : std::nullopt;
}

/// The "Ann" of "[10:32] Ann: ", "1/5/26, 10:32 - Ann:" and "10:32 <Ann>".
std::string speaker_of(std::string_view lead_in) {
  const std::string plain = plain_typography(lead_in);
  std::string_view name = plain;
  for (const std::string_view after_time : {"] ", " - "}) {
    if (const std::size_t found = name.rfind(after_time); found != kNotFound)
      name.remove_prefix(found + after_time.size());
  }
  name.remove_prefix(std::min(name.find_first_not_of("0123456789:./,<*_ \t"), name.size()));
  return std::string(name.substr(0, name.find_last_not_of(":>*_ \t") + 1));
}

/// Who says so in "Ann: I resign".
std::optional<std::string> resigner_in(std::string_view plain) {
  const std::size_t end = plain.find_last_of(":>");
  if (end == kNotFound) return std::nullopt;
  const auto said = parse_result_phrase(plain.substr(end + 1));
  if (!said || said->outcome != Outcome{Winner::None, Reason::Resignation}) return std::nullopt;
  return speaker_of(plain.substr(0, end));
}

/// "White won." or "Ann: Black resigned".
std::optional<StatedResult> result_in_prose(std::string_view plain) {
  if (const auto result = parse_result_phrase(plain)) return result;
  const auto said = parse_result_phrase(plain.substr(plain.find_last_of(":>") + 1));
  return said && said->outcome.reason == Reason::Resignation ? said : std::nullopt;
}

class TextParser final : public Parser {
 public:
  explicit TextParser(ListLayout layout) : layout_(layout) {}

  void finish() override { close_game(); }

 private:
  struct Prose {
    std::string text;
    int line;
  };

  void read_line(std::string_view line) override {
    if (movetext_.is_open()) return movetext_.read(line, /*is_pasted=*/true);
    line = trimmed_front(line);
    if (line.empty()) {
      after_gap_ = true;
      return;
    }
    if (!read_as_movetext(line)) read_prose(trimmed(line));
    after_gap_ = false;
  }

  void refuse_line(Problem fault) override {
    if (drafts_.has_ended() || layout_ == ListLayout::GameALine) close_game();
    drafts_.begin_moves();
    drafts_.fail(std::move(fault));
  }

  bool read_as_movetext(std::string_view line) {
    if (line[0] == '#' || line[0] == '%') return false;
    if (starts_with_pgn_tag(line)) {
      // Words after an unfinished game may be its garbled end. After a result they are a title.
      if (drafts_.has_moves() && !drafts_.has_ended()) settle_prose();
      return read_moves(line, drafts_.has_moves());
    }
    const std::string plain = plain_typography(line);
    if (starts_with_move(plain)) return read_moves(line, starts_next_game(plain));
    if (const std::size_t skip = lead_in_length(line); skip > 0) {
      const std::string moves = plain_typography(line.substr(skip));
      read_moves(line.substr(skip), starts_next_game(moves));
      note_speaker(speaker_of(line.substr(0, skip)));
      return true;
    }
    if (std::string_view rest = plain; take(rest, kNoMoves) && count_tokens(rest).moves == 0) {
      read_moves("", drafts_.has_moves());
      drafts_.begin_moves();
      drafts_.end_game(parse_result_phrase(rest).value_or(StatedResult{}), rest);
      return true;
    }
    return continues_moves(plain) && read_moves(line, false);
  }

  void note_speaker(std::string speaker) {
    if (std::exchange(speakers_game_, drafts_.first_line()) != drafts_.first_line())
      lines_by_speaker_.clear();
    if (!drafts_.has_failed()) lines_by_speaker_[std::move(speaker)].push_back(drafts_.line());
  }

  /// For a line that does not start with a move.
  [[nodiscard]] bool continues_moves(std::string_view plain) const {
    if (plain[0] == '{') return true;
    const TokenCount count = count_tokens(plain);
    if (count.moves > 0 && count.moves >= count.words) return true;
    const Token first = take_token(plain);
    const bool in_moves = drafts_.has_moves() && !drafts_.has_ended();
    if (first.kind == Token::Kind::Number) {
      // "1. 81-83" is a game in a notation that we do not know, and "1. Round" a title.
      const bool is_notation =
          first.starts_a_game() && std::ranges::any_of(take_token(plain).text, is_digit);
      return count.words == 0 || is_notation || (in_moves && first.number > 1);
    }
    return in_moves && (first.kind == Token::Kind::Glyph || first.text.starts_with('('));
  }

  [[nodiscard]] bool starts_next_game(std::string_view plain) const {
    if (!drafts_.has_moves()) return false;
    if (drafts_.has_ended() || starts_a_game(plain)) return true;
    if (movetext_.is_numbered()) return false;
    return layout_ == ListLayout::GameALine ||
           (layout_ == ListLayout::GameAParagraph && after_gap_);
  }

  bool read_moves(std::string_view text, bool is_next_game) {
    if (is_next_game) movetext_.close_game();
    settle_prose();
    movetext_.read(text, /*is_pasted=*/true);
    return true;
  }

  void read_prose(std::string_view line) {
    const std::string plain = plain_typography(line);
    const bool is_turn_number =
        plain.size() <= 3 && std::ranges::all_of(plain, is_digit) && !plain.empty();
    if (is_turn_number) return movetext_.read(plain + ".", /*is_pasted=*/true);
    if (plain != "*" && is_decoration(plain)) return;

    const auto result = result_in_prose(plain);
    if (result &&
        (drafts_.has_moves() ? !(drafts_.has_ended() && !prose_.empty()) : is_bare_game())) {
      settle_prose();
      drafts_.begin_moves();
      const auto resigner = result->outcome.is_over() ? std::nullopt : resigner_in(plain);
      if (!resigner || resigner->empty()) return drafts_.end_game(*result, plain);
      return drafts_.resign(*resigner, lines_by_speaker_[*resigner]);
    }
    if (prose_bytes_ += line.size() + sizeof(Prose); prose_bytes_ > kMostText) {
      drafts_.admit_text(prose_bytes_);
      return;
    }
    prose_.push_back({std::string(line), drafts_.line()});
    // A word that touches the moves above is one of them, garbled, and not the next game's title.
    const bool touches = drafts_.has_moves() && !drafts_.has_ended() && !after_gap_;
    if (touches && prose_.size() == 1 && count_tokens(plain).words == 1) settle_prose();
  }

  /// Whether the game so far is PGN's tags alone, which a result completes.
  [[nodiscard]] bool is_bare_game() const { return drafts_.has_tags() && prose_.empty(); }

  /// Gives the waiting prose to the current game: as its title, or as remarks between its moves.
  void settle_prose() {
    for (const Prose& prose : std::exchange(prose_, {})) {
      if (drafts_.has_moves()) {
        add_remark(prose);
      } else {
        add_title(prose);
      }
    }
    prose_bytes_ = 0;
  }

  void add_title(const Prose& prose) {
    const std::string plain = plain_typography(prose.text);
    if (const auto result = parse_result_phrase(plain)) return drafts_.end_game(*result, plain);
    if (const auto tag = tag_in_prose(prose.text)) return drafts_.add_tag(tag->name, tag->value);
    // After PGN's tags come the moves, so words there may be moves that we cannot read.
    const bool may_be_moves = movetext_.is_pgn() || count_tokens(plain).moves > 0;
    if (may_be_moves && !is_marked_comment(prose)) warn_of(prose);
    movetext_.add_comment(prose.text);
  }

  void add_remark(const Prose& prose) {
    const std::string plain = plain_typography(prose.text);
    const TokenCount count = count_tokens(plain);
    if (!is_marked_comment(prose) && (!drafts_.has_ended() || count.moves > 0)) {
      if (count.words > 1 || drafts_.has_ended()) {
        warn_of(prose);
      } else {
        drafts_.fail(not_a_move(prose.text, movetext_.ply(), prose.line));
      }
    }
    movetext_.add_comment(prose.text);
  }

  static bool is_marked_comment(const Prose& prose) {
    return prose.text[0] == '#' || prose.text[0] == '%' || prose.text[0] == ';';
  }

  void warn_of(const Prose& prose) { drafts_.warn(read_as_comment(prose.text, prose.line)); }

  void close_game() {
    if (drafts_.has_moves() || drafts_.has_tags()) settle_prose();
    movetext_.close_game();
  }

  ListLayout layout_;
  Movetext movetext_{drafts_};
  /// Lines that wait to learn whether they end this game or head the next.
  std::vector<Prose> prose_;
  std::size_t prose_bytes_ = 0;
  bool after_gap_ = false;
  std::map<std::string, std::vector<int>> lines_by_speaker_;  // With moves, in a chat.
  int speakers_game_ = 0;                                     // By its first line.
};

}  // namespace

std::unique_ptr<Parser> make_text_parser(ListLayout layout) {
  return std::make_unique<TextParser>(layout);
}

}  // namespace tafl::records

#include "notation/records/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/limits.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

constexpr std::size_t kUsualMoves = 64;

/// As PGN and OpenTafl write it: "?", "-" or "????.??.??".
bool means_unknown(std::string_view value) {
  return value.empty() || value == "-" ||
         (value[0] == '?' && value.find_first_not_of("?.") == kNotFound);
}

}  // namespace

Problem not_a_move(std::string_view text, int ply, int line) {
  return {
      .line = line, .move = ply + 1, .text = excerpt(text), .reason = words::record::not_a_move()};
}

Problem read_as_comment(std::string_view text, int line) {
  return {.line = line, .text = excerpt(text), .reason = words::record::read_as_comment()};
}

void Warnings::add(Problem warning) {
  if (kept_.size() < kMostWarnings) return kept_.push_back(std::move(warning));
  ++left_out_;
}

std::vector<Problem> Warnings::list(int game) const {
  std::vector<Problem> all = kept_;
  if (left_out_ > 0) all.push_back({.reason = words::record::more_warnings(left_out_)});
  for (Problem& warning : all) warning.game = game;
  return all;
}

void Drafts::begin() {
  if (draft_.line == 0) draft_.line = line_;
}

bool Drafts::tag_starts_next_game(std::string_view written_name) const {
  const std::string name = model_tag_name(written_name);
  return has_moves() || name == state_.first_tag || (name == "rules" && draft_.rules.line != 0);
}

void Drafts::add_tag(std::string_view written_name, std::string_view value) {
  const std::string name = model_tag_name(written_name);
  begin();
  if (name == "attackers" || name == "defenders") note_side_heading(plain_tag_name(written_name));
  if (!has_tags()) state_.first_tag = name;
  value = trimmed(value);
  if (name == "start-comment") return add_comment(record().comment, value);
  if (!admit_text(value.size()) || means_unknown(value)) return;
  if (name == "result") return add_result(plain_tag_name(written_name), value);
  if (name == "termination" && take_termination(value)) return;
  if (name == "rules" || name == "position") {
    (name == "rules" ? draft_.rules : draft_.position) = {plain_typography(value), line_};
    if (state_.is_saved_by_tafl) draft_.rules.value = saved_rules_string(draft_.rules.value);
  } else if (name == kVersionTag) {
    state_.is_saved_by_tafl = true;
    if (value == std::to_string(kRecordFormatVersion)) return;
    fail({.reason = words::record::newer_format(
              {.format = excerpt(value), .known = kRecordFormatVersion})});
  } else if (name == kGuessTag) {
    draft_.guess = {std::string(value), line_};
  } else if (name == "time-control") {
    keep_tag(name, model_time_control(value));
  } else {
    keep_tag(name, value);
  }
}

void Drafts::keep_tag(std::string_view name, std::string_view value) {
  record().set_tag(name, value);
  if (record().tags.size() > kMostTags) {
    fail({.reason = words::record::too_many_tags(kMostTags)});
  }
}

void Drafts::note_side_heading(std::string_view plain_name) {
  if (state_.claims.score_order != ScoreOrder::Unsaid) return;
  set_score_order(plain_name.starts_with("attacker") ? ScoreOrder::PerhapsAttackersFirst
                                                     : ScoreOrder::DefendersFirst);
}

void Drafts::add_result(std::string_view plain_name, std::string_view value) {
  std::optional<StatedResult> stated = parse_result_value(plain_typography(value));
  if (!stated) {
    // It may be the name of a player, whose tag is yet to come.
    state_.unread_result = WrittenTag{std::string(value), line_};
    return;
  }
  if (plain_name == "winner" && stated->form == StatedResult::Form::DoubtfulWords)
    stated->form = StatedResult::Form::Words;
  state_.claims.add(*stated, value, line_, /*is_in_place=*/true);
}

void Drafts::add_unread_result(std::string_view value, const Message& why) {
  warn({.reason = why});
  keep_tag("result-text", value);
}

bool Drafts::take_termination(std::string_view value) {
  const auto stated = parse_result_phrase(plain_typography(value));
  if (!stated) return false;
  state_.claims.add(*stated, value, line_, /*is_in_place=*/false);
  // Our own wording says no more than the result, and would go stale if the game went on.
  return stated->outcome.reason != Reason::None && value == result_phrase(stated->outcome);
}

std::optional<Side> Drafts::side_of_player(std::string_view name) const {
  const auto plays = [&](Side side) {
    return in_small_letters(draft_.record.tag(side_name(side))) == in_small_letters(name);
  };
  if (plays(Side::Attackers) == plays(Side::Defenders)) return std::nullopt;
  return plays(Side::Attackers) ? Side::Attackers : Side::Defenders;
}

void Drafts::settle_result() {
  if (const auto& unread = state_.unread_result) {
    const int last_line = std::exchange(line_, unread->line);
    if (const auto side = side_of_player(unread->value)) {
      state_.claims.add({{win_for(*side)}}, unread->value, line_, /*is_in_place=*/true);
    } else {
      add_unread_result(unread->value, words::record::unknown_result(excerpt(unread->value)));
    }
    line_ = last_line;
  }
  ResultClaims::Verdict verdict = state_.claims.verdict();
  record().result = verdict.result;
  if (verdict.result.is_over()) draft_.result_doubt = std::move(verdict.doubt);
  if (verdict.disagreement) warn(std::move(*verdict.disagreement));
}

void Drafts::begin_moves() {
  begin();
  if (!std::exchange(state_.has_moves, true)) record().moves.reserve(kUsualMoves);
}

void Drafts::add_move(MoveLine& line, Token token, int ply) {
  begin_moves();
  if (has_failed()) return;
  if (token.kind != Token::Kind::Move) return fail(not_a_move(token.text, ply));
  if (++state_.moves > kMostMoves) {
    return fail({.reason = words::record::too_many_moves(kMostMoves)});
  }
  draft_.writes_captures |= !token.captures.empty() || token.counted_captures > 0;
  line.push_back({.move = token.move,
                  .written_captures = std::move(token.captures),
                  .counted_captures = token.counted_captures,
                  .line = line_});
  if (token.glyph) line.back().glyphs.push_back(*token.glyph);
}

void Drafts::add_comment(std::string& comment, std::string_view text) {
  text = trimmed(text);
  if (text.empty() || !admit_text(text.size())) return;
  if (!comment.empty()) comment += '\n';
  comment += text;
}

void Drafts::add_glyph(RecordedMove& move, Glyph glyph) {
  if (std::ranges::count(move.glyphs, glyph) == 0 && !has_failed()) move.glyphs.push_back(glyph);
}

void Drafts::add_variation(RecordedMove& move, MoveLine variation) {
  if (variation.empty()) return;
  // An alternative to a variation's first move is one more alternative to the same move.
  std::vector<MoveLine> siblings = std::exchange(variation.front().variations, {});
  move.variations.push_back(std::move(variation));
  std::ranges::move(siblings, std::back_inserter(move.variations));
}

void Drafts::end_game(const StatedResult& stated, std::string_view text) {
  state_.claims.add(stated, text, line_, /*is_in_place=*/false);
  state_.has_ended = has_moves();
}

void Drafts::resign(std::string_view speaker, std::vector<int> lines) {
  const std::optional<Side> side = side_of_player(speaker);
  const std::string said = fmt::format("{} resigned", speaker);
  end_game({{side ? win_for(opponent(*side)) : Winner::None, Reason::Resignation}}, said);
  draft_.resigners_lines = std::move(lines);
  draft_.result_doubt =
      Problem{.line = line_, .reason = words::record::unknown_resigner(excerpt(speaker))};
}

bool Drafts::admit_text(std::size_t bytes) {
  if (!has_failed()) state_.text_bytes += bytes;
  if (state_.text_bytes > kMostText) {
    fail({.reason = words::record::too_much_text(kMostText)});
  }
  return !has_failed();
}

bool Drafts::admit_depth(std::size_t variations) {
  if (variations > kDeepestVariation) {
    fail({.reason = words::record::too_deep(kDeepestVariation)});
  }
  return !has_failed();
}

void Drafts::fail(Problem fault) {
  if (has_failed()) return;
  if (fault.line == 0) fault.line = line_;
  state_.has_failed = true;
  finished_.push_back({.fault = std::move(fault)});
}

void Drafts::warn(Problem warning) {
  if (warning.line == 0) warning.line = line_;
  draft_.warnings.add(std::move(warning));
}

void Drafts::close() {
  if (draft_.line != 0 && !has_failed()) settle_result();
  draft_.bytes =
      state_.text_bytes + std::max<std::size_t>(state_.moves, kUsualMoves) * sizeof(RecordedMove);
  if (draft_.line != 0 && !has_failed()) finished_.push_back(std::move(draft_));
  draft_ = {};
  state_ = {};
}

std::optional<Draft> Drafts::take_finished() {
  if (finished_.empty()) return std::nullopt;
  std::optional<Draft> first(std::move(finished_.front()));
  finished_.pop_front();
  return first;
}

void Parser::read(const TextLine& line) {
  drafts_.set_line(line.number);
  if (!line.is_too_long) return read_line(line.text);
  refuse_line({.reason = words::record::line_too_long(kLongestLine)});
}

}  // namespace tafl::records

#include "notation/records/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/limits.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"

namespace tafl::records {
namespace {

/// As PGN and OpenTafl write it: "?", "-" or "????.??.??".
bool means_unknown(std::string_view value) {
  return value.empty() || value == "-" ||
         (value[0] == '?' && value.find_first_not_of("?.") == kNotFound);
}

}  // namespace

Problem not_a_move(std::string_view text, int ply, int line) {
  return {.line = line,
          .move = ply + 1,
          .text = excerpt(text),
          .reason = "this is not a move: write two squares, such as d1-d3"};
}

Problem read_as_comment(std::string_view text, int line) {
  return {.line = line, .text = excerpt(text), .reason = "this was read as a comment"};
}

void Warnings::add(Problem warning) {
  if (kept_.size() < kMostWarnings) return kept_.push_back(std::move(warning));
  ++left_out_;
}

std::vector<Problem> Warnings::list(int game) const {
  std::vector<Problem> all = kept_;
  if (left_out_ > 0) all.push_back({.reason = fmt::format("{} more warnings", left_out_)});
  for (Problem& warning : all) warning.game = game;
  return all;
}

void Drafts::begin() {
  if (draft_.line == 0) draft_.line = line_;
}

bool Drafts::tag_starts_next_game(std::string_view name) const {
  return has_moves() || name == state_.first_tag || (name == "rules" && draft_.rules.line != 0);
}

void Drafts::add_tag(std::string_view name, std::string_view value) {
  begin();
  if (!has_tags()) state_.first_tag = name;
  value = trimmed(value);
  if (name == "start-comment") return add_comment(record().comment, value);
  if (!admit_text(value.size()) || means_unknown(value) || take_result_tag(name, value)) return;
  if (name == "rules" || name == "position") {
    (name == "rules" ? draft_.rules : draft_.position) = {plain_typography(value), line_};
    if (state_.is_saved_by_tafl) draft_.rules.value = saved_rules_string(draft_.rules.value);
  } else if (name == kVersionTag) {
    state_.is_saved_by_tafl = true;
    if (value == std::to_string(kRecordFormatVersion)) return;
    fail({.reason = fmt::format("the game was saved in format {}, and this version of tafl reads "
                                "format {}: use a newer one",
                                excerpt(value), kRecordFormatVersion)});
  } else if (name == "time-control") {
    keep_tag(name, model_time_control(value));
  } else {
    keep_tag(name, value);
  }
}

void Drafts::keep_tag(std::string_view name, std::string_view value) {
  record().set_tag(name, value);
  if (record().tags.size() > kMostTags) {
    fail({.reason = fmt::format("a game may have {} tags at most", kMostTags)});
  }
}

bool Drafts::take_result_tag(std::string_view name, std::string_view value) {
  if (name != "result" && name != "termination") return false;
  Outcome& result = record().result;
  const std::string plain = plain_typography(value);
  if (name == "termination") {
    const Outcome stated = parse_result_phrase(plain).value_or(Outcome{});
    result = combined(stated, result);
    // Our own wording says no more than the result, and would go stale if the game went on.
    return stated.reason != Reason::None && value == result_phrase(stated);
  }
  if (const auto stated = parse_result_value(plain)) {
    result = combined(result, *stated);
  } else {
    warn({.reason = fmt::format("'{}' is not a result that tafl knows", excerpt(value))});
    keep_tag("result-text", value);
  }
  return true;
}

void Drafts::begin_moves() {
  constexpr std::size_t kUsualMoves = 64;
  begin();
  if (!std::exchange(state_.has_moves, true)) record().moves.reserve(kUsualMoves);
}

void Drafts::add_move(MoveLine& line, Token token, int ply) {
  begin_moves();
  if (has_failed()) return;
  if (token.kind != Token::Kind::Move) return fail(not_a_move(token.text, ply));
  if (++state_.moves > kMostMoves) {
    return fail({.reason = fmt::format("a game may have {} moves at most", kMostMoves)});
  }
  draft_.writes_captures |= !token.captures.empty();
  line.push_back(
      {.move = token.move, .written_captures = std::move(token.captures), .line = line_});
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

void Drafts::end_game(Outcome stated) {
  record().result = combined(record().result, stated);
  state_.has_ended = has_moves();
}

bool Drafts::admit_text(std::size_t bytes) {
  if (!has_failed()) state_.text_bytes += bytes;
  if (state_.text_bytes > kMostText) {
    fail(
        {.reason = fmt::format("a game's comments and tags may take {} bytes at most", kMostText)});
  }
  return !has_failed();
}

bool Drafts::admit_depth(std::size_t variations) {
  if (variations > kDeepestVariation) {
    fail({.reason = fmt::format("variations may be nested {} deep at most", kDeepestVariation)});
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
  refuse_line({.reason = fmt::format("a line may be {} bytes long at most", kLongestLine)});
}

}  // namespace tafl::records

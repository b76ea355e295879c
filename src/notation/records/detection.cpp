#include "notation/records/detection.hpp"

#include "notation/records/move_table.hpp"
#include "notation/records/otg_lines.hpp"
#include "notation/records/parsers.hpp"
#include "notation/records/play_through.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

/// The format that the first tag shows, or the first sign of OpenTafl in a text without tags.
std::optional<RecordFormat> format_by_brackets(std::span<const TextLine> sample) {
  for (const TextLine& line : sample) {
    std::string_view text = trimmed(line.text);
    if (starts_with_pgn_tag(text)) return RecordFormat::Pgn;
    if (take_variation_address(text)) return RecordFormat::Otg;
    if (!take(text, "[")) continue;
    const std::string_view name = otg_tag_name(text);
    const bool is_tag = !name.empty() && is_known_tag(model_tag_name(name));
    if (is_tag || (text.ends_with(']') && text.find('|') != kNotFound)) return RecordFormat::Otg;
  }
  return std::nullopt;
}

struct Trial {
  int games = 0;
  int faulty = 0;
  std::size_t longest = 0;  // The moves of the longest game that is not faulty.
};

Trial try_layout(ListLayout layout, std::span<const TextLine> sample, Shortlister& shortlister) {
  const std::unique_ptr<Parser> parser = make_text_parser(layout);
  for (const TextLine& line : sample) parser->read(line);
  parser->finish();
  Trial trial;
  while (std::optional<Draft> draft = parser->take_finished()) {
    ++trial.games;
    const std::size_t length = draft->record.moves.size();
    const auto list = shortlister.shortlist(*draft);
    if (!draft->fault && list &&
        fit_of(*draft, Game(list->candidates[0].rules)).legal_moves == length) {
      trial.longest = std::max(trial.longest, length);
    } else {
      ++trial.faulty;
    }
  }
  return trial;
}

/// Lines of bare moves may be one game or many, and only the rules can tell.
ListLayout detect_layout(std::span<const TextLine> sample, Shortlister& shortlister) {
  // Many a single turn would be legal as an opening, so a faulty game is not cut into turns.
  constexpr std::size_t kMovesInATurn = 2;
  const Trial whole = try_layout(ListLayout::OneGame, sample, shortlister);
  if (whole.games == 1 && whole.faulty == 0) return ListLayout::OneGame;
  ListLayout best = ListLayout::OneGame;
  int best_score = whole.games - 2 * whole.faulty;
  for (const ListLayout layout : {ListLayout::GameAParagraph, ListLayout::GameALine}) {
    const Trial cut = try_layout(layout, sample, shortlister);
    const int score = cut.games - 2 * cut.faulty;
    const bool is_credible =
        cut.longest > kMovesInATurn && score >= 0 && (whole.faulty > 0 || cut.faulty == 0);
    if (is_credible && score >= best_score) {
      best = layout;
      best_score = score;
    }
  }
  return best;
}

}  // namespace

std::unique_ptr<Parser> parser_for(std::span<const TextLine> sample,
                                   std::optional<RecordFormat> format, Shortlister& shortlister) {
  if (!format && is_json(sample)) format = RecordFormat::OrgJson;
  if (!format && is_bologna_log(sample)) format = RecordFormat::BolognaLog;
  if (!format) format = format_by_brackets(sample);
  if (format == RecordFormat::OrgJson) return make_json_parser();
  if (format == RecordFormat::BolognaLog) return make_bologna_parser();
  if (format == RecordFormat::Otg) return make_otg_parser();
  if (format == RecordFormat::Pgn) return make_text_parser(ListLayout::OneGame);
  if (format != RecordFormat::Text) {
    if (auto columns = detect_move_table(sample))
      return make_move_table_parser(std::move(*columns));
    const std::optional<TableShape> shape = detect_table(sample);
    if (shape || format) return make_table_parser(shape.value_or(TableShape{}));
  }
  return make_text_parser(detect_layout(sample, shortlister));
}

}  // namespace tafl::records

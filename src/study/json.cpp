#include "study/json.hpp"

#include <fmt/core.h>

#include "notation/rules_string.hpp"
#include "study/lines.hpp"

namespace tafl {
namespace {

Json chances_json(const Appraisal& appraisal) {
  const Chances chances = appraisal.chances_for(Side::Defenders);
  return {{"attackers", rounded(chances.loss)},
          {"draw", rounded(chances.draw)},
          {"defenders", rounded(chances.win)}};
}

void add_chance(Json& json, const Appraisal& appraisal) {
  json["defenders_chance"] = rounded(appraisal.chance_for(Side::Defenders));
  json["chances"] = chances_json(appraisal);
  for (const Side side : kSides) {
    if (const auto plies = appraisal.forced_win_for(side))
      json["forced"] = {{"winner", side}, {"plies", *plies}};
  }
}

Json results_json(const ResultCount& results) {
  const std::optional<double> score = results.defenders_score();
  return {{"games", results.games()},
          {"attackers", results.of(Winner::Attackers)},
          {"defenders", results.of(Winner::Defenders)},
          {"draws", results.of(Winner::Draw)},
          {"defenders_score", score ? Json(rounded(*score)) : Json()}};
}

}  // namespace

double rounded(double value) {
  constexpr double kFourPlaces = 1e4;
  return std::round(value * kFourPlaces) / kFourPlaces;
}

Json analysis_json(const Game& game, const SearchReport& report) {
  const std::vector<Appraisal> found = appraisals(game, report);
  Json json{{"depth", report.depth}, {"nodes", report.nodes}, {"lines", Json::array()}};
  add_chance(json, found.front());
  for (const Appraisal& appraisal : found) {
    const auto legal =
        static_cast<std::size_t>(after_line(game, appraisal.line).ply() - game.ply());
    if (legal == 0) continue;
    Json line{{"moves", std::span(appraisal.line).first(legal)}};
    add_chance(line, appraisal);
    json["lines"].push_back(std::move(line));
  }
  return json;
}

Json proof_json(const Game& game, const Proof& proof) {
  const Message verdict = proof_message(game, proof);
  const bool is_won = proof.winner != Winner::None;
  return {{"winner", proof.winner}, {"plies", is_won ? Json(proof.line.size()) : Json()},
          {"line", proof.line},     {"shortest", is_won ? Json(proof.is_shortest()) : Json()},
          {"depth", proof.depth},   {"text", english(verdict)},
          {"message", verdict}};
}

void to_json(Json& json, const Explanation& explanation) {
  json = {{"topic", topic_name(explanation.topic)},
          {"line", explanation.line},
          {"squares", explanation.squares},
          {"path", explanation.path}};
}

void to_json(Json& json, const ReviewedMove& move) {
  json = {{"move", move.move},
          {"side", move.mover},
          {"best", move.best()},
          {"judgement", text_or_null(judgement_name(move.judgement))}};
  add_chance(json, move.after);
  if (move.judgement == Judgement::None) return;
  const Message reason = move.reason ? move.reason->words : Message{};
  json["reason"] = text_or_null(english_clause(reason));
  json["reason_message"] = reason;
  json["shown_by"] = move.reason;
  json["better_line"] = move.before.line;
}

void to_json(Json& json, const Review& review) {
  json = {{"rules", rules_string(review.game().rule_set())},
          {"moves", review.moves()},
          {"complete", review.is_complete()},
          {"turning_point", review.turning_point()}};
  if (!review.moves().empty()) {
    const Appraisal& start = review.moves().front().before;
    json["start_chance"] = rounded(start.chance_for(Side::Defenders));
    json["start_chances"] = chances_json(start);
  }
  for (const Side side : kSides) {
    for (const Judgement judgement : kJudgements)
      json[side_name(side)][judgement_name(judgement)] = review.count(side, judgement);
  }
}

void to_json(Json& json, const PlayerScore& score) {
  json = {{"games", score.games()},
          {"wins", score.wins},
          {"draws", score.draws},
          {"losses", score.losses},
          {"unfinished", score.unfinished},
          {"score", score.share() ? Json(rounded(*score.share())) : Json()}};
}

void to_json(Json& json, const PlayerReport& report) {
  json = {{"trend", Json::array()},
          {"openings", Json::array()},
          {"reviewed", report.reviewed},
          {"errors", Json::array()}};
  for (const Side side : kSides) json[side_name(side)] = report.by_side[index_of(side)];
  for (const auto& [first_day, last_day, score] : report.trend) {
    json["trend"].emplace_back(score).update(
        {{"from", text_or_null(first_day)}, {"to", text_or_null(last_day)}});
  }
  for (const auto& [rules, side, move, score] : report.openings) {
    json["openings"].emplace_back(score).update(
        {{"rules", rules_string(rules->set())}, {"side", side}, {"move", move}});
  }
  for (const PlayerReport::Weakness& weakness : report.weaknesses) {
    Json entry{{"topic", weakness.topic ? Json(topic_name(*weakness.topic)) : Json()},
               {"count", weakness.count()}};
    for (const Side side : kSides) entry[side_name(side)] = weakness.by_side[index_of(side)];
    json["errors"].push_back(std::move(entry));
  }
}

Json forecasts_json(std::span<const Forecast> forecasts) {
  const double fitted = fit_score_per_logit(forecasts);
  const ForecastQuality quality = quality_of(forecasts, kScorePerLogitOfPeople);
  return {{"positions", forecasts.size()},
          {"accuracy", rounded(quality.accuracy)},
          {"brier", rounded(quality.brier)},
          {"baseline_brier", rounded(quality.baseline_brier)},
          {"fitted_score_per_logit", std::round(fitted)},
          {"fitted_brier", rounded(quality_of(forecasts, fitted).brier)}};
}

Json opening_json(const OpeningIndex& index, const Game& game, std::string_view source,
                  std::string_view chosen) {
  const OpeningPage page = index.page(game, chosen);
  Json json = results_json(page.results);
  json["source"] = source;
  json["rules"] = rules_string(game.rule_set());
  json["after"] = line_of(game);
  json["moves"] = Json::array();
  for (const OpeningMove& move : page.moves) {
    Json entry = results_json(move.results);
    entry["move"] = move.move;
    entry["share"] = rounded(static_cast<double>(move.results.games()) /
                             static_cast<double>(page.results.games()));
    for (const int number : move.examples) {
      const IndexedGame& example = index.games()[number];
      entry["examples"].push_back({{"label", english(example.label)},
                                   {"label_message", example.label},
                                   {"winner", example.winner},
                                   {"rules", rules_string(example.rules->set())},
                                   {"moves", example.moves}});
    }
    json["moves"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace tafl

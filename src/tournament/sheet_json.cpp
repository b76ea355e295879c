#include "tournament/sheet_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "rules/whole_number.hpp"
#include "tournament/plan_json.hpp"
#include "tournament/view_json.hpp"
#include "words/catalogue.hpp"

namespace tafl::tournament {

namespace {

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

Json draw_json(const Sheet& sheet, int draw) {
  Json json{{"groups", draw_text(draw_of(sheet, draw))}};
  json["results"] = json["games"] = json["reports"] = Json::object();
  std::map<std::string, int> last_listed;
  const std::span<const Pairing> pairings = sheet.pairings_of(draw);
  for (int place = 0; place < std::ssize(pairings) * Match::kGames; ++place) {
    const Pairing& pairing = pairings[place / Match::kGames];
    const auto& [game, result, changed] = pairing.slots[place % Match::kGames];
    if (!game.empty()) json["games"][std::to_string(place)] = game;
    if (place % Match::kGames == 0 && pairing.has_report())
      json["reports"][std::to_string(place)] = reports_json(pairing, sheet.plan);
    if (!result.is_settled() || result.source == Source::Bye) continue;
    const std::string key = fmt::format("{}.{}{}{}", changed, static_cast<int>(result.source),
                                        static_cast<int>(result.winner), result.moves);
    Json& entry = json["results"][key];
    if (entry.is_null()) (entry = result_json(result))["steps"] = "";
    auto& steps = entry["steps"].get_ref<std::string&>();
    steps += fmt::format("{}{}", steps.empty() ? "" : " ",
                         place - std::exchange(last_listed[key], place));
  }
  return json;
}

GameResult read_result(const Fields& fields) {
  if (!fields.has("source")) return {};
  return {static_cast<Source>(fields.choice("source", kSourceNames)),
          fields.get_if_any<Winner>("winner"), fields.get<int>("moves")};
}

/// Fills in the pairings of one draw. Each function returns whether all was in order.
class DrawReader {
 public:
  explicit DrawReader(std::span<Pairing> pairings) : pairings_(pairings) {}

  bool read_results(const Json& entries) {
    for (const Json& entry : entries) {
      const Fields fields(entry, {"source", "winner", "moves", "steps"});
      const GameResult result = read_result(fields);
      const auto steps = fields.get<std::string>("steps");
      place_ = 0;
      for (const std::string_view step : parts_of(steps, ' ')) {
        if (!go_to(step, place_)) return false;
        slot().result = result;
      }
      if (!fields.checked(true)) return false;
    }
    return true;
  }

  bool read_games(const Json& ids) {
    for (const auto& [place, id] : ids.items()) {
      if (!go_to(place, 0) || !id.is_string()) return false;
      slot().game = id.get<std::string>();
    }
    return true;
  }

  bool read_reports(const Json& all) {
    for (const auto& [place, reports] : all.items()) {
      if (!go_to(place, 0) || !reports.is_array() || reports.size() > pairing().reports.size())
        return false;
      for (std::size_t i = 0; i < reports.size(); ++i) {
        if (!reports[i].is_array() || reports[i].size() > Match::kGames) return false;
        for (std::size_t game = 0; game < reports[i].size(); ++game)
          pairing().reports[i][game] =
              read_result(Fields(reports[i][game], {"source", "winner", "moves"}));
      }
    }
    return true;
  }

 private:
  bool go_to(std::string_view steps, std::size_t from) {
    const auto count = parse_whole_number<std::uint16_t>(steps);
    place_ = from + count.value_or(0);
    return count && place_ < pairings_.size() * Match::kGames;
  }

  Pairing& pairing() { return pairings_[place_ / Match::kGames]; }
  Slot& slot() { return pairing().slots[place_ % Match::kGames]; }

  std::span<Pairing> pairings_;
  std::size_t place_ = 0;
};

bool read_draw(const Fields& fields, Sheet& sheet) {
  const std::optional<Draw> draw =
      parse_draw(fields.get<std::string>("groups"), sheet.entrants.size());
  if (!draw) return false;
  const std::size_t start = sheet.pairings.size();
  add_draw(sheet, *draw);
  DrawReader reader(std::span(sheet.pairings).subspan(start));
  return reader.read_results(fields.raw("results")) && reader.read_games(fields.raw("games")) &&
         reader.read_reports(fields.raw("reports"));
}

}  // namespace

std::string draw_text(const Draw& draw) {
  std::string text;
  for (const Group& group : draw)
    text += fmt::format("{}{}", text.empty() ? "" : ",", fmt::join(group, " "));
  return text;
}

std::optional<Draw> parse_draw(std::string_view text, std::size_t entrants) {
  Draw draw;
  std::vector<bool> is_drawn(entrants);
  for (const std::string_view members : parts_of(text, ',')) {
    Group& group = draw.emplace_back();
    for (const std::string_view member : parts_of(members, ' ')) {
      const auto number = parse_whole_number<std::size_t>(member);
      if (!number || *number >= entrants || is_drawn[*number]) return std::nullopt;
      is_drawn[*number] = true;
      group.push_back(static_cast<int>(*number));
    }
    if (group.empty()) return std::nullopt;
  }
  return draw.empty() ? std::nullopt : std::optional(draw);
}

Json sheet_json(const Sheet& sheet) {
  Json json{
      {"plan", plan_json(sheet.plan)}, {"players", entrants_json(sheet)}, {"draws", Json::array()}};
  for (int draw = 0; draw < sheet.draw_count(); ++draw)
    json["draws"].push_back(draw_json(sheet, draw));
  return json;
}

Result<Sheet> read_sheet(const Json& json) {
  const Fields fields(json, {"plan", "players", "draws"});
  Sheet sheet{read_plan(fields.object("plan", with_plan_fields({})))};
  for (const Fields& one :
       fields.objects("players", {"name", "withdrawn", "rating", "rated", "rounds_off"})) {
    Entrant entrant{one.get<std::string>("name"), one.get<bool>("withdrawn"),
                    one.find<int>("rating")};
    entrant.is_rated = one.get_if_any<bool>("rated");
    for (const int round : one.get_if_any<std::vector<int>>("rounds_off"))
      entrant.rounds_off |= 1U << std::min(round, kMostSwissRounds);
    sheet.entrants.push_back(std::move(entrant));
  }
  for (const Fields& draw : fields.objects("draws", {"groups", "results", "games", "reports"})) {
    if (!read_draw(draw, sheet)) return fail(words::field::odd_sheet());
  }
  return fields.checked(std::move(sheet));
}

}  // namespace tafl::tournament

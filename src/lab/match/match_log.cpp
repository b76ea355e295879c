#include "lab/match/match_log.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/protocols/words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"

namespace tafl {
namespace {

using LogJson = nlohmann::ordered_json;

constexpr std::string_view kMatchLogFormat = "tafl-match";

std::string log_line(const LogJson& json) {
  return json.dump(-1, ' ', false, LogJson::error_handler_t::replace);
}

LogJson word_or_null(std::string_view word) {
  return word.empty() ? LogJson() : LogJson(word);
}

/// The value up to `last` that has this word as its name.
template <typename Enum, typename Namer>
Enum value_named(const LogJson& word, Enum last, Namer name_of) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (word == word_or_null(name_of(static_cast<Enum>(value)))) return static_cast<Enum>(value);
  }
  throw BadMessage(fmt::format("unknown word {}", excerpt(word.is_string() ? log_line(word) : "")));
}

std::string_view protocol_name(EngineProtocol protocol) {
  return kEngineProtocolNames[static_cast<std::size_t>(protocol)];
}

std::string_view fault_name(FaultKind kind) {
  return kFaultNames[static_cast<std::size_t>(kind)];
}

std::string_view contestant_word(int contestant) {
  return contestant == 0 ? "first" : "second";
}

LogJson settings_object(const MatchSettings& settings) {
  LogJson json{{"format", kMatchLogFormat},
               {"version", kMatchLogVersion},
               {"rules", rules_string(settings.rules)},
               {"seed", settings.seed},
               {"opening_plies", settings.opening_plies},
               {"grace", nullptr}};
  if (settings.grace_milliseconds) json["grace"] = *settings.grace_milliseconds;
  for (const int index : {0, 1}) {
    const MatchEngine& contestant = settings.contestants[index];
    json[std::string(contestant_word(index))] = {{"name", contestant.name},
                                                 {"command", contestant.command},
                                                 {"protocol", protocol_name(contestant.protocol)},
                                                 {"options", contestant.options},
                                                 {"limit", thinking_limit_text(contestant.limit)}};
  }
  return json;
}

MatchSettings read_log_settings(const LogJson& json) {
  if (json.at("format") != kMatchLogFormat) throw BadMessage("it is not a match's log");
  if (const int version = json.at("version"); version != kMatchLogVersion) {
    throw BadMessage(fmt::format("its version is {}, and this program reads version {}", version,
                                 kMatchLogVersion));
  }
  MatchSettings settings{.rules = or_bad_message(parse_rules_string(
                             saved_rules_string(json.at("rules").get<std::string>()))),
                         .seed = json.at("seed"),
                         .opening_plies = json.at("opening_plies")};
  if (!json.at("grace").is_null())
    settings.grace_milliseconds = json.at("grace").get<std::int64_t>();
  for (const int index : {0, 1}) {
    const LogJson& engine = json.at(std::string(contestant_word(index)));
    MatchEngine& contestant = settings.contestants[index];
    contestant.name = printable(engine.at("name").get<std::string>());
    engine.at("command").get_to(contestant.command);
    contestant.protocol =
        value_named(engine.at("protocol"), EngineProtocol::Bologna, protocol_name);
    engine.at("options").get_to(contestant.options);
    contestant.limit = or_bad_message(parse_thinking_limit(engine.at("limit").get<std::string>()));
  }
  return settings;
}

void require_same_match(const MatchSettings& ours, const MatchSettings& theirs) {
  // Through text, so that both have lost any bytes that JSON cannot hold.
  const auto flat = [](const MatchSettings& settings) {
    return LogJson::parse(settings_json(settings));
  };
  const LogJson changes = LogJson::diff(flat(ours), flat(theirs));
  if (changes.empty()) return;
  throw BadMessage("it is of another match: the settings differ in " +
                   changes[0].at("path").get<std::string>().substr(1));
}

LogJson game_object(const MatchGame& game, Side first_side) {
  std::string moves;
  for (const Move move : game.moves) moves += (moves.empty() ? "" : " ") + move_text(move);
  LogJson json{{"first_plays", side_name(first_side)},
               {"winner", word_or_null(winner_name(game.outcome.winner))},
               {"reason", word_or_null(reason_name(game.outcome.reason))},
               {"fault", nullptr},
               {"moves_made", {game.spent[0].moves, game.spent[1].moves}},
               {"microseconds", {game.spent[0].microseconds, game.spent[1].microseconds}},
               {"moves", moves}};
  if (game.fault) {
    json["fault"] = {{"kind", fault_name(game.fault->kind)},
                     {"engine", contestant_word(game.fault->contestant)},
                     {"detail", game.fault->detail}};
  }
  return json;
}

MatchGame read_log_game(const LogJson& json) {
  MatchGame game{.outcome = {value_named(json.at("winner"), Winner::Draw, winner_name),
                             value_named(json.at("reason"), Reason::Forfeit, reason_name)}};
  for (WordReader moves(json.at("moves").get_ref<const std::string&>()); !moves.at_end();) {
    game.moves.push_back(or_bad_message(parse_move(moves.next())));
  }
  if (const LogJson& fault = json.at("fault"); !fault.is_null()) {
    game.fault = {value_named(fault.at("kind"), FaultKind::RulesDiffer, fault_name),
                  value_named(fault.at("engine"), 1, contestant_word), fault.at("detail")};
  }
  for (const int index : {0, 1}) {
    game.spent[index] = {json.at("moves_made").at(index), json.at("microseconds").at(index)};
  }
  return game;
}

LogJson score_object(ResultCounts counts, const GameCounts& games) {
  const ScoreEstimate estimate = estimate_score(counts);
  return {{"score", total_count(counts) > 0 ? LogJson(estimate.score) : LogJson()},
          {"interval", {estimate.low, estimate.high}},
          {"wins", games[2]},
          {"draws", games[1]},
          {"losses", games[0]}};
}

void read_log_line(const LogJson& json, MatchLog& log, bool& has_settings) {
  if (json.contains("format")) {
    MatchSettings settings = read_log_settings(json);
    if (log.settings) {
      require_same_match(*log.settings, settings);
    } else {
      log.settings = std::move(settings);
    }
    has_settings = true;
  } else if (!has_settings) {
    throw BadMessage("a match's log begins with its settings");
  } else if (!json.contains("summary")) {
    const LogJson& games = json.at("games");
    MatchPair pair{json.at("pair"), {read_log_game(games.at(0)), read_log_game(games.at(1))}};
    if (log.pairs.emplace(pair.number, pair).second) log.numbers_as_read.push_back(pair.number);
  }
}

}  // namespace

std::string settings_json(const MatchSettings& settings) {
  return log_line(settings_object(settings));
}

std::string pair_json(const MatchPair& pair) {
  LogJson games;
  for (const Side side : kSides) games.push_back(game_object(pair.games[index_of(side)], side));
  return log_line({{"pair", pair.number}, {"games", games}});
}

std::string standings_json(const Standings& standings, const std::optional<Sprt>& sprt) {
  const ScoreEstimate estimate = estimate_score(standings.pairs);
  LogJson json = score_object(standings.pairs, standings.games());
  // An infinite Elo is written as null.
  json["elo"] = json["score"].is_null() ? LogJson() : LogJson(elo_of_score(estimate.score));
  json["elo_interval"] = {elo_of_score(estimate.low), elo_of_score(estimate.high)};
  for (const Side side : kSides) {
    const GameCounts& games = standings.games_by_side[index_of(side)];
    json[fmt::format("as_{}", side_name(side))] = score_object(games, games);
  }
  json["pairs"] = standings.pairs;
  json["pairs_apart"] = standings.pairs_apart;
  for (const int index : {0, 1}) {
    LogJson& engine = json[std::string(contestant_word(index))];
    engine["milliseconds_a_move"] = standings.milliseconds_a_move(index);
    for (std::size_t kind = 0; kind < kFaultNames.size(); ++kind) {
      engine["faults"][std::string(kFaultNames[kind])] = standings.faults[index][kind];
    }
  }
  if (sprt) {
    json["sprt"] = {{"verdict", sprt_verdict_name(sprt->verdict(standings.pairs))},
                    {"llr", sprt->log_likelihood_ratio(standings.pairs)},
                    {"bounds", {sprt->lower_bound(), sprt->upper_bound()}},
                    {"elo", {sprt->elo0, sprt->elo1}}};
  }
  return log_line({{"summary", json}});
}

Result<std::size_t> MatchLog::read(std::string_view text) {
  bool has_settings = false;
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    const std::size_t start = text.size() - rest.size();
    const std::string_view line = records::take_line(rest);
    try {
      const LogJson json = LogJson::parse(line, nullptr, /*allow_exceptions=*/false);
      if (json.is_discarded() && has_settings && start + line.size() == text.size()) return start;
      if (!WordReader(line).at_end()) read_log_line(json, *this, has_settings);
    } catch (const BadMessage& fault) {
      return fail(fmt::format("line {}: {}", number, fault.what()));
    } catch (const LogJson::exception&) {
      return fail(fmt::format("line {} is damaged: {}", number, excerpt(line)));
    }
  }
  return text.size();
}

}  // namespace tafl

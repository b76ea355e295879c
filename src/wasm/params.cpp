#include "wasm/params.hpp"

#include <algorithm>
#include <limits>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/record.hpp"
#include "notation/rules_string.hpp"

namespace tafl::wasm {
namespace {

Result<void> play_written(Game& game, const std::string& text) {
  const auto move = parse_move(text);
  if (!move) return tl::unexpected(move.error());
  if (const auto played = play_recorded(game, *move); !played)
    return fail(refusal_text(game, played.error()));
  return {};
}

}  // namespace

Params Params::at(std::string_view key) const {
  static const Json kMissing;
  const auto found = json_->find(key);
  return Params(found == json_->end() ? kMissing : *found);
}

std::optional<std::string> Params::optional_text(std::string_view key) const {
  const auto* text = at(key).json_->get_ptr<const std::string*>();
  return text != nullptr ? std::optional(*text) : std::nullopt;
}

std::string Params::text(std::string_view key) const {
  return optional_text(key).value_or("");
}

std::vector<Params> Params::list(std::string_view key) const {
  const auto* items = at(key).json_->get_ptr<const Json::array_t*>();
  return items != nullptr ? std::vector<Params>(items->begin(), items->end())
                          : std::vector<Params>{};
}

std::vector<std::string> Params::texts(std::string_view key) const {
  std::vector<std::string> texts;
  for (const Params item : list(key)) {
    if (const auto* text = item.json_->get_ptr<const std::string*>()) texts.push_back(*text);
  }
  return texts;
}

std::optional<double> Params::number(std::string_view key) const {
  const Json& value = *at(key).json_;
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

std::optional<int> Params::integer(std::string_view key) const {
  constexpr double kLargest = std::numeric_limits<int>::max();
  const auto value = number(key);
  if (!value) return std::nullopt;
  return static_cast<int>(std::clamp(*value, -kLargest, kLargest));
}

bool Params::flag(std::string_view key) const {
  const auto* value = at(key).json_->get_ptr<const bool*>();
  return value != nullptr && *value;
}

std::optional<Side> Params::side(std::string_view key) const {
  for (const Side side : kSides) {
    if (text(key) == side_name(side)) return side;
  }
  return std::nullopt;
}

Outcome Params::ending() const {
  Outcome outcome;
  for (const Winner winner : {Winner::Attackers, Winner::Defenders, Winner::Draw}) {
    if (at("ending").text("winner") == winner_name(winner)) outcome.winner = winner;
  }
  for (const Reason reason :
       {Reason::Resignation, Reason::Agreement, Reason::Timeout, Reason::Forfeit}) {
    if (at("ending").text("reason") == reason_name(reason)) outcome.reason = reason;
  }
  return outcome;
}

Result<Game> Params::game() const {
  auto game = parse_rules_string(saved_rules_string(text("rules"))).and_then(Game::start);
  if (!game) return game;
  for (const std::string& move : texts("moves")) {
    if (const auto played = play_written(*game, move); !played) {
      return fail("Move " + std::to_string(game->ply() + 1) + ": " + played.error().message);
    }
  }
  game->end(ending());
  return game;
}

}  // namespace tafl::wasm

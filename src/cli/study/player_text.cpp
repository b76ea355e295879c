#include "cli/study/player_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/english.hpp"
#include "notation/move_text.hpp"
#include "variants/presets.hpp"
#include "words/catalogue.hpp"
#include "words/user_text.hpp"

namespace tafl::cli {
namespace {

constexpr int kBarColumns = 20;

std::string share_text(const PlayerScore& score) {
  return score.share() ? percent(*score.share()) : "-";
}

std::string summary_of(const PlayerReport& report, std::string_view name) {
  std::string parts;
  for (const Side side : kSides) {
    const PlayerScore& score = report.by_side[index_of(side)];
    if (score.games() == 0) continue;
    parts += fmt::format("{} {} in {} with the {}", parts.empty() ? " scores" : ", and",
                         share_text(score), counted(score.games(), "game"), side_name(side));
  }
  return printable(name) + (parts.empty() ? " has finished no game" : parts) + ".\n";
}

std::string sides_text(const PlayerReport& report) {
  std::string text = "\n           games   wins  draws  losses  score  unfinished\n";
  for (const Side side : kSides) {
    const PlayerScore& score = report.by_side[index_of(side)];
    text += fmt::format("{}  {:>5}  {:>5}  {:>5}  {:>6}  {:>5}  {:>10}\n", side_name(side),
                        score.games(), score.wins, score.draws, score.losses, share_text(score),
                        score.unfinished);
  }
  return text;
}

std::string trend_text(const PlayerReport& report) {
  if (report.trend.size() < 2) return "";
  std::string text = "\nThe trend, from the earliest games:\n";
  for (const auto& [first_day, last_day, score] : report.trend) {
    const auto filled =
        static_cast<std::size_t>(std::lround(score.share().value_or(0) * kBarColumns));
    const std::string days =
        last_day.empty() ? ""
                         : fmt::format(", {} to {}", first_day.empty() ? "?" : first_day, last_day);
    text += fmt::format("  {:.<{}} {:>4} in {}{}\n", std::string(filled, '#'), kBarColumns,
                        share_text(score), counted(score.games(), "game"), days);
  }
  return text;
}

std::string openings_text(const PlayerReport& report) {
  if (report.openings.empty()) return "";
  std::string text = "\nFirst moves, each with its mirror images:\n";
  for (const auto& [rules, side, move, score] : report.openings) {
    text += fmt::format("  {}  {:<7}  {:>10}  {:>4}  {}\n", side_name(side), move_text(move),
                        counted(score.games() + score.unfinished, "game"), share_text(score),
                        printable(rules_label(rules->set())));
  }
  return text;
}

std::string errors_text(const PlayerReport& report) {
  if (report.reviewed == 0) return "\nNo game was reviewed.";
  const std::string games = counted(report.reviewed, "reviewed game");
  if (report.weaknesses.empty()) return "\nNo mistake or blunder in " + games + ".";
  std::string text = "\nMistakes and blunders in " + games + ":\n  attackers  defenders";
  for (const auto& [topic, by_side] : report.weaknesses) {
    std::string choice(topic ? topic_name(*topic) : "");
    std::ranges::replace(choice, '-', '_');
    text += fmt::format("\n  {:>9}  {:>9}  {}", by_side[0], by_side[1],
                        english(words::review::topic(std::string_view(choice))));
  }
  return text;
}

}  // namespace

std::string player_text(const PlayerReport& report, std::string_view name) {
  return summary_of(report, name) + sides_text(report) + trend_text(report) +
         openings_text(report) + errors_text(report);
}

}  // namespace tafl::cli

#include "lab/match/pair_runner.hpp"

#include <fmt/core.h>

#include <limits>

#include "engine/built_in_nets.hpp"
#include "engine/protocols/bologna_messages.hpp"
#include "engine/protocols/following.hpp"
#include "engine/protocols/words.hpp"
#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "search/varied_opening.hpp"

namespace tafl {
namespace {

constexpr std::size_t kOpeningTableMegabytes = 1;

std::unique_ptr<EnginePlayer> make_player(const MatchSettings& settings, int index) {
  constexpr std::array kMakers{uci_player, otep_player, bologna_player};
  const MatchEngine& contestant = settings.contestants[index];
  return kMakers[static_cast<std::size_t>(contestant.protocol)](settings, contestant);
}

/// A clock is strict. Any other limit is the engine's to keep, and only a hang is punished.
std::int64_t allowed_milliseconds(const MatchSettings& settings, const ThinkingLimit& limit,
                                  Millis left) {
  constexpr std::int64_t kGraceForMoveTime = 5'000;
  constexpr std::int64_t kGraceWithoutTime = 60'000;
  const std::optional<std::int64_t>& grace = settings.grace_milliseconds;
  switch (limit.kind) {
    case ThinkingLimit::Kind::Clock: return left.count() + grace.value_or(0);
    case ThinkingLimit::Kind::MoveTime: return limit.amount + grace.value_or(kGraceForMoveTime);
    default: return grace.value_or(kGraceWithoutTime);
  }
}

/// An engine on a clock is told of two, so an opponent who has none is shown with the same.
GameClock starting_clock(const MatchSettings& settings, Side first_side) {
  GameClock clock;
  for (const Side side : kSides) {
    int contestant = side == first_side ? 0 : 1;
    if (settings.contestants[contestant].limit.kind != ThinkingLimit::Kind::Clock) contestant ^= 1;
    const ThinkingLimit& limit = settings.contestants[contestant].limit;
    clock.faces[index_of(side)] = {{Millis(limit.amount), Millis(limit.increment_milliseconds)}};
  }
  return clock;
}

/// Whether the move could be legal with one capture more or less, or another repetition rule.
bool hints_at_other_rules(const Game& game, Move move) {
  const Refusal refusal = game.refusal(move).value();
  using enum Refusal::Kind;
  if (refusal.kind == Blocked || refusal.kind == Occupied || refusal.kind == MustVary) return true;
  return std::ranges::any_of(game.moves(), [&](const PlayedMove& played) {
    const std::vector<Square> fallen = played.captured_soldiers();
    return played.mover() != game.turn() && std::ranges::count(fallen, move.from) > 0;
  });
}

}  // namespace

Result<void> check_match_settings(const MatchSettings& settings) {
  for (const MatchEngine& contestant : settings.contestants) {
    const auto refuse = [&](std::string_view why) {
      return fail(fmt::format("{}: {}", contestant.name, why));
    };
    if (contestant.protocol == EngineProtocol::Uci) continue;
    if (!contestant.options.empty()) return refuse("only a UCI engine takes options");
    if (!contestant.limit.is_time()) return refuse("only a UCI engine takes nodes or a depth");
    if (contestant.protocol != EngineProtocol::Bologna) continue;
    if (contestant.limit.kind == ThinkingLimit::Kind::Clock) {
      return refuse("the Bologna protocol has a time for each move, and no clock");
    }
    if (auto fits = check_fits_bologna(settings.rules); !fits) return fits;
  }
  return {};
}

PairRunner::PairRunner(const MatchSettings& settings)
    : settings_(settings),
      start_(Game::start(settings.rules).value()),
      opening_searcher_(built_in_nets(), kOpeningTableMegabytes) {}

template <typename Action>
void PairRunner::deal_with(int contestant, FaultKind if_late, Action action) {
  const auto fault = [&](FaultKind kind, const std::exception& cause) {
    players_[contestant].reset();
    return EngineFault{kind, contestant, printable(cause.what())};
  };
  try {
    if (!players_[contestant]) players_[contestant] = make_player(settings_, contestant);
    action(*players_[contestant]);
  } catch (const ChannelClosed& cause) {
    throw fault(FaultKind::Crash, cause);
  } catch (const DeadlinePassed& cause) {
    throw fault(if_late, cause);
  } catch (const BadMessage& cause) {
    throw fault(FaultKind::IllegalMove, cause);
  } catch (const RulesDiffer& cause) {
    throw fault(FaultKind::RulesDiffer, cause);
  }
}

MatchPair PairRunner::play_pair(std::int64_t number) {
  Random random = Random::for_part(settings_.seed, number);
  opening_searcher_.forget();
  Game opening = level_opening(start_, settings_.opening_plies, random, opening_searcher_);
  // A position in the middle of a berserk run cannot be written down for an engine.
  while (opening.position().in_run()) opening.undo();
  for (int& seed : engine_seeds_) seed = 1 + random.below(std::numeric_limits<int>::max());
  return {number, {play_game(opening, Side::Attackers), play_game(opening, Side::Defenders)}};
}

void PairRunner::play_move(Game& game, int mover, GameClock& clock, ThinkingSpent& spent) {
  const ThinkingLimit& limit = settings_.contestants[mover].limit;
  const bool has_clock = limit.kind == ThinkingLimit::Kind::Clock;
  refused_move_.reset();
  deal_with(mover, has_clock ? FaultKind::OutOfTime : FaultKind::Hang, [&](EnginePlayer& player) {
    const auto began = std::chrono::steady_clock::now();
    const Deadline deadline =
        deadline_in(allowed_milliseconds(settings_, limit, clock.of(game.turn()).left));
    const Move move = player.choose(game, clock, deadline);
    const auto used = std::chrono::steady_clock::now() - began;
    ++spent.moves;
    spent.microseconds += std::chrono::round<std::chrono::microseconds>(used).count();
    if (has_clock) clock.charge(game, std::chrono::round<Millis>(used));
    if (const auto played = has_clock ? clock.play(game, move) : game.play(move); !played) {
      refused_move_ = move;
      throw BadMessage(fmt::format("{}: {}", move_text(move), refusal_text(game, played.error())));
    }
  });
}

MatchGame PairRunner::play_game(const Game& opening, Side first_side) {
  const std::array sides{first_side, opponent(first_side)};
  GameClock clock = starting_clock(settings_, first_side);
  Game game = opening;
  MatchGame result;
  const auto tell_both = [&](auto action) {
    for (const int index : {0, 1}) {
      deal_with(index, FaultKind::Hang, [&](EnginePlayer& player) { action(player, index); });
    }
  };
  try {
    refused_move_.reset();
    tell_both([&](EnginePlayer& player, int index) {
      player.begin_game(game, sides[index], engine_seeds_[index]);
    });
    while (!game.is_over()) {
      tell_both([&](EnginePlayer& player, int) { player.observe(game); });
      const int mover = game.turn() == first_side ? 0 : 1;
      play_move(game, mover, clock, result.spent[mover]);
    }
  } catch (const EngineFault& fault) {
    result.fault = fault;
    const Side side = sides[fault.contestant];
    if (rules_explain(fault, game, side)) result.fault->kind = FaultKind::RulesDiffer;
    if (result.fault->kind != FaultKind::RulesDiffer) {
      const bool is_timeout = fault.kind == FaultKind::OutOfTime;
      game.end({win_for(opponent(side)), is_timeout ? Reason::Timeout : Reason::Forfeit});
    }
    // The other engine is in the middle of a game, which not every protocol can call off.
    players_ = {};
  }

  result.outcome = game.outcome();
  for (const PlayedMove& played : game.moves()) result.moves.push_back(played.move);
  for (int index = 0; index < 2 && !result.fault; ++index) {
    try {
      deal_with(index, FaultKind::Hang, [&](EnginePlayer& player) { player.end_game(game); });
    } catch (const EngineFault& fault) {
      // An engine may do as it likes once the game is over, except dispute the result.
      if (fault.kind != FaultKind::RulesDiffer) continue;
      result.fault = fault;
      result.outcome = {};
    }
  }
  return result;
}

// An engine that follows the moves by other rules ends up with another board, and then plays an
// impossible move or dies of one of ours. Such an engine is sound when it is given our board with
// no moves, and fails again when it is given the moves.
bool PairRunner::rules_explain(const EngineFault& fault, const Game& game, Side side) {
  if (fault.kind != FaultKind::Crash && fault.kind != FaultKind::IllegalMove) return false;
  if (game.position().in_run()) return false;
  const bool is_suspect = refused_move_ && hints_at_other_rules(game, *refused_move_);
  const bool has_captures = std::ranges::any_of(
      game.moves(), [](const PlayedMove& played) { return !played.effect.captures.empty(); });
  if (!is_suspect && !has_captures) return false;
  const auto copes_with = [&](Game trial) {
    GameClock clock = starting_clock(settings_, fault.contestant == 0 ? side : opponent(side));
    ThinkingSpent spent;
    players_[fault.contestant].reset();
    try {
      deal_with(fault.contestant, FaultKind::Hang, [&](EnginePlayer& player) {
        player.begin_game(trial, side, engine_seeds_[fault.contestant]);
        player.observe(trial);
      });
      if (trial.turn() == side) play_move(trial, fault.contestant, clock, spent);
      return true;
    } catch (const EngineFault&) {
      return false;
    }
  };
  return (is_suspect || !copes_with(game)) &&
         copes_with(restarted_from(game, game.position().setup()));
}

}  // namespace tafl

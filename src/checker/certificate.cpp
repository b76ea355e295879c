#include "checker/certificate.hpp"

#include "rules/endings.hpp"

namespace tafl {
namespace {

constexpr std::string_view kPassWord = "pass";

std::optional<Move> read_move(std::string_view text, int size) {
  if (text == kPassWord) return Move::pass();
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<Square> from = parse_square(text.substr(0, dash));
  const std::optional<Square> to = parse_square(text.substr(dash + 1));
  if (!from || !to || !from->on_board(size) || !to->on_board(size)) return std::nullopt;
  return Move{*from, *to};
}

/// Removes the first word from `text`.
std::string_view take_word(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

std::vector<Claim> claims_for(Winner result, const RuleSet& rules) {
  using enum Claim::Goal;
  const Winner endless = rules.repetition.winner_of_endless_play();
  if (rules.move_limit != kNoMoveLimit || result == Winner::None) return {};
  if (result == Winner::Draw) {
    if (endless != Winner::Draw) return {};
    return {{Side::Attackers, Hold}, {Side::Defenders, Hold}};
  }
  // This rule can bar a move to a position that is new.
  if (rules.repetition.rule == RepetitionRule::DefendersVary && result == Winner::Defenders)
    return {};
  return {{result == Winner::Attackers ? Side::Attackers : Side::Defenders,
           result == endless ? Hold : Win}};
}

Result<void> check_start_of_proof(const Rules& rules) {
  const Position start(rules);
  if (!has_move(start)) return fail("the game is over before it begins");
  // A start is not judged, so this is the one ending that could also be a repetition.
  if (rules.set().repetition.bars_moves() && judge_board(start, opponent(start.turn())).is_over())
    return fail(
        "the start already shows an ending, and the repetition rule may bar the way back to it");
  return {};
}

CertificateChecker::CertificateChecker(std::shared_ptr<const Rules> rules, Winner result)
    : rules_(std::move(rules)), result_(result), symmetries_(symmetries_of(rules_->set())) {}

std::string CertificateChecker::line_of(const Position& position, Move move) {
  std::string line =
      side_name(position.turn()).front() + (" " + position_text(position.setup()) + " ");
  line +=
      move.is_pass() ? std::string(kPassWord) : square_name(move.from) + "-" + square_name(move.to);
  return position.in_run() ? line + " " + square_name(position.runner()) : line;
}

Result<void> CertificateChecker::read_line(std::string_view line) {
  const std::string_view side = take_word(line);
  if (side.empty()) return {};
  if (side != "a" && side != "d") return fail("it must begin with a or d, for the side to move");
  const Result<Setup> setup =
      parse_position(take_word(line), side == "a" ? Side::Attackers : Side::Defenders);
  if (!setup) return tl::unexpected(setup.error());
  if (setup->size != rules_->size()) return fail("its board is not that of the rules");
  const std::optional<Move> move = read_move(take_word(line), setup->size);
  if (!move) return fail("the position must be followed by a move, such as d1-d3");
  const std::string_view last = take_word(line);
  const std::optional<Square> runner = last.empty() ? Move::kNowhere : parse_square(last);
  if (!runner || (!last.empty() && !runner->on_board(setup->size)) || !take_word(line).empty())
    return fail("nothing may follow the move but the square of a berserk runner");

  Picture picture = Picture::of(*setup, *runner, symmetries_);
  moves_.try_emplace(std::move(picture.letters), picture.symmetry(*move));
  return {};
}

Result<std::uint64_t> CertificateChecker::check(
    const std::function<void(std::uint64_t)>& on_step) const {
  const std::vector<Claim> claims = claims_for(result_, rules_->set());
  if (claims.empty()) return fail("no strategy can show that result under these rules");
  if (const auto start = check_start_of_proof(*rules_); !start)
    return tl::unexpected(start.error());

  std::uint64_t used = 0;
  const auto strategy = [&](const Position&, const Picture& picture) -> std::optional<Move> {
    on_step(++used);
    const auto found = moves_.find(picture.letters);
    if (found == moves_.end()) return std::nullopt;
    return picture.symmetry.inverse()(found->second);
  };
  for (const Claim claim : claims) {
    if (auto walked = StrategyWalk(*rules_, claim, strategy).follow(Position(*rules_)); !walked)
      return tl::unexpected(walked.error());
  }
  return used;
}

}  // namespace tafl

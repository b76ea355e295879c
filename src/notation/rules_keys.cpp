#include "notation/rules_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "rules/switches.hpp"
#include "rules/whole_number.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

/// By ZoneKind.
constexpr std::array<std::string_view, kZoneKinds.size()> kZoneKeys{"cor", "cen", "afor", "dfor"};
constexpr int kUnlimitedSpeed = -1;
/// Characters that would end a name, its key or the tag of a game file around it.
constexpr std::string_view kEscapedInNames = "_:%[]|\\\"";

template <typename Value>
using Letters = std::vector<std::pair<std::string_view, Value>>;

/// The items of a list, which may end with a comma.
std::vector<std::string_view> comma_items(std::string_view text) {
  std::vector<std::string_view> items;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(','), text.size());
    if (end > 0) items.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return items;
}

Result<int> read_key_number(std::string_view text, int base = 10) {
  if (const auto number = parse_whole_number<int>(text, base)) return *number;
  return fail(words::key::needs_number());
}

template <typename Value>
std::string_view letter_of(const Letters<Value>& letters, Value value) {
  return std::ranges::find(letters, value, &Letters<Value>::value_type::second)->first;
}

template <typename Value>
Result<Value> value_of(const Letters<Value>& letters, std::string_view text) {
  std::vector<std::string_view> known;
  for (const auto& [letter, value] : letters) {
    if (letter == text) return value;
    if (std::ranges::find(known, letter) == known.end()) known.push_back(letter);
  }
  return fail(words::key::needs_choice(list_of(known, PhraseList::Joint::Commas)));
}

/// A key for the field that `field(rules)` refers to.
template <typename Field, typename Write, typename Read>
RulesStringKey field_key(std::string name, Field field, const Write& write, const Read& read) {
  return {std::move(name), [=](const RuleSet& rules) { return std::string(write(field(rules))); },
          [=](std::string_view text, RuleSet& rules) {
            return read(text).map([&](const auto& value) { field(rules) = value; });
          }};
}

/// Where a letter or a value is listed twice, the first entry counts.
template <typename Value, typename Field>
RulesStringKey letter_key(std::string name, Field field, const Letters<Value>& letters) {
  return field_key(
      std::move(name), field, [=](Value value) { return letter_of(letters, value); },
      [=](std::string_view text) { return value_of(letters, text); });
}

template <typename Field>
RulesStringKey yes_no_key(std::string name, Field field) {
  return letter_key<bool>(std::move(name), field, {{"y", true}, {"n", false}});
}

template <typename Field>
RulesStringKey number_key(std::string name, Field field) {
  return field_key(
      std::move(name), field, [](int number) { return std::to_string(number); },
      [](std::string_view text) { return read_key_number(text); });
}

std::string write_key_name(std::string_view name) {
  std::string text;
  for (const char letter : name) {
    if (kEscapedInNames.find(letter) != std::string_view::npos) {
      text += fmt::format("%{:02X}", static_cast<int>(letter));
    } else {
      text += letter == ' ' ? '_' : letter;
    }
  }
  return text;
}

Result<std::string> read_key_name(std::string_view text) {
  constexpr int kHexadecimal = 16;
  std::string name;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool escape = text[i] == '%' && i + 2 < text.size();
    const int code = escape ? read_key_number(text.substr(i + 1, 2), kHexadecimal).value_or(0) : 0;
    if (kEscapedInNames.find(static_cast<char>(code)) != std::string_view::npos) {
      name += static_cast<char>(code);
      i += 2;
    } else {
      name += text[i] == '_' ? ' ' : text[i];
    }
  }
  return name;
}

std::string write_key_squares(const SquareSet& squares) {
  std::string text;
  for (const Square square : squares.squares()) text += square_name(square) + ",";
  return text;
}

Result<SquareSet> read_key_squares(std::string_view text) {
  SquareSet squares;
  for (const std::string_view item : comma_items(text)) {
    const auto square = parse_square(item);
    if (!square) return fail(words::key::needs_squares("a1,b2,"));
    squares.insert(*square);
  }
  return squares;
}

std::string write_key_pieces(PieceSet pieces) {
  std::string text;
  for (const Piece piece : kPieces) {
    if (pieces.contains(piece)) text += piece_letter(piece);
  }
  return text;
}

Result<PieceSet> read_key_pieces(std::string_view text) {
  PieceSet pieces;
  for (const char letter : text) {
    const auto piece = parse_piece(letter);
    if (!piece) return fail(words::key::needs_pieces(write_key_pieces(PieceSet::all())));
    pieces.insert(*piece);
  }
  return pieces;
}

/// Never the form with one number a side, which OpenTafl reads as no limit.
std::string write_key_speeds(const PieceMap<int>& limits) {
  std::vector<int> speeds;
  speeds.reserve(kPieces.size());
  for (const Piece piece : kPieces) {
    speeds.push_back(limits[piece] == kNoSpeedLimit ? kUnlimitedSpeed : limits[piece]);
  }
  if (std::ranges::count(speeds, speeds[0]) == std::ssize(speeds)) return std::to_string(speeds[0]);
  return fmt::format("{},", fmt::join(speeds, ","));
}

Result<PieceMap<int>> read_key_speeds(std::string_view text) {
  const std::vector<std::string_view> items = comma_items(text);
  const std::size_t count = items.size();
  // Lists of 8 and 10 date from before OpenTafl had mercenaries and guards.
  if (count > 2 && count != 8 && count != 10 && count != kPieces.size()) {
    return fail(words::key::needs_speeds(write_key_pieces(PieceSet::all())));
  }
  PieceMap<int> limits;
  for (const Piece piece : kPieces) {
    const std::size_t kind = count > 2 ? static_cast<std::size_t>(kind_of(piece)) - 1 : 0;
    if (count == 0 || (count > 2 && kind >= count / 2)) continue;
    const auto speed = read_key_number(items[index_of(side_of(piece)) * (count / 2) + kind]);
    if (!speed || (*speed < 1 && *speed != kUnlimitedSpeed)) {
      return fail(words::key::needs_speed());
    }
    limits[piece] = *speed == kUnlimitedSpeed ? kNoSpeedLimit : *speed;
  }
  return limits;
}

Letters<Hop> hop_letters() {
  return {{"n", Hop::Never}, {"r", Hop::Restricted}, {"j", Hop::Free}, {"c", Hop::Capturing}};
}

/// OpenTafl gives a kind of piece the same hop on both sides.
RulesStringKey kind_hop_key(std::string name, PieceKind kind) {
  const Piece defender = make_piece(Side::Defenders, kind);
  const Piece attacker = kind == PieceKind::King ? defender : make_piece(Side::Attackers, kind);
  return {std::move(name),
          [=](const RuleSet& rules) {
            return std::string(letter_of(hop_letters(), rules.hop[defender]));
          },
          [=](std::string_view text, RuleSet& rules) {
            return value_of(hop_letters(), text).map([&](Hop hop) {
              rules.hop[attacker] = rules.hop[defender] = hop;
            });
          }};
}

std::string write_key_hops(const PieceMap<Hop>& hops) {
  std::string text;
  for (const Piece piece : kPieces) text += letter_of(hop_letters(), hops[piece]);
  return text;
}

Result<PieceMap<Hop>> read_key_hops(std::string_view text) {
  if (text.size() != kPieces.size()) {
    return fail(words::key::needs_letters(write_key_pieces(PieceSet::all())));
  }
  PieceMap<Hop> hops;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto hop = value_of(hop_letters(), text.substr(i, 1));
    if (!hop) return tl::unexpected(hop.error());
    hops[kPieces[i]] = *hop;
  }
  return hops;
}

RulesStringKey king_armed_key() {
  using Arms = std::pair<bool, bool>;  // Hammer, anvil.
  const Letters<Arms> letters{
      {"y", {true, true}}, {"h", {true, false}}, {"a", {false, true}}, {"n", {false, false}}};
  return {"ka",
          [=](const RuleSet& rules) {
            return std::string(letter_of(letters, Arms{rules.king.is_hammer, rules.king.is_anvil}));
          },
          [=](std::string_view text, RuleSet& rules) {
            return value_of(letters, text).map([&](Arms arms) {
              std::tie(rules.king.is_hammer, rules.king.is_anvil) = arms;
            });
          }};
}

std::string zone_key_name(ZoneKind kind, std::string_view prefix, std::string_view suffix) {
  return fmt::format("{}{}{}", prefix, kZoneKeys[static_cast<std::size_t>(kind)], suffix);
}

RulesStringKey zone_pieces_key(std::string name, ZoneKind kind, PieceSet Zone::* member) {
  return field_key(
      std::move(name), [=](auto& rules) -> auto& { return rules.zone(kind).*member; },
      write_key_pieces, read_key_pieces);
}

void add_zone_keys(ZoneKind kind, std::vector<RulesStringKey>& keys) {
  const auto name = [&](std::string_view suffix) { return zone_key_name(kind, "", suffix); };
  keys.push_back({name(""),
                  [=](const RuleSet& rules) { return write_key_squares(rules.zone(kind).squares); },
                  [=](std::string_view text, RuleSet& rules) -> Result<void> {
                    if (text == "default") return {};
                    return read_key_squares(text).map(
                        [&](const SquareSet& squares) { rules.zone(kind).squares = squares; });
                  }});
  keys.push_back(zone_pieces_key(name("p"), kind, &Zone::may_cross));
  keys.push_back(zone_pieces_key(name("s"), kind, &Zone::may_stop));
  keys.push_back(zone_pieces_key(name("h"), kind, &Zone::hostile_occupied));
  if (kind == ZoneKind::Throne) {
    keys.push_back(zone_pieces_key(name("he"), kind, &Zone::hostile_empty));
  } else {
    // Only for the throne does OpenTafl tell an empty square from an occupied one.
    keys.back().read = [=](std::string_view text, RuleSet& rules) {
      return read_key_pieces(text).map([&](PieceSet pieces) {
        rules.zone(kind).hostile_occupied = rules.zone(kind).hostile_empty = pieces;
      });
    };
  }
  keys.push_back(zone_pieces_key(name("re"), kind, &Zone::may_enter));
}

// A lambda that refers to one field of a rule set, whether that is const or not.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a lambda needs none.
#define TAFL_FIELD(field) [](auto& rules) -> auto& { return rules.field; }

/// The key, which then also calls `follow_up` on the rules that it has read.
template <typename FollowUp>
RulesStringKey followed_by(RulesStringKey key, FollowUp follow_up) {
  key.read = [read = std::move(key.read), follow_up](std::string_view text, RuleSet& rules) {
    return read(text, rules).map([&] { follow_up(rules); });
  };
  return key;
}

/// OpenTafl passes the turn unless the runner can capture, even where the king could escape.
RulesStringKey opentafl_berserk_key() {
  using enum Berserk;
  return followed_by(
      letter_key<Berserk>("ber", TAFL_FIELD(berserk),
                          {{"n", Off}, {"c", MustCapture}, {"m", MustMove}, {"c", MayCapture}}),
      [](RuleSet& rules) { rules.escape_prolongs_run = rules.berserk != MustCapture; });
}

/// Only we write this key, so a string that has it means the `berserk` preset's way of playing.
RulesStringKey own_berserk_key() {
  using enum Berserk;
  return followed_by(
      letter_key<Berserk>("xber", TAFL_FIELD(berserk),
                          {{"n", Off}, {"o", MayCapture}, {"c", MustCapture}, {"m", MustMove}}),
      [](RuleSet& rules) {
        rules.escape_prolongs_run = true;
        rules.officer_capture = OfficerCapture::Anywhere;
      });
}

void add_opentafl_keys(std::vector<RulesStringKey>& keys) {
  using enum RepetitionRule;
  using enum KingStrength;
  keys = {
      field_key("name", TAFL_FIELD(name), write_key_name, read_key_name),
      letter_key<Escape>("esc", TAFL_FIELD(escape), {{"c", Escape::Corner}, {"e", Escape::Edge}}),
      yes_no_key("surf", TAFL_FIELD(encirclement)),
      letter_key<Side>("atkf", TAFL_FIELD(start.turn),
                       {{"y", Side::Attackers}, {"n", Side::Defenders}}),
      // As OpenTafl scores "w" and "l". Its specification has them the other way round.
      letter_key<RepetitionRule>("tfr", TAFL_FIELD(repetition.rule),
                                 {{"i", Ignore},
                                  {"d", Draw},
                                  {"w", MoverLoses},
                                  {"l", MoverWins},
                                  {"w", Vary},
                                  {"w", DefendersLose},
                                  {"w", DefendersVary}}),
      king_armed_key(),
      letter_key<KingStrength>("ks", TAFL_FIELD(king.strength),
                               {{"s", Strong},
                                {"m", Middleweight},
                                {"c", GuardedByThrone},
                                {"w", Weak},
                                {"y", Strong},
                                {"n", Weak},
                                {"c", SparedByThrone}}),
      kind_hop_key("kj", PieceKind::King),
      kind_hop_key("nj", PieceKind::Knight),
      kind_hop_key("cj", PieceKind::Commander),
      kind_hop_key("mj", PieceKind::Mercenary),
      kind_hop_key("gj", PieceKind::Guard),
      field_key("spd", TAFL_FIELD(speed_limit), write_key_speeds, read_key_speeds),
  };
  for (const ZoneKind kind : kZoneKinds) add_zone_keys(kind, keys);
  keys.insert(keys.end(),
              {letter_key<Shieldwall>("sw", TAFL_FIELD(shieldwall),
                                      {{"n", Shieldwall::Off},
                                       {"w", Shieldwall::BetweenPieces},
                                       {"s", Shieldwall::AlsoAgainstCorners}}),
               yes_no_key("swf", TAFL_FIELD(shieldwall_needs_flank)),
               yes_no_key("efe", TAFL_FIELD(exit_fort)),
               yes_no_key("linc", TAFL_FIELD(linnaean_capture)), opentafl_berserk_key()});
}

void add_extension_keys(std::vector<RulesStringKey>& keys) {
  using enum RepetitionRule;
  using enum KingStrength;
  keys.insert(
      keys.end(),
      {letter_key<RepetitionRule>("xtfr", TAFL_FIELD(repetition.rule),
                                  {{"i", Ignore},
                                   {"d", Draw},
                                   {"w", MoverLoses},
                                   {"l", MoverWins},
                                   {"v", Vary},
                                   {"a", DefendersLose},
                                   {"b", DefendersVary}}),
       number_key("xocc", TAFL_FIELD(repetition.occurrence)),
       yes_no_key("xocs", TAFL_FIELD(repetition.counts_start)),
       number_key("xlim", TAFL_FIELD(move_limit)),
       letter_key<KingStrength>("xks", TAFL_FIELD(king.strength),
                                {{"s", Strong},
                                 {"m", Middleweight},
                                 {"c", GuardedByThrone},
                                 {"t", SparedByThrone},
                                 {"w", Weak}}),
       own_berserk_key(), yes_no_key("xrun", TAFL_FIELD(escape_prolongs_run)),
       letter_key<OfficerCapture>(
           "xoff", TAFL_FIELD(officer_capture),
           {{"a", OfficerCapture::Anywhere}, {"t", OfficerCapture::AwayFromThrone}}),
       yes_no_key("xnoesc", TAFL_FIELD(no_escape)),
       field_key("xhop", TAFL_FIELD(hop), write_key_hops, read_key_hops),
       field_key("xsafe", TAFL_FIELD(harmless_to_attackers), write_key_squares, read_key_squares)});
  for (const ZoneKind kind : kZoneKinds) {
    if (kind != ZoneKind::Throne) {
      keys.push_back(zone_pieces_key(zone_key_name(kind, "x", "he"), kind, &Zone::hostile_empty));
    }
    keys.push_back(yes_no_key(zone_key_name(kind, "x", "sep"), [=](auto& rules) -> auto& {
      return rules.zone(kind).parts_are_separate;
    }));
  }
}

#undef TAFL_FIELD

}  // namespace

std::span<const RulesStringKey> rules_keys() {
  static const std::vector<RulesStringKey> kKeys = [] {
    std::vector<RulesStringKey> keys;
    add_opentafl_keys(keys);
    add_extension_keys(keys);
    return keys;
  }();
  return kKeys;
}

RuleSet rules_string_defaults(const Setup& start) {
  constexpr std::array kSwitches{Switch::HostileSquares, Switch::Encirclement,
                                 Switch::RepetitionDraw};
  RuleSet rules = *apply_switches(classic_rules(), kSwitches);
  rules.name.clear();
  rules.set_start(start);
  rules.start.turn = Side::Attackers;
  if (has_attacking_officers(start)) rules.officer_capture = OfficerCapture::AwayFromThrone;
  return rules;
}

}  // namespace tafl

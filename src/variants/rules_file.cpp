#include "variants/rules_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "notation/records/text.hpp"
#include "rules/layouts.hpp"
#include "rules/switches.hpp"
#include "rules/validation.hpp"
#include "variants/table_reader.hpp"

namespace tafl {
namespace {

struct PieceGroup {
  std::string name;
  PieceSet pieces;
};

/// The names that a file has for pieces, the widest first.
std::vector<PieceGroup> piece_groups() {
  constexpr std::array<std::pair<PieceKind, std::string_view>, 5> kKinds{
      {{PieceKind::Soldier, "soldiers"},
       {PieceKind::Commander, "commanders"},
       {PieceKind::Knight, "knights"},
       {PieceKind::Mercenary, "mercenaries"},
       {PieceKind::Guard, "guards"}}};
  std::vector<PieceGroup> groups{{"everyone", PieceSet::all()},
                                 {"attackers", PieceSet::of(Side::Attackers)},
                                 {"defenders", PieceSet::of(Side::Defenders)},
                                 {"king", {Piece::King}}};
  for (const auto& [kind, name] : kKinds) {
    groups.push_back({std::string(name), PieceSet::of(kind)});
    groups.push_back({fmt::format("attacking_{}", name), {make_piece(Side::Attackers, kind)}});
    groups.push_back({fmt::format("defending_{}", name), {make_piece(Side::Defenders, kind)}});
  }
  return groups;
}

std::vector<std::string_view> names_of(const std::vector<PieceGroup>& groups) {
  std::vector<std::string_view> names;
  names.reserve(groups.size());
  for (const PieceGroup& group : groups) names.emplace_back(group.name);
  return names;
}

void read_pieces(const TomlValue* list, PieceSet& target) {
  if (list == nullptr) return;
  const std::vector<PieceGroup> groups = piece_groups();
  target = {};
  for (const TomlValue& item : items_of(*list)) {
    target = target | groups[index_among(item, "group of pieces", names_of(groups))].pieces;
  }
}

void read_squares(const TomlValue* list, int size, SquareSet& target) {
  if (list == nullptr) return;
  target = {};
  for (const TomlValue& item : items_of(*list)) {
    const auto square = parse_square(text_of(item));
    if (!square || !square->on_board(size)) {
      throw RulesFileError(
          item, fmt::format("'{0}' is no square of the {1}x{1} board", excerpt(item.text), size));
    }
    target.insert(*square);
  }
}

/// Reads a table with a key for each group of pieces, where a narrow group overrides a wide one.
template <typename Value, typename Read>
void read_by_piece(const TomlValue* table, PieceMap<Value>& target, Read read) {
  const std::vector<PieceGroup> groups = piece_groups();
  const TableReader reader(table, names_of(groups));
  for (const PieceGroup& group : groups) {
    for (const Piece piece : kPieces) {
      if (group.pieces.contains(piece)) read(reader, group.name, target[piece]);
    }
  }
}

/// A diagram shows the board as the players see it, with rank 1 at the bottom.
Setup read_diagram(const TomlValue& diagram) {
  std::vector<std::string> ranks(1);
  for (const char letter : text_of(diagram)) {
    if (letter == '\n') {
      ranks.emplace_back();
    } else if (std::string_view(".+#:").find(letter) != std::string_view::npos ||
               parse_piece(letter)) {
      ranks.back() += letter;
    } else if (letter == 'A' || letter == 'D') {
      ranks.back() += piece_letter(letter == 'A' ? Piece::Attacker : Piece::Defender);
    } else if (letter != ' ' && letter != '\t' && letter != '\r') {
      throw RulesFileError(diagram,
                           "a diagram is drawn with . for an empty square, t for an attacker, "
                           "T for a defender and K for the king");
    }
  }
  std::erase(ranks, "");

  Setup setup{.size = static_cast<int>(ranks.size())};
  if (const auto checked = check_board_size(setup.size); !checked) {
    throw RulesFileError(diagram, checked.error().message);
  }
  for (int rank = 0; rank < setup.size; ++rank) {
    const std::string& row = ranks[setup.size - 1 - rank];
    if (row.size() != ranks.size()) {
      throw RulesFileError(diagram, fmt::format("rank {} of the diagram has {} squares, not {}",
                                                rank + 1, row.size(), setup.size));
    }
    for (int file = 0; file < setup.size; ++file) {
      setup.pieces[Square(file, rank)] = parse_piece(row[file]).value_or(Piece::None);
    }
  }
  return setup;
}

void read_start(const TableReader& file, RuleSet& rules) {
  const TomlValue* given = nullptr;
  for (const std::string_view key : {"size", "layout", "position", "diagram"}) {
    const TomlValue* const value = file.find(key);
    if (value != nullptr && given != nullptr) {
      throw RulesFileError(*value, fmt::format("give {} or {}, not both", given->key, key));
    }
    if (value != nullptr) given = value;
  }
  if (given == nullptr) return;

  int size = rules.size();
  file.read("size", size, kMinBoardSize, kMaxBoardSize);
  Setup start = given->key == "diagram"  ? read_diagram(*given)
                : given->key == "size"   ? value_at(*given, default_layout(size))
                : given->key == "layout" ? value_at(*given, named_layout(text_of(*given)))
                                         : value_at(*given, parse_position(text_of(*given)));
  start.turn = rules.start.turn;
  rules.set_start(start);
}

std::vector<Switch> read_switch_list(const TomlValue* list) {
  std::vector<Switch> found;
  if (list == nullptr) return found;
  for (const TomlValue& item : items_of(*list)) {
    const bool numbered = item.type == TomlValue::Type::Number;
    const std::array word{numbered ? std::to_string(item.number) : text_of(item)};
    std::ranges::copy(value_at(item, parse_switches(word)), std::back_inserter(found));
  }
  return found;
}

void read_switches(const TableReader& file, RuleSet& rules) {
  const TomlValue* const with = file.find("with");
  const TomlValue* const without = file.find("without");
  if (with == nullptr && without == nullptr) return;
  rules = value_at(with != nullptr ? *with : *without,
                   apply_switches(rules, read_switch_list(with), read_switch_list(without)));
}

void read_zone(const TomlValue* table, int size, Zone& zone) {
  const TableReader reader(table, {"squares", "stop", "cross", "enter", "hostile", "hostile_empty",
                                   "hostile_occupied", "separate"});
  read_squares(reader.find("squares"), size, zone.squares);
  read_pieces(reader.find("stop"), zone.may_stop);
  read_pieces(reader.find("cross"), zone.may_cross);
  read_pieces(reader.find("enter"), zone.may_enter);
  read_pieces(reader.find("hostile"), zone.hostile_empty);
  read_pieces(reader.find("hostile"), zone.hostile_occupied);
  read_pieces(reader.find("hostile_empty"), zone.hostile_empty);
  read_pieces(reader.find("hostile_occupied"), zone.hostile_occupied);
  reader.read("separate", zone.parts_are_separate);
}

void read_king(const TomlValue* table, KingRules& king) {
  const TableReader reader(table, {"strength", "hammer", "anvil"});
  reader.read("strength", king.strength,
              {{"strong", KingStrength::Strong},
               {"middleweight", KingStrength::Middleweight},
               {"guarded-by-throne", KingStrength::GuardedByThrone},
               {"spared-by-throne", KingStrength::SparedByThrone},
               {"weak", KingStrength::Weak}});
  reader.read("hammer", king.is_hammer);
  reader.read("anvil", king.is_anvil);
}

void read_movement(const TableReader& file, RuleSet& rules) {
  read_by_piece(file.find("speed"), rules.speed_limit,
                [](const TableReader& table, std::string_view key, int& limit) {
                  table.read(key, limit, kNoSpeedLimit, kMaxBoardSize);
                });
  read_by_piece(file.find("hop"), rules.hop,
                [](const TableReader& table, std::string_view key, Hop& hop) {
                  table.read(key, hop,
                             {{"never", Hop::Never},
                              {"restricted", Hop::Restricted},
                              {"free", Hop::Free},
                              {"capturing", Hop::Capturing}});
                });
}

void read_captures(const TomlValue* table, RuleSet& rules) {
  const TableReader reader(table, {"shieldwall", "shieldwall_needs_flank", "linnaean", "berserk",
                                   "escape_prolongs_run", "officers", "harmless_to_attackers"});
  reader.read("shieldwall", rules.shieldwall,
              {{"off", Shieldwall::Off},
               {"between-pieces", Shieldwall::BetweenPieces},
               {"also-against-corners", Shieldwall::AlsoAgainstCorners}});
  reader.read("shieldwall_needs_flank", rules.shieldwall_needs_flank);
  reader.read("linnaean", rules.linnaean_capture);
  reader.read("berserk", rules.berserk,
              {{"off", Berserk::Off},
               {"may-capture", Berserk::MayCapture},
               {"must-capture", Berserk::MustCapture},
               {"must-move", Berserk::MustMove}});
  reader.read("escape_prolongs_run", rules.escape_prolongs_run);
  reader.read("officers", rules.officer_capture,
              {{"anywhere", OfficerCapture::Anywhere},
               {"away-from-throne", OfficerCapture::AwayFromThrone}});
  read_squares(reader.find("harmless_to_attackers"), rules.size(), rules.harmless_to_attackers);
}

void read_endings(const TomlValue* table, RuleSet& rules) {
  const TableReader reader(table,
                           {"escape", "exit_fort", "encirclement", "no_escape", "move_limit"});
  reader.read("escape", rules.escape, {{"corner", Escape::Corner}, {"edge", Escape::Edge}});
  reader.read("exit_fort", rules.exit_fort);
  reader.read("encirclement", rules.encirclement);
  reader.read("no_escape", rules.no_escape);
  reader.read("move_limit", rules.move_limit, kNoMoveLimit, kLargestMoveLimit);
}

void read_repetition(const TomlValue* table, Repetition& repetition) {
  const TableReader reader(table, {"rule", "occurrence", "counts_start"});
  reader.read("rule", repetition.rule,
              {{"ignore", RepetitionRule::Ignore},
               {"draw", RepetitionRule::Draw},
               {"vary", RepetitionRule::Vary},
               {"defenders-vary", RepetitionRule::DefendersVary},
               {"defenders-lose", RepetitionRule::DefendersLose},
               {"mover-loses", RepetitionRule::MoverLoses},
               {"mover-wins", RepetitionRule::MoverWins}});
  reader.read("occurrence", repetition.occurrence, 2, kLatestOccurrence);
  reader.read("counts_start", repetition.counts_start);
}

/// The start comes first, as it moves the special squares, and the tables last, as they are finer
/// than the switches.
void read_rules(const TableReader& file, RuleSet& rules) {
  read_start(file, rules);
  read_switches(file, rules);
  file.read("first", rules.start.turn,
            {{"attackers", Side::Attackers}, {"defenders", Side::Defenders}});
  read_zone(file.find("corners"), rules.size(), rules.corners);
  read_zone(file.find("throne"), rules.size(), rules.throne);
  read_zone(file.find("attacker_camps"), rules.size(), rules.attacker_camps);
  read_zone(file.find("defender_camps"), rules.size(), rules.defender_camps);
  read_king(file.find("king"), rules.king);
  read_movement(file, rules);
  read_captures(file.find("captures"), rules);
  read_endings(file.find("endings"), rules);
  read_repetition(file.find("repetition"), rules.repetition);
}

/// Text for people, on one line, with nothing in it that a terminal would obey.
void read_prose(const TableReader& file, std::string_view key, std::string& target) {
  std::string text = target;
  file.read(key, text);
  target.clear();
  for (const char letter : text) {
    const bool blank = static_cast<unsigned char>(letter) <= ' ';
    if (!blank || (!target.empty() && target.back() != ' ')) target += blank ? ' ' : letter;
  }
  target = printable(records::trimmed(target));
}

TableReader outer_table(const TomlValue& document) {
  std::vector<std::string_view> keys{"format", "title",    "summary",  "source",  "checked",
                                     "order",  "inherits", "with",     "without", "first",
                                     "size",   "layout",   "position", "diagram"};
  // TOML puts a line that is added at the end of a file into the last table.
  for (const TomlValue& table : document.items) {
    for (const TomlValue& entry : table.items) {
      if (std::ranges::count(keys, entry.key) == 0) continue;
      throw RulesFileError(entry, entry.key + " must stand above the first [table]");
    }
  }
  keys.insert(keys.end(), {"corners", "throne", "attacker_camps", "defender_camps", "king", "speed",
                           "hop", "captures", "endings", "repetition"});
  return {&document, keys};
}

/// A text without what is not TOML but has a plain meaning: a word processor's quotes, old line
/// endings, and the fence around a file that was copied from a page or a chat.
std::string as_plain_toml(std::string_view text) {
  std::string plain = "\n" + records::plain_typography(text);
  if (text.find('\n') == std::string_view::npos) std::ranges::replace(plain, '\r', '\n');
  for (std::size_t at = 0; (at = plain.find("\n```", at)) != std::string::npos;) plain[++at] = '#';
  return plain.substr(1);
}

Variant read_variant(const TomlValue& document, std::string_view name,
                     const ParentFinder& find_parent) {
  // Before the keys are checked, since a later format may have more of them.
  if (const TomlValue* const format = document.find("format");
      format != nullptr && format->number != kRulesFileFormat) {
    throw RulesFileError(*format,
                         fmt::format("this version of tafl reads only format = {}, without quotes",
                                     kRulesFileFormat));
  }
  const TableReader file = outer_table(document);

  Variant variant{.rules = classic_rules(), .title = std::string(name)};
  if (const TomlValue* const parent = file.find("inherits")) {
    variant.rules = value_at(*parent, find_parent(text_of(*parent)));
  }
  variant.rules.name = name;
  read_prose(file, "title", variant.title);
  read_prose(file, "summary", variant.summary);
  read_prose(file, "source", variant.source);
  file.read("checked", variant.checked);
  file.read("order", variant.order, 0, INT_MAX);
  read_rules(file, variant.rules);
  return variant;
}

}  // namespace

Result<Variant> parse_rules_file(std::string_view text, std::string_view name,
                                 const ParentFinder& find_parent) {
  if (text.size() > kLargestRulesFile) {
    return fail(fmt::format("a rules file may have {} bytes at most", kLargestRulesFile));
  }
  Result<TomlValue> document = parse_toml(text);
  if (!document) {
    if (auto retyped = parse_toml(as_plain_toml(text))) document = std::move(retyped);
  }
  if (!document) return tl::unexpected(document.error());
  if (document->items.empty()) return fail("the file states no rules");
  try {
    Variant variant = read_variant(*document, name, find_parent);
    return validate(variant.rules).map([&] { return variant; });
  } catch (const RulesFileError& error) {
    return fail(error.what());
  }
}

}  // namespace tafl

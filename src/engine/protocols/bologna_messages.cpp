#include "engine/protocols/bologna_messages.hpp"

#include <fmt/core.h>

#include "engine/protocols/words.hpp"
#include "notation/json/json.hpp"
#include "notation/move_text.hpp"

namespace tafl {
namespace {

constexpr auto kBolognaPieces = std::to_array<std::pair<std::string_view, Piece>>({
    {"EMPTY", Piece::None},
    {"WHITE", Piece::Defender},
    {"BLACK", Piece::Attacker},
    {"KING", Piece::King},
    {"THRONE", Piece::None},
});

constexpr auto kBolognaTurns = std::to_array<std::pair<std::string_view, Winner>>({
    {"WHITE", Winner::None},
    {"BLACK", Winner::None},
    {"WHITEWIN", Winner::Defenders},
    {"BLACKWIN", Winner::Attackers},
    {"DRAW", Winner::Draw},
});

template <typename Table, typename Value>
std::string_view bologna_word(const Table& table, Value value) {
  return std::ranges::find(table, value, &Table::value_type::second)->first;
}

/// Reads JSON with `reader`, and turns any fault of its shape into a BadMessage.
template <typename Reader>
auto read_bologna(std::string_view text, std::string_view expected, Reader reader) {
  try {
    return reader(Json::parse(text));
  } catch (const Json::exception&) {
    throw BadMessage(fmt::format("'{}' is not {}", excerpt(text), expected));
  }
}

Setup read_bologna_board(const Json& rows) {
  Setup board{.size = static_cast<int>(rows.size())};
  or_bad_message(check_board_size(board.size));
  for (int rank = 0; rank < board.size; ++rank) {
    if (rows.at(rank).size() != rows.size()) throw BadMessage("the board is not square");
    for (int file = 0; file < board.size; ++file) {
      const auto& word = rows.at(rank).at(file).get_ref<const std::string&>();
      board.pieces[{file, rank}] = WordReader(word).lookup("piece", kBolognaPieces);
    }
  }
  return board;
}

}  // namespace

Result<void> check_fits_bologna(const RuleSet& rules) {
  if (pieces_in_play(rules.start) == kPlainPieces && rules.berserk == Berserk::Off) return {};
  return fail("the Bologna protocol has only soldiers and a king, and no berserk runs");
}

std::string bologna_state_text(const Game& game) {
  const Position& position = game.position();
  Json rows;
  for (int rank = 0; rank < position.size(); ++rank) {
    for (int file = 0; file < position.size(); ++file) {
      const Piece piece = position.at({file, rank});
      const bool is_throne = game.rule_set().throne.squares.contains({file, rank});
      rows[rank][file] =
          piece == Piece::None && is_throne ? "THRONE" : bologna_word(kBolognaPieces, piece);
    }
  }
  const std::string_view turn = game.is_over() ? bologna_word(kBolognaTurns, game.outcome().winner)
                                               : bologna_colour(game.turn());
  return json_text({{"board", rows}, {"turn", turn}});
}

BolognaState read_bologna_state(std::string_view text) {
  return read_bologna(text, "a state with a board and a turn", [](const Json& json) {
    const auto& turn = json.at("turn").get_ref<const std::string&>();
    BolognaState state{.winner = WordReader(turn).lookup("turn", kBolognaTurns)};
    if (state.winner != Winner::None) return state;
    state.board = read_bologna_board(json.at("board"));
    state.board.turn = turn == bologna_colour(Side::Defenders) ? Side::Defenders : Side::Attackers;
    return state;
  });
}

std::string bologna_move_text(Move move, Side side) {
  return json_text({{"from", move.from}, {"to", move.to}, {"turn", bologna_colour(side)}});
}

Move read_bologna_move(std::string_view text) {
  return read_bologna(text, "a move with from and to", [](const Json& json) {
    return or_bad_message(
        parse_move(json.at("from").get<std::string>() + "-" + json.at("to").get<std::string>()));
  });
}

}  // namespace tafl

#include "bindings.hpp"
#include "game_batch.hpp"

namespace tafl::python {
namespace {

constexpr int kSavedGameVersion = 1;

/// The version, the rules string, the moves, and the numbers of the winner and the reason.
using SavedGame = std::tuple<int, std::string, std::vector<std::string>, int, int>;

std::vector<std::string> play_text(Game& game, const std::string& text) {
  const Move move = value_or_raise(parse_move(text));
  if (const auto played = game.play(move); !played) {
    throw IllegalMove(move_text(move) + ": " + refusal_text(game, played.error()));
  }
  const std::vector<Square> captured = game.moves().back().captured_soldiers();
  std::vector<std::string> names(captured.size());
  std::ranges::transform(captured, names.begin(), square_name);
  return names;
}

std::vector<std::string> moves_played(const Game& game) {
  std::vector<std::string> texts;
  texts.reserve(game.moves().size());
  for (const PlayedMove& played : game.moves()) texts.push_back(move_text(played.move));
  return texts;
}

std::vector<std::string> legal_move_texts(const Game& game) {
  const MoveList moves = game.legal_moves();
  return move_texts({moves.begin(), moves.end()});
}

py::dict pieces_by_square(const Game& game) {
  py::dict pieces;
  for (const Square square : game.rules().board().squares()) {
    const Piece piece = game.position().at(square);
    if (piece != Piece::None) pieces[py::str(square_name(square))] = piece_letter(piece);
  }
  return pieces;
}

void take_back(Game& game) {
  if (game.moves().empty()) throw py::index_error("there is no move to undo");
  game.undo();
}

Game& unfinished(Game& game) {
  if (game.is_over()) throw py::value_error("the game is over");
  return game;
}

std::uint64_t count_sequences(const Game& game, int depth) {
  // Python cannot interrupt the count, so the deep ones are left to `tafl perft`.
  constexpr int kDeepest = 5;
  within("depth", depth, 0, kDeepest);
  Game own = game;
  const py::gil_scoped_release released;
  return perft(std::move(own), depth, PerftLeaves::Counted).leaves;
}

/// A pickle holds a reason's place in this list, so new ones go at its end.
constexpr std::array kPickledReasons{Reason::None,       Reason::KingEscaped, Reason::KingCaptured,
                                     Reason::NoMoves,    Reason::ExitFort,    Reason::Encircled,
                                     Reason::Repetition, Reason::MoveLimit,   Reason::Resignation,
                                     Reason::Agreement,  Reason::Timeout,     Reason::Forfeit,
                                     Reason::NoEscape};

SavedGame saved(const Game& game) {
  const auto reason = std::ranges::find(kPickledReasons, game.outcome().reason);
  return {kSavedGameVersion, rules_string(game.rule_set()), moves_played(game),
          static_cast<int>(game.outcome().winner),
          static_cast<int>(reason - kPickledReasons.begin())};
}

Game restored(const SavedGame& state) {
  const auto& [version, rules, moves, winner, reason] = state;
  within("a pickled game's version", version, 1, kSavedGameVersion);
  Game game = value_or_raise(parse_rules_string(saved_rules_string(rules)).and_then(Game::start));
  for (const std::string& move : moves) {
    if (game.is_over()) game.play_on();
    play_text(game, move);
  }
  game.end(
      {static_cast<Winner>(within("winner", winner, 0, static_cast<int>(Winner::Draw))),
       kPickledReasons[within("reason", reason, 0, static_cast<int>(kPickledReasons.size()) - 1)]});
  return game;
}

/// What pickle does by itself from protocol 2 on.
py::tuple pickled(const Game& game) {
  return py::make_tuple(py::module_::import("copyreg").attr("__newobj__"),
                        py::make_tuple(py::type::of<Game>()), saved(game));
}

std::string game_summary(const Game& game) {
  const char* const turn =
      game.turn() == Side::Attackers ? "Attackers to move." : "Defenders to move.";
  return "<Game " + rules_label(game.rule_set()) + ", " + std::to_string(game.ply()) +
         (game.ply() == 1 ? " move. " : " moves. ") + (game.is_over() ? outcome_text(game) : turn) +
         '>';
}

}  // namespace

void bind_game(py::module_& module) {
  using Self = const Game&;
  py::register_local_exception<IllegalMove>(module, "IllegalMoveError", PyExc_ValueError);

  py::class_<Game>(module, "Game", "A position, the moves that led to it, and how the game ended.")
      .def(py::init([](const py::object& rules) { return Game(rules_from(rules).compiled); }),
           "rules"_a = kDefaultPreset)
      .def_property_readonly("rules", [](Self self) { return SharedRules{self.shared_rules()}; })
      .def_property_readonly("turn", [](Self self) { return side_name(self.turn()); })
      .def_property_readonly("moves", moves_played)
      .def_property_readonly(
          "position", [](Self self) { return position_text(self.position().setup()); },
          "OpenTafl's position record, rank 1 first.")
      .def_property_readonly("pieces", pieces_by_square,
                             "By square: t for an attacker, T for a defender, K for the king.")
      .def_property_readonly("is_over", [](Self self) { return self.is_over(); })
      .def_property_readonly(
          "winner", [](Self self) { return word_or_none(winner_name(self.outcome().winner)); })
      .def_property_readonly(
          "reason", [](Self self) { return word_or_none(reason_name(self.outcome().reason)); })
      .def("legal_moves", legal_move_texts, "Such as 'd1-d3'. Empty once the game is over.")
      .def("play", play_text, "move"_a,
           "Plays a move, and returns the squares of the soldiers that it captures.")
      .def("undo", take_back, "Takes back the last move, and any ending with it.")
      .def(
          "resign",
          [](Game& self, const std::string& side) { unfinished(self).resign(side_named(side)); },
          "side"_a)
      .def("agree_draw", [](Game& self) { unfinished(self).agree_draw(); })
      .def("perft", count_sequences, "depth"_a, "Counts the sequences of so many legal moves.")
      .def("copy", [](Self self) { return self; })
      .def("__copy__", [](Self self) { return self; })
      .def(py::pickle(&saved, &restored))
      .def("__reduce__", pickled)
      .def("__repr__", game_summary)
      .def("__str__", [](Self self) { return diagram_text(self.position(), marks_of(self)); })
      .def("_repr_svg_", [](Self self) { return diagram_svg(self.position(), marks_of(self)); });
}

}  // namespace tafl::python

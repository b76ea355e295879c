#include "solver/proofs/proof_graph.hpp"

#include "solver/proofs/ending.hpp"
#include "study/lines.hpp"

namespace tafl {

ProofGraph::ProofGraph(const TableSet& tables)
    : tables_(tables), symmetries_(symmetries_of(tables.rules().set())) {
  Position start(tables.rules());
  Node& root = nodes_.emplace_back(Node{kRoot, kNoMove, start.turn()});
  // No move led to the start, so what its board shows does not count until play comes back to it.
  if (judge_board(start, opponent(start.turn())).is_over()) return;
  root.ending = known_ending(start, opponent(start.turn()), tables);
  ids_[key_of(Picture::of(start, symmetries_))] = kRoot;
}

std::vector<Move> ProofGraph::line_to(Id id) const {
  std::vector<Move> line;
  for (; id != kRoot; id = nodes_[id].parent) line.push_back(nodes_[id].move);
  std::ranges::reverse(line);
  return line;
}

ProofGraph::Id ProofGraph::node_after(Id parent, Position& position, Move move) {
  MoveEffect effect;
  position.play(move, effect);
  // A king who has been taken stays in the picture.
  const Hash key = key_of(Picture::of(position, symmetries_)) + Hash{position.king_is_taken()};
  const auto [place, is_new] = ids_.try_emplace(key, static_cast<Id>(nodes_.size()));
  if (is_new)
    nodes_.push_back(
        {parent, move, position.turn(), known_ending(position, effect.mover, tables_)});
  position.undo(move, effect);
  return place->second;
}

Result<ProofGraph::Id> ProofGraph::place_of(const JobResult& result) const {
  Id id = kRoot;
  for (const Move move : result.line) {
    const auto edge = std::ranges::find(nodes_[id].edges, move, &Edge::move);
    if (edge == nodes_[id].edges.end() || nodes_[edge->to].parent != id)
      return fail("the tree has no leaf at the end of " + line_text(result.line));
    id = edge->to;
  }
  // A job may have been handed out before another's result showed its position to be won.
  if (nodes_[id].ending != Winner::None && nodes_[id].job == kNoJob)
    return fail("nothing is open at the end of " + line_text(result.line));

  const Position position = after_line(tables_.start(), result.line).position();
  MoveList moves;
  generate_moves(position, moves);
  const auto is_legal = [&](Move move) { return moves.contains(move); };
  if (!std::ranges::all_of(result.won, is_legal) ||
      !std::ranges::all_of(result.scores, is_legal, &std::pair<Move, Score>::first))
    return fail("a move is illegal at the end of " + line_text(result.line));
  return id;
}

Result<void> ProofGraph::add(JobResult result) {
  const Result<Id> place = place_of(result);
  if (!place) return tl::unexpected(place.error());
  const Id id = *place;
  if (!nodes_[id].edges.empty()) return {};

  Position position = after_line(tables_.start(), result.line).position();
  MoveList moves;
  generate_moves(position, moves);
  const auto first_new = static_cast<Id>(nodes_.size());
  for (const Move move : moves) {
    const Id to = node_after(id, position, move);
    if (std::ranges::count(nodes_[id].edges, to, &Edge::to) == 0)
      nodes_[id].edges.push_back({move, to});
  }
  for (const auto& [move, score] : std::exchange(result.scores, {})) {
    const Id to = node_after(id, position, move);
    if (to >= first_new) nodes_[to].score = nodes_[to].turn == position.turn() ? score : -score;
  }
  for (const Move move : result.won) {
    Node& node = nodes_[node_after(id, position, move)];
    if (node.ending != Winner::None) continue;
    node.ending = win_for(result.winner);
    node.job = static_cast<int>(jobs_.size());
  }
  jobs_.push_back(std::move(result));
  return {};
}

}  // namespace tafl

#include "notation/game_words.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "wasm/asking_reader.hpp"
#include "wasm/methods.hpp"

// A tree of variations crosses to the page as a list of nodes, each naming its parent. Node 0 is
// the start, and a node's first child is its main line.

namespace tafl::wasm {
namespace {

void append_nodes(const MoveLine& line, int parent, Json& nodes) {
  for (const RecordedMove& recorded : line) {
    const int own = static_cast<int>(nodes.size());
    Json node{{"parent", parent}, {"move", recorded.move}, {"comment", recorded.comment}};
    for (const Glyph glyph : recorded.glyphs)
      node["glyphs"].push_back({{"number", static_cast<int>(glyph)}});
    if (const auto& time = recorded.time_left) {
      node["clock"] = {{"milliseconds", time->milliseconds},
                       {"overtime", time->overtime_seconds},
                       {"periods", time->overtime_periods}};
    }
    nodes.push_back(std::move(node));
    for (const MoveLine& variation : recorded.variations) append_nodes(variation, parent, nodes);
    parent = own;
  }
}

RecordedMove move_of_node(const Fields& node) {
  RecordedMove recorded{node.get<Move>("move"), node.get<std::string>("comment")};
  for (const Fields& glyph : node.objects("glyphs", {"number"}))
    recorded.glyphs.push_back(static_cast<Glyph>(glyph.integer("number", 0, UINT8_MAX)));
  if (node.has("clock")) {
    const Fields clock = node.object("clock", {"milliseconds", "overtime", "periods"});
    recorded.time_left = {clock.get<std::int64_t>("milliseconds"), clock.get<int>("overtime"),
                          clock.get<int>("periods")};
  }
  return recorded;
}

/// Turns the nodes back into lines, and checks each move.
class TreeReader {
 public:
  explicit TreeReader(std::vector<Fields> nodes)
      : nodes_(std::move(nodes)), children_(nodes_.size() + 1) {
    for (int node = 1; node < std::ssize(nodes_); ++node)
      children_[nodes_[node].integer("parent", 0, std::max<int>(nodes_.size(), 1) - 1)].push_back(
          node);
  }

  [[nodiscard]] Result<MoveLine> main_line(const Game& start) const {
    return line_from(children_[0], start);
  }

 private:
  /// The line of the first of some nodes, with the others as its variations.
  [[nodiscard]] Result<MoveLine> line_from(std::span<const int> choices, Game game) const {
    MoveLine line;
    for (; !choices.empty(); choices = children_[choices[0]]) {
      RecordedMove& recorded = line.emplace_back(move_of_node(nodes_[choices[0]]));
      for (const int& other : choices.subspan(1)) {
        Result<MoveLine> variation = line_from({&other, 1}, game);
        if (!variation) return variation;
        recorded.variations.push_back(std::move(*variation));
      }
      game.play_on();
      if (const auto played = play_or_explain(game, recorded.move); !played)
        return tl::unexpected(played.error());
    }
    return line;
  }

  std::vector<Fields> nodes_;
  std::vector<std::vector<int>> children_;
};

Result<Json> read_tree_method(const Request& request) {
  AskingReader reader(request.bytes, request.params);
  const auto first = reader.next();
  // A file with no game gives a problem, so only a question leaves nothing.
  if (!first) return reader.question().value_or(Json());
  if (!*first) return tl::unexpected(first->error());
  const Record& record = (*first)->record;
  Json json{{"rules", rules_string(record.rules->set())},
            {"source", otg_text(record)},
            {"warnings", reader.take_warnings()}};
  json["nodes"].push_back({{"parent", -1}, {"move", ""}, {"comment", record.comment}});
  append_nodes(record.moves, 0, json["nodes"]);
  json["more"] = reader.next() || reader.question();
  return json;
}

Result<Json> write_tree_method(const Request& request) {
  Result<Game> game = game_in(request.params);
  if (!game) return tl::unexpected(game.error());
  const std::vector<Fields> nodes =
      request.params.objects("nodes", {"parent", "move", "comment", "glyphs", "clock"});
  return TreeReader(nodes).main_line(*game).map([&](MoveLine moves) {
    for (const RecordedMove& recorded : moves) play_recorded(*game, recorded.move);
    Record record = record_of(*game);
    if (const auto source = read_games(request.params.get_if_any<std::string>("source"))) {
      const Record& original = source->front().record;
      inherit_annotations(record, original);
      if (record.moves == original.moves) record.result = original.result;
    }
    record.moves = std::move(moves);
    if (!nodes.empty()) record.comment = nodes.front().get<std::string>("comment");
    return Json{{"text", otg_text(record)}};
  });
}

}  // namespace

Methods tree_methods() {
  return {{"readTree", read_tree_method, {"presets", "rules", "answers"}},
          {"writeTree", write_tree_method, {"rules", "nodes", "source"}}};
}

}  // namespace tafl::wasm

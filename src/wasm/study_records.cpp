#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/encoding.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "study/json.hpp"
#include "study/lines.hpp"
#include "study/openings/book.hpp"
#include "wasm/records.hpp"
#include "wasm/study_methods.hpp"
#include "wasm/values.hpp"

// A tree of variations crosses to the page as a list of nodes, each naming its parent. Node 0 is
// the start, and a node's first child is its main line.

namespace tafl::wasm {
namespace {

constexpr int kGamesPerShelving = 2'000;

void append_nodes(const MoveLine& line, int parent, Json& nodes) {
  for (const RecordedMove& recorded : line) {
    const int own = static_cast<int>(nodes.size());
    Json node{
        {"parent", parent}, {"move", move_text(recorded.move)}, {"comment", recorded.comment}};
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

/// Turns the nodes back into lines, and checks each move.
class TreeReader {
 public:
  explicit TreeReader(std::vector<Params> nodes)
      : nodes_(std::move(nodes)), children_(nodes_.size()) {
    for (int node = 1; node < std::ssize(nodes_); ++node) {
      const int parent = nodes_[node].integer("parent").value_or(-1);
      if (parent >= 0 && parent < std::ssize(nodes_)) children_[parent].push_back(node);
    }
  }

  Result<MoveLine> main_line(const Game& start) const {
    if (children_.empty() || children_[0].empty()) return MoveLine{};
    return line_from(children_[0].front(), std::span(children_[0]).subspan(1), start);
  }

 private:
  Result<MoveLine> line_from(int node, std::span<const int> others, Game game) const {
    MoveLine line;
    for (;;) {
      const Result<Move> move = parse_move(nodes_[node].text("move"));
      if (!move) return tl::unexpected(move.error());
      RecordedMove& recorded = line.emplace_back(noted(*move, nodes_[node]));
      for (const int other : others) {
        Result<MoveLine> variation = line_from(other, {}, game);
        if (!variation) return variation;
        recorded.variations.push_back(std::move(*variation));
      }
      if (const auto played = play_recorded(game, *move); !played)
        return fail(move_text(*move) + ": " + refusal_text(game, played.error()));
      if (children_[node].empty()) return line;
      others = std::span(children_[node]).subspan(1);
      node = children_[node].front();
    }
  }

  static RecordedMove noted(Move move, const Params& node) {
    RecordedMove recorded{move, node.text("comment")};
    for (const Params glyph : node.list("glyphs"))
      recorded.glyphs.push_back(static_cast<Glyph>(glyph.integer("number").value_or(1)));
    const Params clock = node.at("clock");
    if (const auto left = clock.number("milliseconds")) {
      recorded.time_left = {static_cast<std::int64_t>(*left), clock.integer("overtime").value_or(0),
                            clock.integer("periods").value_or(0)};
    }
    return recorded;
  }

  std::vector<Params> nodes_;
  std::vector<std::vector<int>> children_;
};

bool has_same_moves(const MoveLine& a, const MoveLine& b) {
  return std::ranges::equal(a, b, {}, &RecordedMove::move, &RecordedMove::move);
}

/// An author's comments, by the moves that lead to them.
void add_notes(const MoveLine& line, std::string path, Json& notes) {
  for (const RecordedMove& recorded : line) {
    for (const MoveLine& variation : recorded.variations) add_notes(variation, path, notes);
    path += (path.empty() ? "" : " ") + move_text(recorded.move);
    const auto [text, hint] = split_hint(recorded.comment);
    if (!recorded.comment.empty()) notes[path] = {{"text", text}, {"hint", hint}};
  }
}

void add_puzzle(const Result<Puzzle>& puzzle, Json& json) {
  if (!puzzle) {
    json["errors"].push_back(as_sentence(puzzle.error().message));
    return;
  }
  Json entry = parsed(puzzle_json(*puzzle));
  const auto [text, hint] = split_hint(puzzle->record.comment);
  entry["notes"][""] = {{"text", text}, {"hint", hint}};
  add_notes(puzzle->record.moves, "", entry["notes"]);
  json["puzzles"].push_back(std::move(entry));
}

}  // namespace

Result<Json> read_tree_method(const Request& request) {
  AskingReader reader(request.bytes, request.params);
  const std::optional<GameOrProblem> first = reader.next();
  if (reader.question()) return *reader.question();
  if (!first) return fail("the file holds no game");
  if (!*first) return fail(first->error().message());
  const Record& record = (*first)->record;
  Json nodes = Json::array({{{"parent", -1}, {"move", ""}, {"comment", record.comment}}});
  append_nodes(record.moves, 0, nodes);
  Json warnings = Json::array();
  add_warnings(**first, warnings);
  return Json{{"rules", rules_string(record.rules->set())},
              {"warnings", std::move(warnings)},
              {"nodes", std::move(nodes)},
              {"source", otg_text(record)},
              {"more", reader.next() || reader.question()}};
}

Result<Json> write_tree_method(const Request& request) {
  const Result<Game> start = request.params.game();
  if (!start) return tl::unexpected(start.error());
  const std::vector<Params> nodes = request.params.list("nodes");
  return TreeReader(nodes).main_line(*start).map([&](MoveLine moves) {
    Game ended = *start;
    for (const RecordedMove& recorded : moves) play_recorded(ended, recorded.move);
    Record record = record_of(ended);
    record.moves = std::move(moves);
    if (!nodes.empty()) record.comment = nodes.front().text("comment");
    if (const auto source = read_games(request.params.text("source"))) {
      const Record& original = source->front().record;
      record.tags = original.tags;
      if (has_same_moves(original.moves, record.moves)) record.result = original.result;
    }
    return Json{{"text", otg_text(record)}};
  });
}

Result<Json> read_puzzles_method(const Request& request) {
  Json json{{"puzzles", Json::array()}, {"errors", Json::array()}};
  const std::string_view text = utf8_text(request.bytes).value_or("");
  if (text.find("\"format\":\"puzzle\"") != std::string::npos) {
    for (const JsonLine& line : json_lines(text)) add_puzzle(parse_puzzle_json(line.text), json);
    return json;
  }
  AskingReader reader(request.bytes, request.params);
  while (const auto next = reader.next()) {
    add_puzzle(*next ? puzzle_from_record((*next)->record) : fail(next->error().message()), json);
    request.report(json["puzzles"].size());
  }
  return reader.question().value_or(std::move(json));
}

Result<Json> shelve_method(const Request& request) {
  Shelf& shelf = request.thinker.shelf();
  if (request.params.flag("clear")) shelf.library = {};
  if (request.params.flag("begin")) {
    shelf.reader.reset();
    shelf.file = request.bytes;
    shelf.reader.emplace(shelf.file, request.params);
  }
  Json json{{"collections", Json::array()}, {"errors", Json::array()}, {"warnings", Json::array()}};
  for (int count = 0; count < kGamesPerShelving && shelf.reader && !request.params.flag("clear");
       ++count) {
    const std::optional<GameOrProblem> next = shelf.reader->next();
    if (!next) {
      const std::optional<Json> question = shelf.reader->question();
      shelf.reader.reset();
      if (question) return *question;
    } else if (*next) {
      shelf.library.add(**next);
      add_warnings(**next, json["warnings"]);
    } else {
      json["errors"].push_back(as_sentence(next->error().message()));
    }
  }
  json["more"] = shelf.reader.has_value();
  for (const OpeningIndex& index : shelf.library.indexes()) {
    json["collections"].push_back({{"rules", rules_string(index.rules()->set())},
                                   {"name", index.rules()->set().name},
                                   {"games", index.games().size()}});
  }
  return json;
}

Result<Json> openings_method(const Request& request) {
  const Result<Game> game = request.params.game();
  if (!game) return tl::unexpected(game.error());
  if (const auto number = request.params.integer("collection")) {
    const std::span<const OpeningIndex> indexes = request.thinker.shelf().library.indexes();
    if (*number < 0 || *number >= std::ssize(indexes))
      return fail("those games are no longer loaded: please load them again");
    return parsed(opening_json(indexes[*number], *game, ""));
  }
  const std::optional<OpeningIndex> book = book_index(game->shared_rules());
  if (!book) return fail("the engine has no book for these rules");
  return parsed(opening_json(*book, *game, kBookSource));
}

}  // namespace tafl::wasm

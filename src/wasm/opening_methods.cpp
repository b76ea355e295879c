#include "notation/rules_string.hpp"
#include "study/json.hpp"
#include "study/openings/book.hpp"
#include "wasm/methods.hpp"
#include "words/catalogue.hpp"

namespace tafl::wasm {
namespace {

constexpr int kGamesPerShelving = 2'000;

Result<Json> shelve_method(const Request& request) {
  Shelf& shelf = request.thinker.shelf();
  const bool clears = request.params.get_if_any<bool>("clear");
  if (clears) shelf.library = {};
  if (request.params.get_if_any<bool>("begin")) {
    shelf.reader.reset();
    shelf.file = request.bytes;
    shelf.reader.emplace(shelf.file, request.params);
  }
  Json json{{"collections", Json::array()},
            {"errors", Json::array()},
            {"more", shelf.reader.has_value()}};
  for (int count = 0; count < kGamesPerShelving && json["more"] && !clears; ++count) {
    const auto next = shelf.reader->next();
    json["more"] = next.has_value();
    if (next) *next ? shelf.library.add(**next) : json["errors"].push_back(next->error().words);
  }
  json["warnings"] = shelf.reader ? shelf.reader->take_warnings() : std::vector<Message>{};
  const std::optional<Json> question = shelf.reader ? shelf.reader->question() : std::nullopt;
  if (!json["more"]) shelf.reader.reset();
  for (const OpeningIndex& index : shelf.library.indexes())
    json["collections"].push_back(
        {{"rules", rules_string(index.rules()->set())}, {"games", index.games().size()}});
  return question.value_or(std::move(json));
}

Result<const OpeningIndex*> collection_in(const Request& request) {
  const std::span<const OpeningIndex> indexes = request.thinker.shelf().library.indexes();
  const int number = request.params.get<int>("collection");
  if (number >= std::ssize(indexes)) return fail(words::study::not_loaded());
  return &indexes[number];
}

/// What the page filters by. It has the one rule for matching names, in its user's language.
Result<Json> catalogue_method(const Request& request) {
  return collection_in(request).map([](const OpeningIndex* index) {
    Json games = Json::array();
    for (const IndexedGame& game : index->games())
      games.push_back({{"attackers", game.names[0]},
                       {"defenders", game.names[1]},
                       {"winner", game.winner},
                       {"day", game.day}});
    return Json{{"games", std::move(games)}};
  });
}

Result<Json> openings_method(const Request& request) {
  const Result<Game> game = game_in(request.params);
  if (!game) return tl::unexpected(game.error());
  if (request.params.has("collection")) {
    return collection_in(request).map(
        [&](const OpeningIndex* index) { return opening_json(*index, *game, "", request.bytes); });
  }
  const std::optional<OpeningIndex> book = book_index(game->shared_rules());
  if (!book) return fail(words::study::no_book());
  return opening_json(*book, *game, kBookSource);
}

}  // namespace

Methods opening_methods() {
  return {{"shelve", shelve_method, {"presets", "rules", "answers", "begin", "clear"}},
          {"catalogue", catalogue_method, {"collection"}},
          {"openings", openings_method, {"rules", "moves", "collection"}}};
}

}  // namespace tafl::wasm

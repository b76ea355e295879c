#pragma once

#include "community.hpp"

namespace tafl::server {

/// A server with one tournament. Players are known by their numbers.
class Cup : public Community {
 protected:
  void organise(const std::vector<std::string>& names, const Json& settings = Json::object(),
                const std::string& session = "");
  /// Enters so many by name, in one go.
  void paste(int count);
  Answer enter(const std::string& name, const std::string& session = "");
  /// As the organiser.
  Answer order(const std::string& action, const Json& body = Json::object());
  Answer begin() { return order("start"); }
  Json shown() { return accepted(get(path_)); }
  Json changes() { return accepted(get(path_ + "/changes", organiser_))["changes"]; }
  /// The latest that has not been undone.
  Answer undo();

  /// The path of the latest pairing of two players, and whether `a` attacks first in it.
  std::pair<std::string, bool> pairing(int a, int b);
  Json games_of(int a, int b);
  /// With no `second`, of a single game.
  Answer result(const std::string& path, const char* first, const char* second = nullptr);
  Answer beats(int winner, int loser);
  void ties(int a, int b) { result(pairing(a, b).first, "defenders", "defenders"); }
  /// In each pairing without a result, the player with the lower number wins.
  void finish_round();
  /// Begins their next game, with the tokens of the sides that they have in it.
  Table open(int a, int b);

  std::string path_;
  std::string organiser_;
  std::string invite_;
  std::vector<std::string> tokens_;
  bool is_match_ = true;
};

}  // namespace tafl::server

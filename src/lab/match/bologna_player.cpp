#include <mutex>

#include "engine/protocols/bologna_messages.hpp"
#include "engine/transport/tcp.hpp"
#include "lab/match/engine_player.hpp"
#include "lab/match/line_engine.hpp"

namespace tafl {
namespace {

/// Replaces `field` in each word, and says whether it was anywhere.
bool fill_in_field(std::vector<std::string>& words, std::string_view field,
                   std::string_view value) {
  bool found = false;
  for (std::string& word : words) {
    for (std::size_t place; (place = word.find(field)) != word.npos; found = true) {
      word.replace(place, field.size(), value);
    }
  }
  return found;
}

/// We are the referee. The engine is run for each game, and connects to us.
class BolognaPlayer final : public EnginePlayer {
 public:
  BolognaPlayer(const MatchSettings& settings, const MatchEngine& contestant)
      : settings_(settings), contestant_(contestant) {}

  void begin_game(const Game& game, Side side, int /*seed*/) override {
    side_ = side;
    connect();
    receive(deadline_in(settings_.patience_milliseconds));  // Its name.
    observe(game);
  }

  /// A state that gives it the move starts it thinking, so that one is sent on its clock.
  void observe(const Game& game) override {
    if (game.turn() != side_ && std::exchange(known_plies_, game.ply()) != game.ply()) send(game);
  }

  Move choose(const Game& game, const GameClock& /*clock*/, Deadline deadline) override {
    send(game);
    return read_bologna_move(receive(deadline));
  }

  void end_game(const Game& game) override {
    constexpr std::int64_t kLeavingMilliseconds = 200;
    send(game);
    std::ignore = process_->wait_for_exit(deadline_in(kLeavingMilliseconds));
    process_.reset();
    channel_.reset();
  }

 private:
  void connect() {
    // The contest's ports are fixed, but games can share one by listening in turn.
    static std::mutex listening;
    const std::lock_guard lock(listening);
    std::vector<std::string> words = contestant_.command;
    const bool takes_port = std::ranges::any_of(
        words, [](const std::string& word) { return word.find("{port}") != word.npos; });
    LoopbackListener listener(takes_port ? LoopbackListener::kAnyPort : bologna_port(side_));

    const std::string colour(bologna_colour(side_));
    if (!fill_in_field(words, "{side}", colour)) {
      words.insert(words.end(), {colour, "{seconds}", "127.0.0.1"});
    }
    fill_in_field(words, "{seconds}", std::to_string((contestant_.limit.amount + 999) / 1000));
    fill_in_field(words, "{port}", std::to_string(listener.port()));
    process_.emplace(std::move(words), ChildProcess::Streams::Discarded);
    known_plies_ = -1;

    constexpr std::int64_t kMillisecondsBetweenLooks = 50;
    const Deadline deadline = deadline_in(settings_.patience_milliseconds);
    while (!(channel_ = listener.accept(deadline_in(kMillisecondsBetweenLooks)))) {
      if (process_->wait_for_exit({})) throw ChannelClosed("it ended without connecting");
      if (std::chrono::steady_clock::now() >= deadline) throw DeadlinePassed();
    }
  }

  void send(const Game& game) {
    const std::string state = bologna_state_text(game);
    trace_message(settings_, contestant_, '>', state);
    channel_->write_frame(state, deadline_in(settings_.patience_milliseconds));
  }

  std::string receive(Deadline deadline) {
    std::string message = channel_->read_frame(deadline);
    trace_message(settings_, contestant_, '<', message);
    return message;
  }

  const MatchSettings& settings_;
  const MatchEngine& contestant_;
  std::optional<Channel> channel_;
  std::optional<ChildProcess> process_;
  Side side_ = Side::Attackers;
  int known_plies_ = -1;
};

}  // namespace

std::unique_ptr<EnginePlayer> bologna_player(const MatchSettings& settings,
                                             const MatchEngine& contestant) {
  return std::make_unique<BolognaPlayer>(settings, contestant);
}

}  // namespace tafl

#include <fmt/core.h>

#include <chrono>
#include <set>

#include "engine/protocols/fen.hpp"
#include "engine/protocols/following.hpp"
#include "engine/protocols/session.hpp"
#include "engine/protocols/words.hpp"
#include "notation/game_words.hpp"

namespace tafl {
namespace {

/// The board whose squares HTP writes in capitals.
constexpr int kHtpLargeBoard = 13;

std::string_view htp_role(Side side) {
  return side == Side::Attackers ? "attacker" : "defender";
}

Side read_htp_role(WordReader& words) {
  const std::string role = ascii_lower(words.next());
  return kSides[WordReader(role).choice("role", {"attacker", "defender", "a", "d"}) % 2];
}

/// Every command gets its whole answer before the next is read, so nothing runs in the background.
class HtpSession final : public ProtocolSession {
 public:
  HtpSession(Engine& engine, SessionHost host)
      : engine_(engine), host_(std::move(host)), game_(engine.game()) {}

  bool handle(std::string_view message) override {
    WordReader words(message.substr(0, message.find('#')));
    if (words.at_end()) return true;
    if (words.peek() == "quit") return false;
    try {
      host_.send("= " + words.lookup("command", commands())(*this, words));
    } catch (const BadMessage& fault) {
      host_.send("? " + printable(fault.what()));
    }
    return true;
  }

 private:
  using Handler = std::function<std::string(HtpSession&, WordReader&)>;
  using Commands = std::vector<std::pair<std::string_view, Handler>>;
  using TimeSource = std::chrono::steady_clock;

  static const Commands& commands() {
    const auto says = [](const char* answer) {
      return [answer](HtpSession&, WordReader&) { return answer; };
    };
    static const Commands table{
        {"board_size", &HtpSession::set_board_size},
        {"final_status", &HtpSession::status},
        {"first_move", &HtpSession::set_first_move},
        {"generate_move", &HtpSession::generate_move},
        {"known_command", &HtpSession::knows},
        {"list_commands", &HtpSession::list_commands},
        {"name", says("tafl")},
        {"play", &HtpSession::play},
        {"play_from", &HtpSession::origins},
        {"play_to", &HtpSession::destinations},
        {"play_undo", &HtpSession::undo},
        {"protocol_version", says("1-beta")},
        {"quit", says("")},
        {"show_board", &HtpSession::diagram},
        {"show_board_open_tafl", &HtpSession::board_line},
        {"time_settings", &HtpSession::set_time},
        {"version", [](HtpSession& session, WordReader&) { return session.host_.version; }},
    };
    return table;
  }

  std::string knows(WordReader& words) {
    const auto found = std::ranges::find(commands(), words.next(), &Commands::value_type::first);
    return found != commands().end() ? "true" : "false";
  }

  std::string list_commands(WordReader& /*words*/) {
    std::string text;
    for (const auto& [name, handler] : commands()) text += fmt::format("\n{}", name);
    return text;
  }

  std::string begin(Game game) {
    game_ = std::move(game);
    clocks_.fill(full_clock_);
    turn_began_.reset();
    engine_.forget();
    return "";
  }

  std::string set_board_size(WordReader& words) {
    constexpr std::array kGames{"copenhagen", "copenhagen-13"};
    const char* const name = kGames[words.choice("board size", {"11", "13"})];
    return begin(or_bad_message(host_.find_rules(name).and_then(Game::start)));
  }

  std::string set_first_move(WordReader& words) {
    Setup start = game_.rule_set().start;
    start.turn = read_htp_role(words);
    return begin(restarted_from(game_, start));
  }

  std::string set_time(WordReader& words) {
    if (words.choice("time setting", {"un-timed", "fischer"}) == 0) {
      full_clock_.reset();
    } else {
      const std::int64_t minutes = words.number("the minutes", 0, kLongestMilliseconds / 60'000);
      const std::int64_t seconds = words.number("the seconds", 0, kLongestMilliseconds / 1000);
      full_clock_ = {minutes * 60'000, seconds * 1000, 0, kDefaultOverheadMilliseconds};
    }
    return begin(Game(game_.shared_rules()));
  }

  std::string status(WordReader& /*words*/) {
    constexpr std::array kByWinner{"ongoing", "attacker_wins", "defender_wins", "draw"};
    return kByWinner[static_cast<std::size_t>(game_.outcome().winner)];
  }

  std::string play(WordReader& words) {
    const Side side = read_htp_role(words);
    if (words.skip("resigns") || words.skip("resign")) {
      require_open_game();
      game_.resign(side);
      return "";
    }
    require_turn(side);
    play_written_move(game_, words.rest());
    press_clock(side);
    return square_list(game_.moves().back().captured_soldiers());
  }

  std::string generate_move(WordReader& /*words*/) {
    require_open_game();
    const Side side = game_.turn();
    if (!turn_began_) turn_began_ = TimeSource::now();
    SearchRequest request{.milliseconds = host_.move_milliseconds,
                          .clock = clocks_[index_of(side)]};
    if (!request.clock && request.milliseconds == 0)
      request.milliseconds = kDefaultMoveMilliseconds;
    engine_.set_game(game_);
    const Move move = engine_.think(std::move(request)).best_move();
    game_.play(move);
    press_clock(side);
    return fmt::format("play {} {}", htp_role(side),
                       move.is_pass() ? "pass" : square_list({move.from, move.to}));
  }

  /// The protocol never says how much time is left, so we keep both clocks ourselves.
  void press_clock(Side side) {
    const TimeSource::time_point now = TimeSource::now();
    if (std::optional<ClockState>& clock = clocks_[index_of(side)]) {
      const auto used =
          std::chrono::ceil<std::chrono::milliseconds>(now - turn_began_.value_or(now));
      clock->remaining_milliseconds += clock->increment_milliseconds - used.count();
    }
    turn_began_ = now;
  }

  std::string undo(WordReader& /*words*/) {
    if (game_.ply() == 0) throw BadMessage("there is no move to take back");
    game_.undo();
    return "";
  }

  std::string origins(WordReader& /*words*/) {
    std::set<Square> squares;
    for (const Move move : game_.legal_moves()) {
      if (!move.is_pass()) squares.insert(move.from);
    }
    return fmt::format("{} {}", htp_role(game_.turn()),
                       square_list({squares.begin(), squares.end()}));
  }

  std::string destinations(WordReader& words) {
    require_turn(read_htp_role(words));
    const std::string_view name = words.next();
    std::vector<Square> squares;
    for (const Move move : game_.legal_moves()) {
      if (move.from == parse_square(name)) squares.push_back(move.to);
    }
    if (squares.empty()) throw BadMessage(fmt::format("no move starts at '{}'", excerpt(name)));
    return square_list(squares);
  }

  std::string diagram(WordReader& /*words*/) {
    const int size = game_.rule_set().size();
    std::string text;
    for (int rank = size - 1; rank >= 0; --rank) {
      text += fmt::format("\n{:2}", rank + 1);
      for (int file = 0; file < size; ++file) {
        text += {' ', piece_letter(game_.position().at({file, rank}))};
      }
    }
    text += "\n  ";
    for (int file = 0; file < size; ++file) text += {' ', square_list({{file, 0}}).front()};
    return text;
  }

  /// Despite the command's name, this is not OpenTafl's record but the one that HTP's author uses.
  std::string board_line(WordReader& /*words*/) {
    return "/" + ascii_upper(fen_board(game_.position().setup())) + "/";
  }

  [[nodiscard]] std::string square_list(const std::vector<Square>& squares) const {
    std::string text;
    for (const Square square : squares) text += (text.empty() ? "" : " ") + square_name(square);
    return game_.rule_set().size() == kHtpLargeBoard ? ascii_upper(text) : text;
  }

  void require_open_game() const {
    if (game_.is_over()) throw BadMessage("the game is over. " + outcome_text(game_));
  }

  void require_turn(Side side) const {
    require_open_game();
    if (side != game_.turn()) {
      throw BadMessage(fmt::format("it is the {}' turn", side_name(game_.turn())));
    }
  }

  Engine& engine_;
  SessionHost host_;
  Game game_;
  std::optional<ClockState> full_clock_;
  std::array<std::optional<ClockState>, 2> clocks_;
  std::optional<TimeSource::time_point> turn_began_;
};

}  // namespace

std::unique_ptr<ProtocolSession> htp_session(Engine& engine, SessionHost host) {
  return std::make_unique<HtpSession>(engine, std::move(host));
}

}  // namespace tafl

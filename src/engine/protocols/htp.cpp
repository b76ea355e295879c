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

// HTP tells its three boards apart by how their squares are written: "0d3", "d3" and "D3".
constexpr int kHtpSmallBoard = 7;
constexpr int kHtpLargeBoard = 13;

std::string_view read_htp_square(WordReader& words) {
  const std::string_view word = words.next();
  return word.substr(word.starts_with('0') ? 1 : 0);
}

/// Who judges the game.
enum class HtpMode : std::uint8_t {
  Console,  // We do, and answer every command.
  Hosted,   // The host does. It takes whatever we send for our move.
};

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
  HtpSession(Engine& engine, SessionHost host, HtpMode mode)
      : engine_(engine), host_(std::move(host)), mode_(mode), game_(engine.game()) {}

  bool handle(std::string_view message) override {
    WordReader words(message.substr(0, message.find('#')));
    if (words.at_end()) return true;
    const std::string_view command = words.peek();
    if (command == "quit") return false;
    try {
      const std::string answer = words.lookup("command", commands())(*this, words);
      if (mode_ == HtpMode::Console) {
        host_.send("= " + answer);
      } else if (command == "generate_move") {
        host_.send(answer);
      }
    } catch (const BadMessage& fault) {
      if (mode_ == HtpMode::Hosted) throw;
      host_.send("? " + printable(fault.what()));
    }
    return true;
  }

  void end_of_input() override { engine_.set_game(game_); }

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
    constexpr std::array kGames{"org-7", "org-11", "org-13"};
    const char* const name = kGames[words.choice("board size", {"7", "11", "13"})];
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
    follow_host();
    if (words.skip("resigns") || words.skip("resign")) {
      require_open_game();
      game_.resign(side);
      return "";
    }
    require_turn(side);
    std::string move;
    while (!words.at_end()) (move += move.empty() ? "" : " ") += read_htp_square(words);
    play_written_move(game_, move);
    press_clock(side);
    return square_list(game_.moves().back().captured_soldiers());
  }

  std::string generate_move(WordReader& words) {
    const Side side = words.at_end() ? game_.turn() : read_htp_role(words);
    follow_host();
    require_turn(side);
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

  /// A host that goes on has not seen the ending that we have.
  void follow_host() {
    if (mode_ == HtpMode::Hosted) play_past_ending(game_);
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
    const std::string_view name = read_htp_square(words);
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
    std::string letters;
    for (int file = 0; file < size; ++file) letters += {' ', square_name({file, 0}).front()};
    return text + (size == kHtpLargeBoard ? ascii_upper(letters) : letters);
  }

  /// Despite the command's name, this is not OpenTafl's record but the one that HTP's author uses.
  std::string board_line(WordReader& /*words*/) {
    return "/" + ascii_upper(fen_board(game_.position().setup())) + "/";
  }

  [[nodiscard]] std::string square_list(const std::vector<Square>& squares) const {
    std::string text;
    const int size = game_.rule_set().size();
    for (const Square square : squares) {
      text += fmt::format("{}{}{}", text.empty() ? "" : " ", size == kHtpSmallBoard ? "0" : "",
                          square_name(square));
    }
    return size == kHtpLargeBoard ? ascii_upper(text) : text;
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
  HtpMode mode_;
  Game game_;
  std::optional<ClockState> full_clock_;
  std::array<std::optional<ClockState>, 2> clocks_;
  std::optional<TimeSource::time_point> turn_began_;
};

}  // namespace

std::unique_ptr<ProtocolSession> htp_session(Engine& engine, SessionHost host) {
  return std::make_unique<HtpSession>(engine, std::move(host), HtpMode::Console);
}

std::unique_ptr<ProtocolSession> hosted_htp_session(Engine& engine, SessionHost host) {
  return std::make_unique<HtpSession>(engine, std::move(host), HtpMode::Hosted);
}

}  // namespace tafl

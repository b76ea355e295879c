#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/engine.hpp"

namespace tafl {

/// What a protocol needs from the program around it.
struct SessionHost {
  /// Sends one message. It is called from the search's thread too, and must not throw.
  std::function<void(std::string_view)> send;
  /// For a fault that the protocol has no way to report.
  std::function<void(std::string_view)> warn;
  std::function<Result<RuleSet>(std::string_view name)> find_rules;
  /// By a file's path, "none" or "default".
  std::function<Result<NetLibrary>(std::string_view name)> find_nets;
  std::string version;
  /// The longest to think about a move where the protocol has no command for it. With 0, the clock
  /// decides if there is one.
  std::int64_t move_milliseconds = 0;
};

/// The time for a move when nothing says how long to take.
inline constexpr std::int64_t kDefaultMoveMilliseconds = 1000;
/// Kept back from a clock for the time that a move takes to arrive.
inline constexpr std::int64_t kDefaultOverheadMilliseconds = 50;
/// About a year: longer than any clock, and far from overflowing.
inline constexpr std::int64_t kLongestMilliseconds = 32'000'000'000;

/// One conversation in one protocol. A message that makes no sense gets an error and changes
/// nothing. The engine must outlive the session.
class ProtocolSession {
 public:
  virtual ~ProtocolSession() = default;

  /// Returns false when the other side has said goodbye.
  virtual bool handle(std::string_view message) = 0;

  /// No more messages will come: lets a search that has a limit run to its end.
  virtual void end_of_input() {}
};

std::unique_ptr<ProtocolSession> uci_session(Engine& engine, SessionHost host);
std::unique_ptr<ProtocolSession> otep_session(Engine& engine, SessionHost host);
std::unique_ptr<ProtocolSession> htp_session(Engine& engine, SessionHost host);
/// HTP as hnefatafl.org's host for engines speaks it. Throws BadMessage if it cannot keep up with
/// the host's game, since that host takes no answer but a move. At the end of the input, the engine
/// has the game as it then stands.
std::unique_ptr<ProtocolSession> hosted_htp_session(Engine& engine, SessionHost host);
/// Its messages are the contents of frames.
std::unique_ptr<ProtocolSession> bologna_session(Engine& engine, SessionHost host, Side side);

}  // namespace tafl

#include "tournament/plan.hpp"

namespace tafl::tournament {

std::vector<TieBreak> usual_tie_breaks(Format format) {
  using enum TieBreak;
  switch (format) {
    case Format::RoundRobin: return {SonnebornBerger, GameWins};
    case Format::Swiss: return {Buchholz, SonnebornBerger, HeadToHead};
    case Format::Groups:
      return {HeadToHead, SonnebornBerger, QuickerWin};  // The World Tafl Federation's.
    case Format::Knockout: break;
  }
  return {};
}

}  // namespace tafl::tournament

#include "study/reasons/explanation.hpp"

namespace tafl {
namespace {

Topic topic_of(Motif motif) {
  using enum Motif;
  switch (motif) {
    case Threatens:
    case Parries:
    case Attacks:
    case Rescues:
    case Exposes: return Topic::Threats;
    case Captures: return Topic::MenMissed;
    case ClosesCordon:
    case BreaksCordon:
    case NarrowsCordon:
    case HoldsGap:
    case BreaksOut:
    case OpensCordon: return Topic::Cordon;
    case ShutsRoute:
    case OpensRoute:
    case LeavesRoute:
    case ReachesEdge:
    case GuardsLine: return Topic::KingRoute;
    case SealsCorner:
    case OpensCorner: return Topic::Corners;
    case BuildsFort: return Topic::Fort;
    case CrowdsKing:
    case CrampsKing:
    case FreesKing: return Topic::KingRoom;
    case TakesRoom:
    case WinsRoom: break;
  }
  return Topic::Room;
}

}  // namespace

Explanation about_deed(Deed deed, Message words, std::vector<Move> line) {
  return {topic_of(deed.motif),    std::move(words),     std::move(line),
          std::move(deed.squares), std::move(deed.path), deed.motif};
}

}  // namespace tafl

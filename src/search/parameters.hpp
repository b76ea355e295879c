#pragma once

#include <array>
#include <cstdint>

#include "eval/score.hpp"

// Every number that shapes the search. Depths are in plies and margins in Score.

namespace tafl::tuning {

// The root searches a narrow window around the last score, and widens it when that fails.
inline constexpr int kAspirationFromDepth = 4;
inline constexpr Score kAspirationWindow = 56;

// After the first depth, the root tries only so many moves until the search is deep.
inline constexpr int kRootMoveBase = 8;
inline constexpr int kRootMovePerDepthSquared = 1;

// The prover's nodes for each kTreeShare of the tree's, where a quiet ending is near and where none
// is. It looks for wins in three moves only when it has enough in hand to get somewhere.
inline constexpr int kTreeShare = 16;
inline constexpr int kProofShareNearEnding = 24;
inline constexpr int kProofShare = 1;
inline constexpr int kNodesPerProofShare = 1200;
inline constexpr std::uint64_t kFewestProofNodes = 150;
inline constexpr std::uint64_t kFewestLongProofNodes = 20'000;
/// A depth that takes so many times the nodes before it, and so many more, pauses for the prover.
inline constexpr std::uint64_t kPauseGrowth = 3;
inline constexpr std::uint64_t kPauseNodes = 10'000;

/// The margins below are for a usual Swing. Each is multiplied by base + slope * swing / 100, in
/// 256ths: those above beta by the fall, and those below alpha by the rise.
struct Widening {
  int base;
  int slope;
};
inline constexpr Widening kStandPatWidening{160, 92};
inline constexpr Widening kFutilityWidening{155, 105};  // For the razor too.
inline constexpr Widening kShortfallWidening{160, 70};

// A position so far above beta, near the leaves, is taken to hold.
inline constexpr int kStandPatDepth = 7;
inline constexpr Score kStandPatMargin = 45;
inline constexpr Score kStandPatMarginPerPly = 67;

// A position so far below alpha, near the leaves, tries its forcing moves only.
inline constexpr int kRazorDepth = 3;
inline constexpr Score kRazorMargin = 95;
inline constexpr Score kRazorMarginPerPly = 150;

// A position that holds even after passing is cut off. Small armies meet zugzwang, so never pass.
inline constexpr int kNullMoveFromDepth = 2;
inline constexpr int kNullMoveFewestMen = 5;
inline constexpr int kNullMoveReduction = 3;
inline constexpr int kNullMoveDepthDivisor = 3;
inline constexpr Score kNullMoveScorePerPly = 200;
inline constexpr int kNullMoveVerifyFromDepth = 10;

// Quiet moves are dropped once so many were tried, or when the position is far below alpha.
inline constexpr int kLateMoveBase = 7;
inline constexpr int kImprovingQuotaPercent = 178;
inline constexpr int kLateMoveQuartersPerDepthSquared = 10;
inline constexpr int kFutilityDepth = 5;
inline constexpr Score kFutilityMargin = 82;
inline constexpr Score kFutilityMarginPerPly = 90;

// So are those whose merit does not promise to bring the estimate this near to alpha.
inline constexpr Score kMeritShortfall = 72;
inline constexpr Score kMeritShortfallPerPly = 16;

// Late moves are reduced by base + log2(depth) * log2(move number) * slope, in 1/256 of a ply.
inline constexpr int kReductionUnit = 256;
inline constexpr int kReductionBase = 155;
inline constexpr int kReductionSlope = 74;
inline constexpr int kReductionAtCutoff = 180;
inline constexpr int kReductionNotImproving = 175;
inline constexpr int kReductionOffPrincipal = 150;
inline constexpr int kReductionOffThreat = 420;
inline constexpr int kReductionOffRisePercent = 23;
inline constexpr int kReductionOffRoot = 256;
inline constexpr int kMeritPerReducedPly = 7000;

// The table's move is extended when every other falls short of its score by a margin.
inline constexpr int kSingularFromDepth = 6;
inline constexpr Score kSingularMarginPerPly = 5;

// Shallower nodes keep to a small table, which stays in the processor's cache.
inline constexpr int kLargeTableFromDepth = 3;
inline constexpr int kSmallTableKilobytes = 256;

// Move history.
inline constexpr int kHistoryLimit = 8192;
inline constexpr int kHistoryBonusPerPly = 415;
inline constexpr int kLargestHistoryBonus = 1600;
inline constexpr int kHistoryPenaltyPercent = 62;   // Of the bonus, for each move tried in vain.
inline constexpr int kUnansweredBonusPercent = 62;  // For a move to which no reply was good enough.
inline constexpr int kBonusPerGain = 3;  // For each point by which a move raised the estimate.
inline constexpr int kLargestGainBonus = 220;
inline constexpr int kMeritPerScore = 28;  // What a foretold gain weighs against history.
inline constexpr int kCaptureHistoryWeight = 2;

// The foretold gains know nothing of the king's lines, so these are added: for an attacker who
// steps into one, for any move of the king's, and for one after which he can reach an open way out.
inline constexpr Score kBlockingGain = 80;
inline constexpr int kKingMoveMerit = 6200;
inline constexpr int kKingRouteMerit = 1800;

// Each of the three histories of the evaluation's errors corrects it by up to this much.
inline constexpr Score kLargestCorrection = 88;
inline constexpr int kLargestCorrectionStep = 2048;

// Past the horizon, the king's threats are followed for so many plies.
inline constexpr int kQuiescentThreatPlies = 4;
// So many moves are tried at each ply there, or the captures on a crowded board would have no end.
inline constexpr std::array kQuiescentMoves{8, 6, 4, 3, 2, 2, 1};
// Attackers so far below alpha there try no capture.
inline constexpr Score kHopelessCaptureMargin = 620;

}  // namespace tafl::tuning

/** Each page, and something that shows once it is complete. */
export const PAGES = {
  new: ".new-game-start .diagram",
  learn: ".lesson-tile",
  "learn/capturing": ".lesson",
  history: ".history-game .diagram",
  games: ".game-tile svg.diagram",
  online: 'a[href="#/online/new"]',
  "online/new": ".new-game-start .diagram",
  study: ".study-tool",
  analysis: ".mark-arrow",
  "review?rules=brandubh&moves=d2-a2,d3-g3": ".error-counts",
  puzzles: ".puzzle-grade",
  openings: ".explorer table",
  balance: ".balance-chart",
  editor: ".palette",
  settings: ".keys",
  play: ".moves",
};

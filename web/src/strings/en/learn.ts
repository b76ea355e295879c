import type { Side } from "../../board/types.ts";

const lessons = {
  moving: { title: "Moving", summary: "Every piece slides in a straight line." },
  capturing: { title: "Capturing", summary: "Close on an enemy from two sides." },
  between: { title: "The safe step", summary: "Moving in between two enemies is no capture." },
  king: { title: "The king", summary: "How he escapes, fights and falls." },
  squares: { title: "Throne and corners", summary: "Who may stop there, and what they do." },
  blocking: { title: "Blocking a corner", summary: "Shut the king's way, and find him another." },
  "throne-closed": { title: "No return", summary: "The king may not go back to the throne." },
  "short-king": { title: "Single steps", summary: "The king moves one square at a time." },
  "unarmed-king": { title: "The unarmed king", summary: "He leaves the fighting to his guards." },
  "hostile-squares": { title: "Hostile squares", summary: "Corners and throne help to capture." },
  "edge-escape": { title: "Any edge", summary: "The king need not reach a corner." },
  "throne-blocks": { title: "The throne blocks", summary: "Nobody crosses the centre." },
  "weak-king": { title: "The weak king", summary: "Two attackers are enough." },
  "repetition-draw": { title: "Repetition", summary: "When the same moves come round again." },
  tournament: { title: "Walls, forts and rings", summary: "The extra rules of tournament play." },
};

const task = (ask: string, done: string) => ({ ask, done });

const tasks = {
  slide: task(
    "A piece slides any distance along its row or column. Move the defender to the star.",
    "Attackers and defenders all move this way.",
  ),
  noDiagonals: task(
    "Nobody moves diagonally. Bring the attacker to the star in two moves.",
    "Two straight moves turn a corner.",
  ),
  noJumping: task(
    "Try to jump over the attacker: move from b3 to f3.",
    "A piece only crosses empty squares.",
  ),
  sandwich: task(
    "Capture the defender: move so that he stands between two of your attackers.",
    "Two on opposite sides take the one in the middle.",
  ),
  defendersCapture: task(
    "Defenders capture in the same way. Take the attacker on c5.",
    "It works along columns as well as rows.",
  ),
  triple: task(
    "One move can close several traps. Capture three defenders at once.",
    "Three is the most that a single move can take this way.",
  ),
  stepBetween: task(
    "Be brave: move the defender to the star, between the two attackers.",
    "He is safe. A piece is only captured by the enemy's move.",
  ),
  closeAgain: task(
    "This defender stepped in by himself. Take him in two moves: step away, then come back.",
    "In a real game he would have a move in which to get out.",
  ),
  escapeCorner: task(
    "The defenders win when the king reaches a corner. Get him there in two moves.",
    "The attackers' whole task is to prevent this.",
  ),
  escapeEdge: task(
    "The defenders win when the king reaches any edge. Get him out.",
    "With so many ways out, the attackers must watch every line.",
  ),
  armedKing: task(
    "The king fights like any piece. Capture the attacker on c2 with him.",
    "He can also be the piece that stands still.",
  ),
  unarmedKing: task(
    "Move the king to the star, so that an attacker stands between him and a defender.",
    "Nothing happens: this king takes no part in captures.",
  ),
  guardsFight: task(
    "His guards still fight. Capture the attacker on c2.",
    "Keep defenders near the king to clear his way.",
  ),
  surroundKing: task(
    "The king is strong: it takes an attacker on all four sides. Close the trap.",
    "That is how the attackers win.",
  ),
  weakKing: task(
    "Here the king is taken like any piece, between two attackers. Capture him.",
    "So he must be careful where he stops.",
  ),
  guardedKing: task(
    "Away from the throne the king is taken like any piece, between two attackers. Capture him.",
    "On the throne and beside it he must be closed in on every side.",
  ),
  sparedKing: task(
    "Off the throne the king is taken like any piece, between two attackers. Capture him.",
    "On the throne he must be closed in on every side.",
  ),
  throneIsKings: task(
    "The centre square is the throne. Try to stop on it: move from b4 to d4.",
    "Plan your moves to end somewhere else.",
  ),
  crossThrone: task(
    "Anyone may cross the empty throne. Slide over it to the star.",
    "You may pass, but not stay.",
  ),
  throneBlocks: task(
    "Try to cross the throne: move from b4 to f4.",
    "Under these rules it stands in the way like a piece.",
  ),
  goAround: task(
    "Go round the throne to the star, in three moves.",
    "The blocked centre makes every journey longer.",
  ),
  throneClosed: task(
    "The king has left the throne. Try to take him back: move from d3 to d4.",
    "Once he sets out, there is no way home.",
  ),
  cornerIsKings: task(
    "Could an attacker simply sit in the corner? Try moving from d1 to a1.",
    "The attackers must block a corner from outside.",
  ),
  openCorner: task(
    "Here the corners are ordinary squares. Move the attacker to the star.",
    "Anyone may stop there.",
  ),
  hostileCorner: task(
    "A corner can stand in for one of your pieces. Capture the defender against it.",
    "It is dangerous to stand beside a corner.",
  ),
  harmlessCorner: task(
    "Move to the star, so that the defender stands between you and the corner.",
    "Nothing happens: under these rules a corner helps nobody.",
  ),
  hostileThrone: task(
    "The empty throne is hostile too. Capture the defender against it.",
    "It works against both sides.",
  ),
  throneTakesKing: task(
    "Beside the throne, three attackers are enough for the king. Close the trap.",
    "The throne is the fourth side.",
  ),
  block: task(
    "The king has an open line and will win with his next move. Block it.",
    "Before every move, look along the king's row and column.",
  ),
  barricade: task(
    "Three attackers on a diagonal seal a corner. Complete the wall at the star.",
    "Each of the three is now hard to capture. Twelve attackers can seal all four corners.",
  ),
  fork: task(
    "One open line can be blocked. Move the king to where he has two.",
    "The attackers can close only one of them.",
  ),
  shortKing: task(
    "Try to run with the king: move from c3 to c6.",
    "His guards still slide as far as they like.",
  ),
  kingSteps: task("Walk the king to the star, in two moves.", "A slow king needs an escort."),
  repeatDraws: task(
    "Both sides have gone back and forth twice. Move from e6 to e5 once more.",
    "So nobody can stall for ever.",
  ),
  mustVary: task(
    "Other tables allow no draw. Try the same move again: from e6 to e5.",
    "Only a player who is parrying threats to win may repeat.",
  ),
  shieldwall: task(
    "Each attacker on the edge has a defender in front. Close the open end of their row.",
    "This is the shieldwall: the whole row falls at once.",
  ),
  exitFort: task(
    "Complete a wall round the king on the edge, leaving him a square to move to.",
    "A fort that cannot be broken counts as an escape.",
  ),
  encircle: task(
    "Close the ring, so that no defending piece can reach the edge.",
    "An unbroken ring wins at once.",
  ),
};

export const learn = {
  title: "Learn to play",
  intro:
    "A king and his few defenders start in the middle of the board, with twice as many attackers around them. He must escape; they must catch him. Each lesson takes about a minute.",
  following: (rules: string) => `Rules: ${rules}`,
  borrowed: (rules: string) => `Shown under other rules: ${rules}`,
  groups: { basics: "The basics", house: "The eight house rules", further: "Going further" },
  lessons,
  tasks,
  done: "Done",
  inYourRules: "In your rules",
  allLessons: "Lessons",
  step: (number: number, all: number) => `Step ${number} of ${all}`,
  youPlay: (side: Side) => `You play the ${side}`,
  star: "star",
  solved: (last: boolean) => (last ? "Lesson complete" : "Well done"),
  notYet: "That is not it yet.",
  showMe: "Show me",
  nextStep: "Next",
  nextLesson: "Next lesson",
  playGame: "Play a game",
  noTasks: "This lesson has nothing to show under any of the rules.",
};

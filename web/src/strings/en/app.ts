export const app = {
  name: "Tafl",
  navigation: "Main",
  notFound: "There is no such page",
  pageFailed: "This page could not be shown",
  reload: "Reload",
  tryAgain: "Try again",
  close: "Close",
  cancel: "Cancel",
  done: "Done",
  copy: (what: string) => `Copy: ${what}`,
  copied: "Copied",
  copyFailed: "This browser does not allow copying. The text is selected, so you can copy it yourself.",
};

export const pages = {
  play: "Play",
  learn: "Learn",
  online: "Online",
  tournament: "Tournament",
  games: "Games",
  editor: "Editor",
  settings: "Settings",
  newGame: "New game",
  history: "History",
};

export const core = {
  noNet: "The computer has not been downloaded yet. Connect once, and it will work offline too.",
  notLoaded: "Part of the app could not be loaded. Check the connection and reload.",
  silent: "it stopped answering",
  died: (cause: string) => `The engine failed again and again (${cause}). Your game is safe.`,
};

export const store = {
  full: "This browser's storage is full, so new work is not being saved. Make a backup, then delete something.",
  blocked: "This browser is blocking storage, so your work is not being saved. Make a backup to keep it.",
  newer: "Your work was saved by a newer version of Tafl and is left untouched. Reload to save again.",
};

export const settings = {
  theme: "Theme",
  themes: { system: "As the device", light: "Light", dark: "Dark" },
  sound: { label: "Sound", detail: "Stones on wood, captures and the end of a game." },
  coachCaptures: { label: "Show captures", detail: "Mark the moves that would capture, and whom." },
  coachKingLines: {
    label: "Show the king's open lines",
    detail: "Draw each line by which the king could win.",
  },
  coachRepetition: {
    label: "Warn before a repetition",
    detail: "Ask before a repeated position ends the game.",
  },
  keyboard: "Keyboard",
  keys: [
    ["Arrow keys", "Move between squares. Off the board, left and right step through the game."],
    ["Enter or Space", "Pick up a piece, or put it down."],
    ["Escape", "Let go of the piece."],
    ["Home, End, Page Up, Page Down", "Go to the edge of the board."],
    ["Type a move", "Write a move such as d1-d3 under the move list, and press Enter."],
  ],
  licences: "Licences",
  device: "On this device",
  privacy: "Your games and settings are kept in this browser. Tafl loads nothing from other sites.",
  offline:
    "It works without a connection. To install it as an app, choose Install or Add to Home Screen in the browser's menu.",
  notOffline: "To be installed and to work offline, it must be opened over HTTPS or on localhost.",
};

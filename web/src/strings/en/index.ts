export * from "./app.ts";
export { board, sides } from "./board.ts";
export * from "./games.ts";
export * from "./history.ts";
export * from "./learn.ts";
export * from "./online.ts";
export * from "./play.ts";
export * from "./rules.ts";
export * from "./study.ts";

import { GameStore } from "./game-store.ts";

export const games = new GameStore("tafl");

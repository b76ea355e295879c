import { openDB } from "idb";
import sample from "../store/storage-v1.sample.json";
import { freshBrowser, reload } from "./browser.ts";

/** The app in a browser that holds what version 1.0 stored. */
export async function upgradedBrowser(): ReturnType<typeof reload> {
  await freshBrowser();
  for (const [key, value] of Object.entries(sample.localStorage))
    localStorage.setItem(key, JSON.stringify(value));
  const database = await openDB("tafl", 1, {
    upgrade: (fresh) => void fresh.createObjectStore("games", { keyPath: "id" }),
  });
  for (const game of sample.games) await database.put("games", game);
  return reload();
}

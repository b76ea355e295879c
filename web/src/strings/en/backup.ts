import type { Restored } from "../../backup/backup.ts";
import { count } from "./board.ts";

const when = (time: number): string =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const kept = {
  when,
  missing: "That work is not in this browser. It may have been deleted, or made elsewhere.",
  deleteTitle: "Delete this?",
  deleteQuestion: (name: string) => `“${name}” will be gone for good.`,
};

function restored(counts: Restored): string {
  const parts = [
    counts.games && count(counts.games, "game"),
    counts.seats && count(counts.seats, "online seat"),
    counts.analyses && (counts.analyses === 1 ? "1 analysis" : `${counts.analyses} analyses`),
    counts.setUps && count(counts.setUps, "set-up"),
    counts.reviews && count(counts.reviews, "review"),
    counts.balanceRuns && count(counts.balanceRuns, "balance run"),
    counts.archives && count(counts.archives, "archive"),
  ].filter((part): part is string => Boolean(part));
  return parts.length > 0
    ? `Restored ${new Intl.ListFormat("en-GB").format(parts)}, with your settings and progress.`
    : "Restored your settings and progress. Everything else was here already.";
}

export const backup = {
  title: "Backup",
  detail:
    "One file holds your games, online seats, analyses, set-ups, reviews, balance runs, archives, puzzles and settings. Keep it private: whoever has it can move for you online.",
  make: "Back up",
  restore: "Restore a backup",
  promised: "This browser has agreed to keep your work until you clear it.",
  unpromised:
    "This browser has not agreed to keep your work. Safari deletes it after a week without a visit.",
  last: (time: number) =>
    time ? `The last backup was made on ${when(time)}.` : "No backup has been made here.",
  atRisk: "This browser may delete your games and online seats, as Safari does after a week without a visit.",
  notice: "This browser may delete your work if you stay away. Keep it safe with Back up, under Games.",
  restored,
  notOne: "This file is not a Tafl backup. To add game records, use Import under Games.",
  cutShort: "This backup is cut short or damaged, so nothing was restored.",
  damaged: (place: string) => `This backup is damaged at “${place}”, so nothing was restored.`,
  newer: "This backup was made by a newer version of Tafl, so nothing was restored. Reload and try again.",
  notStored:
    "The backup could not all be stored, and the rest lasts only until this page closes. Keep the file.",
};

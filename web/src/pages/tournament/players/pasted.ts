// A list of names as people paste it: from a note, a message or a spreadsheet.

export interface PastedPlayer {
  name: string;
  rating?: number;
}

const LIST_MARK = /^(\d{1,3}[.)]|[-–*•])\s+/;
const ROW_NUMBER = /^\d{1,3}\.?$/;
const RATING = /^\d{3,4}$/;
const HEADING = /^(names?|namen|players?|spieler)$/i;

const unquoted = (cell: string): string =>
  cell.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));

/** A comma may stand inside a name, so it parts only a rating from one. */
function cellsOf(line: string): string[] {
  const cells = line
    .trim()
    .replace(LIST_MARK, "")
    .split(/[\t;]|,(?=\s*\d{3,4}\s*$)/)
    .map(unquoted)
    .filter(Boolean);
  return cells.length > 1 && ROW_NUMBER.test(cells[0] ?? "") ? cells.slice(1) : cells;
}

export function pastedPlayers(text: string): PastedPlayer[] {
  const lines = text.trim().split(/[\r\n\u2028]+/);
  // One line with two commas or more is no "Berg, Ann".
  const parts = text.split(/[,;](?!\s*\d{3,4}\b)/);
  const rows = (lines.length === 1 && parts.length > 2 ? parts : lines)
    .map(cellsOf)
    .filter((cells) => cells.length > 0);
  if (rows.length > 1 && rows[0]?.some((cell) => HEADING.test(cell))) rows.shift();
  return rows.map((cells) =>
    cells.length > 1 && RATING.test(cells.at(-1) ?? "")
      ? { name: cells.slice(0, -1).join(" "), rating: Number(cells.at(-1)) }
      : { name: cells.join(" ") },
  );
}

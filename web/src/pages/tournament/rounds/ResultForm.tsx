// The result of a match on a wooden board, or a correction.
import { useState } from "preact/hooks";
import type { Winner } from "../../core/protocol.ts";
import { Form } from "../../online/Form.tsx";
import type { Pairing } from "../../online/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import type { Club } from "./use-tournament.ts";

const RESULTS: readonly (Winner | null)[] = [null, "attackers", "defenders", "draw"];

const attackerOf = ({ first, second }: Pairing, game: number): number => (game === 0 ? first : second);

export function gameResultText(club: Club, pairing: Pairing, game: number, winner: Winner | null): string {
  if (!winner) return t.tournament.unplayed;
  if (winner === "draw") return t.tournament.drawn;
  return t.tournament.wins({
    name: club.nameOf(attackerOf(pairing, winner === "attackers" ? game : 1 - game)),
  });
}

interface Props {
  club: Club;
  pairing: Pairing;
  number: number;
  names: string;
  onClose: () => void;
}

export function ResultDialog({ club, pairing, number, names, onClose }: Props) {
  const [scores, setScores] = useState(
    pairing.games.map(({ winner, moves }) => ({ winner, moves: winner ? String(moves) : "" })),
  );
  const change = (game: number, changes: Partial<(typeof scores)[number]>) =>
    setScores(scores.map((score, index) => (index === game ? { ...score, ...changes } : score)));

  async function save() {
    // Text that is no number goes as it is, for the server to say so.
    const count = (text: string) => (/^\d+$/.test(text) ? Number(text) : text || undefined);
    const [first, second] = scores.map(
      ({ winner, moves }) => winner && { winner, moves: count(moves.trim()) },
    );
    await club.send(`pairings/${number}/result`, { first, return: second });
    onClose();
  }

  return (
    <Dialog title={names} onClose={onClose}>
      <Form send={save}>
        {scores.map(({ winner, moves }, game) => (
          <div key={attackerOf(pairing, game)} class="row field-row">
            <Select
              label={t.tournament.gameOf({ number: game + 1, name: club.nameOf(attackerOf(pairing, game)) })}
              options={RESULTS.map((value) => ({ value, label: gameResultText(club, pairing, game, value) }))}
              value={winner}
              onChange={(chosen) => change(game, { winner: chosen })}
            />
            {club.state.tie_break && winner && winner !== "draw" && (
              <TextField
                label={t.tournament.winnersMoves}
                value={moves}
                onInput={(text) => change(game, { moves: text })}
              />
            )}
          </div>
        ))}
        <div class="row end">
          <Button look="primary" submit>
            {t.tournament.save}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

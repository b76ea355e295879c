// The result from a wooden board, or a correction.
import { useRef, useState } from "preact/hooks";
import type { GameResult, Pairing } from "../../../core/tournament-protocol.ts";
import { Form } from "../../../online/Form.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Segments, Select, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../words/index.ts";
import { attackerIn, type Numbered, resultText, verdictOf } from "../results.ts";
import type { Cup } from "../use-tournament.ts";

type Choice = Omit<GameResult, "moves">;

const ON_THE_BOARD: Choice[] = (["attackers", "draw", "defenders"] as const).map((winner) => ({
  source: "entered",
  winner,
}));
const OTHERS: Choice[] = [
  ...(["attackers", "defenders", null] as const).map((winner) => ({ source: "forfeit" as const, winner })),
  { source: null, winner: null },
];

const choiceFor = ({ source, winner }: Choice): Choice | undefined =>
  [...ON_THE_BOARD, ...OTHERS].find(
    (one) => one.winner === winner && one.source === (source === "played" ? "entered" : source),
  );

interface Answer {
  choice?: Choice;
  moves: string;
  showsOthers: boolean;
}

function answerFor(result: GameResult): Answer {
  return {
    choice: choiceFor(result),
    moves: result.moves ? String(result.moves) : "",
    showsOthers: result.source === "forfeit",
  };
}

interface GameProps {
  cup: Cup;
  pairing: Pairing;
  game: number;
  answer: Answer;
  onChange: (changes: Partial<Answer>) => void;
}

function GameFields({ cup, pairing, game, answer: { choice, moves, showsOthers }, onChange }: GameProps) {
  const { match, tie_break, tie_breaks } = cup.state;
  const name = cup.nameOf(attackerIn(pairing, game));
  const option = (value: Choice) => ({ value, label: resultText(cup, pairing, game, value) });
  const wantsMoves =
    ((match && tie_break) || tie_breaks.includes("quicker-win")) &&
    choice?.source === "entered" &&
    choice.winner !== "draw";
  // The first player's win stands on the left in both games.
  const usual = game === 0 ? ON_THE_BOARD : [...ON_THE_BOARD].reverse();
  return (
    <>
      <Segments<Choice | "other" | undefined>
        label={match ? t.tournament.gameOf({ number: game + 1, name }) : t.tournament.attacks({ name })}
        options={[...usual.map(option), { value: "other", label: t.tournament.other }]}
        value={showsOthers ? "other" : choice}
        onChange={(chosen) =>
          onChange(
            chosen === "other"
              ? { showsOthers: true, choice: OTHERS.at(-1) }
              : { showsOthers: false, choice: chosen, moves: "" },
          )
        }
      />
      {showsOthers && (
        <Select<Choice | undefined>
          label={t.tournament.otherResult}
          options={OTHERS.map(option)}
          value={choice}
          onChange={(chosen) => onChange({ choice: chosen })}
        />
      )}
      {wantsMoves && (
        <TextField
          label={t.tournament.winnersMoves}
          value={moves}
          onInput={(text) => onChange({ moves: text })}
        />
      )}
    </>
  );
}

/** For the organiser it enters the result, and for a player it reports it. */
export function ResultForm({ cup, pairing, onDone }: { cup: Cup; pairing: Numbered; onDone: () => void }) {
  const { state, organiser, invite } = cup;
  const now = { version: state.version, games: pairing.games };
  const current = useRef(now);
  current.current = now;
  // What the form was filled in from. The server refuses it if the pairing has changed since.
  const [seen, setSeen] = useState(now);
  const [answers, setAnswers] = useState(now.games.map(answerFor));

  async function save() {
    // Text that is no number goes as it is, for the server to say so.
    const count = (text: string) => (/^\d+$/.test(text) ? Number(text) : text || undefined);
    const [first, second] = answers.map(
      ({ choice, moves }) => choice && verdictOf(choice, count(moves.trim())),
    );
    const body = { first, return: second, version: seen.version };
    try {
      if (organiser) await cup.change(`pairings/${pairing.number}/result`, body);
      else await cup.send(`pairings/${pairing.number}/report`, { ...body, invite });
    } catch (error) {
      if (JSON.stringify(current.current.games) !== JSON.stringify(seen.games)) {
        setSeen(current.current);
        setAnswers(current.current.games.map(answerFor));
      }
      throw error;
    }
    onDone();
  }

  return (
    <Form send={save}>
      {answers.map(
        (answer, game) =>
          (organiser || !seen.games[game]?.source) && (
            <GameFields
              key={attackerIn(pairing, game)}
              {...{ cup, pairing, game, answer }}
              onChange={(changes) =>
                setAnswers(answers.map((one) => (one === answer ? { ...one, ...changes } : one)))
              }
            />
          ),
      )}
      <div class="row end">
        <Button look="primary" submit>
          {organiser ? t.tournament.save : t.tournament.report}
        </Button>
      </div>
    </Form>
  );
}

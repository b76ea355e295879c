import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { href, navigate } from "../../../app/router.ts";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { pastedQuery } from "../../../game/links.ts";
import { PlayedUnder } from "../../../game/PlayedUnder.tsx";
import { broughtFile } from "../../../game/record-file.ts";
import { choiceOf, chosenRules, presetOf, resolveRules, titleOf } from "../../../rules/choice.ts";
import { RulesPickerDialog } from "../../../rules/RulesPickerDialog.tsx";
import { titleOfRules } from "../../../rules/titles.ts";
import { keptHref } from "../../../store/use-kept.ts";
import { analyses } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { KeptList } from "../../../ui/KeptList.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { t } from "../../../words/index.ts";
import { lineHref } from "../lines.ts";
import { keepFile } from "./notebook.ts";
import { lineThrough, movesTo, type Place, ROOT } from "./tree.ts";

const MOVES_NAMED = 3;

function summaryOf(place: Place): string {
  const opening = movesTo(place, lineThrough(place, ROOT).slice(0, MOVES_NAMED).at(-1) ?? ROOT);
  return t.analysis.summary({
    title: titleOfRules(place.rules),
    moves: place.nodes.length - 1,
    opening: opening.join(" "),
  });
}

/** It outlasts the dialog: rules chosen for one board hold for the next game pasted. */
const playedUnder = signal("");

const addressOfFile = async (file: Blob): Promise<string> =>
  keepFile(await broughtFile(file, playedUnder.peek()));

async function addressOfText(text: string): Promise<string> {
  const query = await pastedQuery(text, playedUnder.peek());
  return query ? href("analysis", query) : addressOfFile(new Blob([text]));
}

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useHistoryState("pasted", "");
  const [choice, setChoice] = useState(() =>
    playedUnder.peek() ? choiceOf(playedUnder.peek()) : chosenRules.peek(),
  );
  const [picking, setPicking] = useState(false);
  const [error, setError] = useState<unknown>();
  const finish = (address: Promise<string>) => address.then(navigate).then(onClose, setError);

  /** The rules picked are those of a new board, and of a record that names none. */
  async function takePicked(): Promise<void> {
    try {
      const { rules } = await resolveRules(choice);
      playedUnder.value = presetOf(rules)?.name ?? rules;
      setError(undefined);
    } catch (refusal) {
      setError(refusal);
    }
    setPicking(false);
  }

  function playUnder(base: string): void {
    playedUnder.value = base;
    if (base) setChoice(choiceOf(base));
  }

  if (picking) return <RulesPickerDialog choice={choice} onChange={setChoice} onClose={takePicked} />;
  return (
    <Dialog title={t.analysis.openTitle} onClose={onClose}>
      <div class="row">
        <Button
          icon="plus"
          onClick={() =>
            finish(resolveRules(choice).then(({ rules }) => lineHref("analysis", { rules, moves: [] })))
          }
        >
          {t.analysis.newBoard({ title: titleOf(choice) })}
        </Button>
        <Button onClick={() => setPicking(true)}>{t.rules.change}</Button>
      </div>
      <TextField
        label={t.games.paste}
        placeholder={t.games.pasteExample}
        value={text}
        onInput={setText}
        rows={4}
      />
      <PlayedUnder value={playedUnder.value} onChange={playUnder} />
      <ErrorLine error={error} />
      <div class="row apart">
        <FileButton onFiles={([file]) => finish(addressOfFile(file))}>{t.games.chooseFile}</FileButton>
        <Button look="primary" disabled={!text.trim()} onClick={() => finish(addressOfText(text))}>
          {t.analysis.openText}
        </Button>
      </div>
      <KeptList
        heading={t.analysis.earlier}
        folder={analyses}
        nameOf={summaryOf}
        hrefOf={(analysis) => keptHref("analysis", analysis)}
        onOpen={onClose}
      />
    </Dialog>
  );
}

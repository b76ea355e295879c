import { useState } from "preact/hooks";
import { chosenRules, resolveRules, titleOf } from "../../../rules/choice.ts";
import { RulesPickerDialog } from "../../../rules/RulesPickerDialog.tsx";
import { t } from "../../../strings/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { titleOfRules } from "../lines.ts";
import { FileButton } from "../widgets.tsx";
import { begin, notebook, openFile } from "./notebook.ts";
import { lineThrough, movesTo, newTree, type Place, ROOT } from "./tree.ts";

const MOVES_NAMED = 3;

function summaryOf(place: Place): string {
  const opening = movesTo(place, lineThrough(place, ROOT).slice(0, MOVES_NAMED).at(-1) ?? ROOT);
  return t.analysis.summary(titleOfRules(place.rules), place.nodes.length - 1, opening.join(" "));
}

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [choice, setChoice] = useState(chosenRules.peek());
  const [picking, setPicking] = useState(false);
  const [error, setError] = useState<unknown>();
  const finish = (work: Promise<unknown>) => work.then(onClose, setError);
  const earlier = notebook.value.places.slice(1);
  if (picking)
    return <RulesPickerDialog choice={choice} onChange={setChoice} onClose={() => setPicking(false)} />;

  return (
    <Dialog title={t.analysis.openTitle} onClose={onClose}>
      <div class="row">
        <Button
          icon="plus"
          onClick={() => finish(resolveRules(choice).then(({ rules }) => begin(newTree(rules))))}
        >
          {t.analysis.newBoard}: {titleOf(choice)}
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
      <ErrorLine error={error} />
      <div class="row apart">
        <FileButton onFiles={([file]) => finish(openFile(file))}>{t.games.chooseFile}</FileButton>
        <Button look="primary" disabled={!text.trim()} onClick={() => finish(openFile(new Blob([text])))}>
          {t.analysis.openText}
        </Button>
      </div>
      {earlier.length > 0 && <h3>{t.analysis.earlier}</h3>}
      {earlier.map((place, index) => (
        <Button key={index} onClick={() => finish(Promise.resolve(begin(place)))}>
          {summaryOf(place)}
        </Button>
      ))}
    </Dialog>
  );
}

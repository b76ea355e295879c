import "./editor.css";
import { useState } from "preact/hooks";
import { href, isLoopback, navigate, type Route } from "../../app/router.ts";
import { StoneIcon } from "../../board/art/Stones.tsx";
import { Board } from "../../board/Board.tsx";
import { letterOf, pieceOf, readPosition } from "../../board/position.ts";
import { SIDES } from "../../board/types.ts";
import { shareLink } from "../../game/links.ts";
import { useMagnifier } from "../../game/use-magnifier.tsx";
import { DEFAULT_CHOICE, SIZES, titleOf } from "../../rules/choice.ts";
import { RulesPickerDialog } from "../../rules/RulesPickerDialog.tsx";
import { keptHref } from "../../store/use-kept.ts";
import { type SetUp, setUps } from "../../store/work.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Segments, Select, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { KeptList } from "../../ui/KeptList.tsx";
import { ErrorLine, Problem } from "../../ui/Problem.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { ERASER, setUpAt, sizeOf, useEditor } from "./use-editor.ts";

const ORDINARY_PIECES = ["t", "T", "K"];

function Palette({
  homes,
  tool,
  onChange,
}: {
  homes: string;
  tool: string;
  onChange: (tool: string) => void;
}) {
  const letters = new Set([...ORDINARY_PIECES, ...[...readPosition(homes).values()].map(letterOf)]);
  const pieces = [...letters].map((value) => {
    const piece = pieceOf(value);
    return { value, label: t.editor.tool(piece), picture: <StoneIcon piece={piece} /> };
  });
  const eraser = { value: ERASER, label: t.editor.erase, picture: <Icon name="eraser" /> };
  return (
    <div class="palette">
      <Segments label={t.editor.palette} value={tool} options={[...pieces, eraser]} onChange={onChange} />
    </div>
  );
}

interface TextProps {
  position: string;
  link?: string;
  onLoad: (text: string) => Promise<void>;
  onClose: () => void;
}

function PositionText({ position, link, onLoad, onClose }: TextProps) {
  const [text, setText] = useState(position);
  const [error, setError] = useState<unknown>();
  return (
    <Dialog title={t.editor.share} onClose={onClose}>
      {link && <CopyField label={t.share.positionLink} value={link} />}
      {link && isLoopback() && <p class="muted small">{t.editor.onlyHere}</p>}
      <TextField label={t.editor.positionText} value={text} onInput={setText} rows={3} />
      <ErrorLine error={error} />
      <Button look="primary" onClick={() => onLoad(text.trim()).then(onClose, setError)}>
        {t.editor.load}
      </Button>
    </Dialog>
  );
}

function nameOf({ draft: { choice, position } }: SetUp): string {
  const title = titleOf({ ...choice, size: position ? sizeOf(position) : choice.size });
  return position ? t.editor.summary({ title, pieces: readPosition(position).size }) : title;
}

function SetUps({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t.editor.openTitle} onClose={onClose}>
      <Button
        icon="plus"
        onClick={() => {
          onClose();
          navigate(href("editor", { new: "1" }));
        }}
      >
        {t.editor.another}
      </Button>
      <KeptList
        heading={t.editor.kept}
        folder={setUps}
        nameOf={nameOf}
        hrefOf={(setUp) => keptHref("editor", setUp)}
        onOpen={onClose}
      />
    </Dialog>
  );
}

function Editor({ route, first }: { route: Route; first: SetUp }) {
  const editor = useEditor(route, first);
  const { choice, base, judged, position } = editor;
  const [tool, setTool] = useState("t");
  const [dialog, setDialog] = useState<"rules" | "text" | "open">();
  const magnifier = useMagnifier(base.value?.plan.size ?? 1);
  if (!base.value) {
    return base.error ? (
      <Problem title={t.editor.badRules} error={base.error}>
        {editor.canUndo && <Button onClick={editor.undo}>{t.play.undo}</Button>}
        <Button href={href("editor", { rules: DEFAULT_CHOICE.base })}>{t.editor.reset}</Button>
      </Problem>
    ) : null;
  }

  const { plan } = base.value;
  const error = base.error ?? judged.error;
  const playable = error ? undefined : judged.value?.rules;
  const close = () => setDialog(undefined);
  return (
    <Stage
      title={t.editor.title}
      subtitle={titleOf(choice)}
      actions={
        <>
          <Button icon="archive" label={t.editor.openTitle} onClick={() => setDialog("open")} />
          <Button icon="sliders" onClick={() => setDialog("rules")}>
            {t.rules.change}
          </Button>
        </>
      }
      board={
        <Board
          plan={plan}
          position={position}
          magnified={magnifier.on}
          movable="both"
          moves="any"
          onMove={editor.move}
          onSquare={(square) => editor.paint(square, tool)}
        />
      }
    >
      <Palette homes={`${plan.homes}${position}`} tool={tool} onChange={setTool} />
      <ErrorLine error={error} />
      <div class="editor-fields">
        <Segments
          label={t.editor.turn}
          value={editor.turn}
          options={SIDES.map((value) => ({ value, label: t.sides[value] }))}
          onChange={editor.setTurn}
        />
        <Select
          label={t.rules.boardSize}
          value={plan.size}
          options={SIZES.map((value) => ({ value, label: t.rules.size({ size: value }) }))}
          onChange={editor.resize}
        />
      </div>
      <div class="toolbar">
        <Button icon="undo" repeatable disabled={!editor.canUndo} onClick={editor.undo}>
          {t.play.undo}
        </Button>
        <Button icon="trash" onClick={editor.clear}>
          {t.editor.clear}
        </Button>
        <Button icon="board" onClick={editor.reset}>
          {t.editor.reset}
        </Button>
        {magnifier.button}
        <Button icon="link" onClick={() => setDialog("text")}>
          {t.editor.share}
        </Button>
      </div>
      <Button
        look="primary"
        icon="play"
        disabled={!playable || judged.pending}
        href={href("new", { rules: playable })}
      >
        {t.editor.play}
      </Button>
      {dialog === "rules" && (
        <RulesPickerDialog choice={choice} onChange={editor.setChoice} onClose={close} />
      )}
      {dialog === "open" && <SetUps onClose={close} />}
      {dialog === "text" && (
        <PositionText
          position={position}
          link={playable && shareLink({ rules: playable, moves: [] })}
          onLoad={editor.load}
          onClose={close}
        />
      )}
    </Stage>
  );
}

/** `?rules=`, `position=` and `turn=` give a set-up to start from, and any other query a fresh one. */
export function EditorPage({ route }: { route: Route }) {
  const { value: first, error, pending } = useAsync(() => setUpAt(route), [route]);
  if (error) {
    return (
      <Problem title={t.editor.cannotOpen} error={error}>
        <Button href={href("editor")}>{t.editor.title}</Button>
      </Problem>
    );
  }
  return first && !pending ? <Editor key={first.id} route={route} first={first} /> : null;
}

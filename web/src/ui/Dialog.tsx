import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

function isOutside({ clientX, clientY, target, currentTarget }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal dialog, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  // Both press and release must be outside: neither the scroll bar nor a text selection closes it.
  const pressedOutside = useRef(false);
  const onPointerDown = (event: PointerEvent) => {
    pressedOutside.current = isOutside(event);
  };
  const onClick = (event: MouseEvent) => pressedOutside.current && isOutside(event) && onClose();
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={(event) => event.target === dialog.current && onClose()}
      {...{ onPointerDown, onClick }}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button icon="close" look="quiet" label={t.app.close} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

export interface Answer {
  label: string;
  look?: "primary" | "danger" | "plain";
  act: () => unknown;
}

/** A question with its answers; closing it answers none. */
export function Question(props: { title: string; text: string; answers: Answer[]; onClose: () => void }) {
  const give = (answer: Answer) => {
    props.onClose();
    answer.act();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.text}</p>
      <div class="row end">
        <Button onClick={props.onClose}>{t.app.cancel}</Button>
        {props.answers.map((answer) => (
          <Button key={answer.label} look={answer.look ?? "primary"} onClick={() => give(answer)}>
            {answer.label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

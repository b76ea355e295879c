import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "./Form.tsx";

interface Props {
  /** Also the word on its button. */
  title: string;
  text: string;
  label: string;
  maxLength: number;
  send: (typed: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one line, and closes once the server has taken it. */
export function TextDialog({ title, text, label, maxLength, send, onClose }: Props) {
  const [typed, setTyped] = useState("");
  return (
    <Dialog title={title} onClose={onClose}>
      <Form send={() => send(typed).then(onClose)}>
        <p>{text}</p>
        <TextField {...{ label, maxLength }} value={typed} onInput={setTyped} />
        <Button look="primary" submit>
          {title}
        </Button>
      </Form>
    </Dialog>
  );
}

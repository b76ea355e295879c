import { useEffect, useRef, useState } from "preact/hooks";
import { opponent, type Side } from "../../board/types.ts";
import { post, randomKey } from "../../online/api.ts";
import { Form } from "../../online/Form.tsx";
import { nameOfOccupant } from "../../online/PlayerName.tsx";
import type { Chat } from "../../online/people.ts";
import type { RemoteGame } from "../../online/remote-game.ts";
import { me } from "../../online/session.ts";
import { LONGEST_TEXT } from "../../online/terms.ts";
import { useTopic } from "../../online/use-topic.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { announce, notify, orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";

interface Props {
  remote: RemoteGame;
  own: Side;
}

const speaker = (remote: RemoteGame, side: Side) =>
  nameOfOccupant(remote.state.peek()[side]) || t.sides[side];

function Writing({ remote }: Pick<Props, "remote">) {
  // A text keeps its key until it is changed, so that sending it again after a lost answer does not double it.
  const [draft, setDraft] = useState({ text: "", key: randomKey() });
  const write = (text: string) => ({ text, key: randomKey() });
  async function send(): Promise<void> {
    await post(`games/${remote.id}/chat`, draft, remote.token);
    setDraft((now) => (now === draft ? write("") : now));
  }
  return (
    <Form send={send}>
      <div class="row field-row">
        <TextField
          label={t.chat.message}
          maxLength={LONGEST_TEXT}
          value={draft.text}
          onInput={(text) => setDraft(write(text))}
        />
        <Button submit>{t.chat.send}</Button>
      </div>
    </Form>
  );
}

function Messages({ remote, own, messages, isOpen }: Props & Pick<Chat, "messages"> & { isOpen: boolean }) {
  const list = useRef<HTMLOListElement>(null);
  const heard = useRef(new Set(messages.map(({ id }) => id)));
  useEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
    const isInSight = isOpen && (list.current?.getBoundingClientRect().bottom ?? 0) < innerHeight;
    for (const { id, side, text } of messages.filter((one) => !heard.current.has(one.id))) {
      heard.current.add(id);
      if (side !== own && text)
        (isInSight ? announce : notify)(t.chat.said({ name: speaker(remote, side), text }));
    }
  }, [messages.at(-1)?.id, isOpen]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do.
    <ol ref={list} class="messages small" tabIndex={0} aria-label={t.chat.title}>
      {messages.map(({ id, side, text }) => (
        <li key={id}>
          <strong>
            <bdi>{speaker(remote, side)}</bdi>
          </strong>{" "}
          {text === null ? <em class="muted">{t.chat.removed}</em> : <bdi>{text}</bdi>}
        </li>
      ))}
    </ol>
  );
}

export function GameChat({ remote, own }: Props) {
  const chat = useTopic<Chat>(`games/${remote.id}/chat`, remote.token).state;
  const [isOpen, setOpen] = useState(false);
  if (!chat || me.value?.chat === false) return null;
  const isOn = chat.on[own];
  const toggle = () => orSayWhy(post(`games/${remote.id}/chat/switch`, { on: !isOn }, remote.token));
  return (
    <details
      class="card chat"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        currentTarget.scrollIntoView({ block: "nearest" });
      }}
    >
      <summary>
        {t.chat.title} {isOn && chat.messages.length > 0 && <span class="badge">{chat.messages.length}</span>}
      </summary>
      <div class="stack">
        {isOn && <Messages {...{ remote, own, isOpen }} messages={chat.messages} />}
        {isOn &&
          (chat.on[opponent(own)] ? <Writing remote={remote} /> : <p class="muted">{t.chat.theirsOff}</p>)}
        <Button look="quiet" onClick={toggle}>
          {isOn ? t.chat.switchOff : t.chat.switchOn}
        </Button>
      </div>
    </details>
  );
}

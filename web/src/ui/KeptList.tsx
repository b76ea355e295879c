import { useState } from "preact/hooks";
import type { Folder, Kept } from "../store/folder.ts";
import { useItems } from "../store/use-kept.ts";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";
import { Question } from "./Dialog.tsx";

const PAGE_LENGTH = 12;

interface Props<Item extends Kept> {
  heading: string;
  folder: Folder<Item>;
  nameOf: (item: Item) => string;
  /** Where an item opens, if it does. */
  hrefOf?: (item: Item) => string;
  /** Called when a link is followed, even one that leads to the page already shown. */
  onOpen?: () => void;
}

/** The work of one kind, to open or to delete. Nothing while there is none. */
export function KeptList<Item extends Kept>({ heading, folder, nameOf, hrefOf, onOpen }: Props<Item>) {
  const items = useItems(folder) ?? [];
  const [length, setLength] = useState(PAGE_LENGTH);
  const [doomed, setDoomed] = useState<Item>();
  if (items.length === 0) return null;
  return (
    <section class="stack kept">
      <h2>{heading}</h2>
      <ul>
        {items.slice(0, length).map((item) => (
          <li key={item.id}>
            <div>
              {hrefOf ? (
                <a href={hrefOf(item)} onClick={onOpen}>
                  {nameOf(item)}
                </a>
              ) : (
                <bdi>{nameOf(item)}</bdi>
              )}
              <span class="muted small">{t.kept.when({ time: item.updated })}</span>
            </div>
            <Button
              look="quiet"
              icon="trash"
              label={t.games.deleteOne({ name: nameOf(item) })}
              onClick={() => setDoomed(item)}
            />
          </li>
        ))}
      </ul>
      {items.length > length && (
        <Button onClick={() => setLength(length + PAGE_LENGTH)}>
          {t.games.showMore({ left: items.length - length })}
        </Button>
      )}
      {doomed && (
        <Question
          title={t.kept.deleteTitle}
          text={t.kept.deleteQuestion({ name: nameOf(doomed) })}
          answers={[{ label: t.games.delete, look: "danger", act: () => folder.remove(doomed.id) }]}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}

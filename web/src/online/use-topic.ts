import { useEffect, useState } from "preact/hooks";
import { follow } from "./live.ts";

/** The latest state of a topic, for as long as the component is shown. */
export function useTopic<State>(name: string, token?: string): { state?: State; connected: boolean } {
  const [seen, setSeen] = useState<{ state?: State; connected: boolean }>({ connected: true });
  useEffect(
    () =>
      follow<State>(
        name,
        {
          onState: (state) => setSeen({ state, connected: true }),
          onLost: () => setSeen(({ state }) => ({ state, connected: false })),
          onRefused: () => setSeen({ connected: true }),
        },
        token,
      ),
    [name, token],
  );
  return seen;
}

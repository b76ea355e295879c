// Small records kept in localStorage: settings, choices and progress.
import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { readLocal, watchLocal, writeLocal } from "./local.ts";

export interface Preference<Value> extends Pick<ReadonlySignal<Value>, "value" | "peek"> {
  update(changes: Partial<Value>): void;
}

type Fields = Record<string, v.SchemaWithFallback<v.GenericSchema, unknown>>;
type ValueOf<Some extends Fields> = { [Name in keyof Some]: v.InferOutput<Some[Name]> };

// The fields of a preference: each has a shape, and a default for a stored value that does not fit.
export const text = (usual = "") => v.fallback(v.string(), usual);
export const flag = (usual: boolean) => v.fallback(v.boolean(), usual);
export const count = (usual: number, least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);
/** The first is the default. */
export const oneOf = <const Name extends string>(usual: Name, ...others: Name[]) =>
  v.fallback(v.picklist([usual, ...others]), usual);
/** One damaged item does not cost the others. */
export const listOf = <Shape extends v.GenericSchema>(shape: Shape) =>
  v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((items) => items.filter((item) => v.is(shape, item)) as v.InferOutput<Shape>[]),
    ),
    [],
  );

export function readPreference<Some extends Fields>(
  entry: unknown,
  version: number,
  fields: Some,
): ValueOf<Some> {
  const stored = entry as { version?: unknown } | null;
  return v.parse(v.object(fields), stored?.version === version ? stored : {}) as ValueOf<Some>;
}

/** A reactive record that outlives the page and follows other tabs. */
export function preference<Some extends Fields>(
  name: string,
  version: number,
  fields: Some,
): Preference<ValueOf<Some>> {
  const read = () => readPreference(readLocal(name), version, fields);
  const state = signal(read());
  watchLocal(name, () => {
    state.value = read();
  });
  return {
    get value() {
      return state.value;
    },
    peek: () => state.peek(),
    update(changes) {
      // Fields that have no default here are kept: they may be waiting for their migration.
      const stored = readLocal(name) as { version?: unknown } | null;
      writeLocal(name, { ...(stored?.version === version && stored), version, ...read(), ...changes });
    },
  };
}

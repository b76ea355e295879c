// What is cut into the special squares, each in a 100 by 100 box, in the current colour.
import type { ComponentChildren } from "preact";

const QUARTER_TURNS = [0, 90, 180, 270];

function Carving({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <symbol id={id} viewBox="0 0 100 100">
      <g fill="none" stroke="currentColor" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round">
        {children}
      </g>
    </symbol>
  );
}

function Helmet() {
  return (
    <Carving id="carving-helmet">
      <g fill="currentColor" stroke="none">
        <path d="M23 45c1-15 9-25 21-29v29zM77 45c-1-15-9-25-21-29v29zM47 14l3-6 3 6v31h-6z" />
        <path
          fill-rule="evenodd"
          d="M21 48h58v9c0 12-6 18-14 18-4 0-7-1-9-3l-2 11-4 5-4-5-2-11c-2 2-5 3-9 3-8 0-14-6-14-18zm7 10c0 7 3 11 8 11s9-3 9-8c-5-3-11-4-17-3zm44 0c-6-1-12 0-17 3 0 5 4 8 9 8s8-4 8-11z"
        />
      </g>
    </Carving>
  );
}

/** A round shield: planks, a riveted rim and a boss. */
function Shield() {
  return (
    <Carving id="carving-shield">
      <circle cx="50" cy="50" r="34" stroke-width="3" />
      <circle cx="50" cy="50" r="29" stroke-width="3.5" stroke-dasharray="0 15.18" />
      <circle cx="50" cy="50" r="24" stroke-width="2" />
      <circle cx="50" cy="50" r="8" fill="currentColor" stroke="none" />
      <path d="M50 26v12m0 24v12M39 29v42m22-42v42" stroke-width="2" />
    </Carving>
  );
}

function Axes() {
  return (
    <Carving id="carving-axes">
      {["", "translate(100 0) scale(-1 1)"].map((mirror) => (
        <g key={mirror} transform={`${mirror} rotate(38 50 56)`}>
          <path d="M50 17v70" stroke-width="4.5" />
          <path d="M50 24q10 0 17-6 6 13 0 27-5-12-17-13z" fill="currentColor" stroke-width="2" />
        </g>
      ))}
    </Carving>
  );
}

/** The looped square of Norse picture stones. */
function Knot() {
  return (
    <Carving id="carving-knot">
      {QUARTER_TURNS.map((turn) => (
        <g key={turn} transform={`rotate(${turn + 45} 50 50)`} stroke-width="5">
          <path d="M44 40h24a11 11 0 0 0 11-11v-8h-8a11 11 0 0 0-11 11v2M44 40H33" />
        </g>
      ))}
    </Carving>
  );
}

function Tent() {
  return (
    <Carving id="carving-tent">
      <path d="M20 76 57 20M80 76 43 20M16 76h68" />
      <path d="m50 52 11 24H39z" fill="currentColor" />
    </Carving>
  );
}

export function Carvings() {
  return (
    <>
      <Helmet />
      <Shield />
      <Axes />
      <Knot />
      <Tent />
    </>
  );
}

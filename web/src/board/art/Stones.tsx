// The pieces, each drawn in a 100 by 100 box and lit from the upper left.
import type { Piece } from "../types.ts";

type Stop = [offset: number, colour: string, opacity?: number];

function Glow({ id, stops, lit = false }: { id: string; stops: Stop[]; lit?: boolean }) {
  const focus = lit ? { cx: 0.38, cy: 0.3, r: 0.78 } : {};
  return (
    <radialGradient id={id} {...focus}>
      {stops.map(([offset, colour, opacity]) => (
        <stop key={offset} offset={offset} stop-color={colour} stop-opacity={opacity} />
      ))}
    </radialGradient>
  );
}

function Paints() {
  return (
    <>
      <Glow
        id="paint-jet"
        lit
        stops={[
          [0, "#69727f"],
          [0.35, "#343a44"],
          [0.8, "#171a20"],
          [1, "#0d0f13"],
        ]}
      />
      <Glow
        id="paint-bone"
        lit
        stops={[
          [0, "#ffffff"],
          [0.45, "#fbf4e2"],
          [0.82, "#e6d6b2"],
          [1, "#c9b385"],
        ]}
      />
      <Glow
        id="paint-gold"
        lit
        stops={[
          [0, "#fff0a8"],
          [0.45, "#f4c13d"],
          [1, "#c07f12"],
        ]}
      />
      <Glow
        id="paint-shadow"
        stops={[
          [0.7, "#2a1503", 0.55],
          [1, "#2a1503", 0],
        ]}
      />
      <Glow
        id="paint-shine"
        stops={[
          [0, "#ffffff", 0.55],
          [1, "#ffffff", 0],
        ]}
      />
    </>
  );
}

const Shadow = () => <ellipse cx="52" cy="56" rx="47" ry="46" fill="url(#paint-shadow)" />;

function Attacker() {
  return (
    <symbol id="attackers-soldier" viewBox="0 0 100 100" overflow="visible">
      <Shadow />
      <circle cx="50" cy="52" r="39" fill="#08090c" />
      <circle cx="50" cy="48.5" r="39" fill="url(#paint-jet)" stroke="#08090c" stroke-width="1.5" />
      <path
        d="M24 72a35 35 0 0 0 59-12"
        fill="none"
        stroke="#b98d55"
        stroke-width="2"
        stroke-linecap="round"
        opacity=".3"
      />
      <ellipse cx="38" cy="28" rx="19" ry="11" fill="url(#paint-shine)" transform="rotate(-28 38 28)" />
    </symbol>
  );
}

function Defender() {
  return (
    <symbol id="defenders-soldier" viewBox="0 0 100 100" overflow="visible">
      <Shadow />
      <circle cx="50" cy="52" r="39" fill="#b39a6b" stroke="#4d3517" stroke-width="2" />
      <circle cx="50" cy="48" r="38.4" fill="url(#paint-bone)" />
      <path d="M11 52v-4a39 39 0 0 1 78 0v4" fill="none" stroke="#4d3517" stroke-width="2" />
      <g fill="none">
        <circle cx="50.6" cy="48.2" r="28" stroke="#fff" stroke-width="2" />
        <circle cx="50" cy="47" r="28" stroke="#cdb88a" stroke-width="2" />
      </g>
    </symbol>
  );
}

function King() {
  return (
    <symbol id="defenders-king" viewBox="0 0 100 100" overflow="visible">
      <ellipse cx="52" cy="62" rx="47" ry="42" fill="url(#paint-shadow)" />
      <g stroke="#3f2a0f" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
        <path
          d="M19 40c-4 12-7 24-5 34 7 4 12 11 22 15l14 8 14-8c10-4 15-11 22-15 2-10-1-22-5-34z"
          fill="url(#paint-bone)"
        />
        <path
          d="M50 66c-6-5-13-2-17 3-3 3-6 4-9 4 7 7 20 5 26-2 6 7 19 9 26 2-3 0-6-1-9-4-4-5-11-8-17-3z"
          fill="#d9c08a"
          stroke-width="1.8"
        />
        <path d="M41 81l2 6m7-7v10m9-9l-2 6" fill="none" stroke="#a98d57" stroke-width="1.8" />
        <path d="M17 44 10 13l21 14L50 5l19 22 21-14-7 31c-20-6-46-6-66 0z" fill="url(#paint-gold)" />
        <path d="M15.5 36c21-6 48-6 69 0" fill="none" stroke="#8a5a0b" stroke-width="1.6" />
        <g fill="url(#paint-gold)" stroke-width="2">
          <circle cx="10" cy="12" r="4.5" />
          <circle cx="50" cy="5" r="4.5" />
          <circle cx="90" cy="12" r="4.5" />
        </g>
      </g>
      <path d="m50 16 5 6.5-5 6.5-5-6.500z" fill="#b3261e" stroke="#6d130e" />
      <circle cx="38" cy="53" r="3.6" fill="#3f2a0f" />
      <circle cx="62" cy="53" r="3.6" fill="#3f2a0f" />
    </symbol>
  );
}

const STAR = "m50 24 7 16 17 2-13 11 4 17-15-9-15 9 4-17-13-11 17-2z";
const SWORD = "m50 16 7 10v28h11v7H54v11l3 5-7 4-7-4 3-5V61H32v-7h11V26z";
const COIN = "M50 27a21 21 0 1 0 .1 0zm-7 14h14v14H43z";
const TOWER = "M33 28h8v7h5v-7h8v7h5v-7h8v16l-5 4v21H38V48l-5-4z";

/** The pieces of Berserk and of OpenTafl's rules strings: a soldier's stone with an inlaid emblem. */
function Officers({ side, inlay }: { side: Piece["side"]; inlay: string }) {
  return Object.entries({ commander: STAR, knight: SWORD, mercenary: COIN, guard: TOWER }).map(
    ([role, emblem]) => (
      <symbol key={role} id={`${side}-${role}`} viewBox="0 0 100 100" overflow="visible">
        <use href={`#${side}-soldier`} />
        <path d={emblem} fill={inlay} fill-rule="evenodd" />
      </symbol>
    ),
  );
}

export function Stones() {
  return (
    <>
      <Paints />
      <Attacker />
      <Defender />
      <King />
      <Officers side="attackers" inlay="url(#paint-gold)" />
      <Officers side="defenders" inlay="#7c2318" />
    </>
  );
}

export const stoneHref = ({ side, role }: Piece): string => `#${side}-${role}`;

/** One piece as an inline picture; it takes its size from CSS. */
export function StoneIcon({ piece }: { piece: Piece }) {
  return (
    <svg class="stone-icon" viewBox="0 0 100 100" aria-hidden="true">
      <use href={stoneHref(piece)} />
    </svg>
  );
}

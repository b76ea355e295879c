// Wood grain as plain paths: a turbulence filter would look alike but is slow to paint on a tablet.

const FIBRES = 110;
const SAMPLES = 20;
/** The grain bends around these: position and strength, in a 100 by 100 plank. */
const SWELLS = [
  { x: 27, y: 22, strength: 3.2 },
  { x: 76, y: 58, strength: 4 },
  { x: 14, y: 83, strength: 2.4 },
];

/** A fixed scatter between 0 and 1, so that the plank is the same on every visit. */
const scatter = (index: number): number => Math.abs(Math.sin(index * 127.1) * 43758.5453) % 1;

function height(base: number, x: number): number {
  const drift = Math.sin(x / 23 + base / 17) * 0.9 + Math.sin(x / 9 + base / 5) * 0.18;
  const bend = SWELLS.map((swell) => {
    const [dx, dy] = [(x - swell.x) / 24, (base - swell.y) / 9];
    return swell.strength * Math.tanh(dy * 2.5) * Math.exp(-dx * dx - dy * dy);
  });
  return bend.reduce((sum, part) => sum + part, base + drift);
}

function fibre(index: number): string {
  const base = ((index + scatter(index) * 1.6) / FIBRES) * 104 - 2;
  const points = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const x = (sample / SAMPLES) * 100;
    return `${x} ${height(base, x).toFixed(2)}`;
  });
  return `M${points.join("L")}`;
}

export function Grain() {
  return (
    <symbol id="grain" viewBox="0 0 100 100" preserveAspectRatio="none">
      {Array.from({ length: FIBRES }, (_, index) => {
        const broad = index % 6 === 0;
        return (
          <path
            key={index}
            d={fibre(index)}
            fill="none"
            stroke={index % 4 === 1 ? "#fff3d6" : "#6b3a0c"}
            stroke-width={(broad ? 1.2 + 2.4 * scatter(index + 1) : 0.08 + 0.26 * scatter(index + 2)).toFixed(
              2,
            )}
            opacity={(broad ? 0.035 : 0.04 + 0.11 * scatter(index + 3)).toFixed(3)}
          />
        );
      })}
    </symbol>
  );
}

import { Carvings } from "./Carvings.tsx";
import { Stones } from "./Stones.tsx";
import { Grain } from "./Wood.tsx";

/** Every drawing that boards refer to by id. A page holds it once. */
export function Sprites() {
  return (
    <svg class="sprites" aria-hidden="true">
      <defs>
        <Stones />
        <Carvings />
        <Grain />
      </defs>
    </svg>
  );
}

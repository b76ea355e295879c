import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { absolute, isLoopback } from "../app/router.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { t } from "../words/index.ts";
import { server } from "./Server.tsx";

const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "L", border: QUIET_ZONE }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.online.qrCode}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

/** The address at which another device finds a route. */
const linkFor = (route: string): string =>
  isLoopback() && server.value?.public_url ? `${server.value.public_url}/${route}` : absolute(route);

export const LinkCode = ({ route }: { route: string }) => <QrCode text={linkFor(route)} />;

/** A route as a link for another device, to copy or to scan. */
export function SharedLink({ label, route }: { label: string; route: string }) {
  const link = linkFor(route);
  return (
    <div class="stack">
      <QrCode text={link} />
      <CopyField label={label} value={link} />
      {isLoopback() && !server.value?.public_url && <p class="muted small">{t.online.onlyThisComputer}</p>}
    </div>
  );
}

export function LinkDialog(props: { title: string; text: string; route: string; onClose: () => void }) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.text}</p>
      <SharedLink label={t.online.link} route={props.route} />
    </Dialog>
  );
}

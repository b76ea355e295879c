import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: "plain" | "primary" | "quiet" | "danger";
  /** Makes it a link. */
  href?: string;
  /** While a promise that it returns is pending, the button does nothing. */
  onClick?: () => unknown;
  /** Quick presses are all meant, as when stepping through a game. */
  repeatable?: boolean;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
}

export function Button(props: Props) {
  const { children, icon, label, look, href, onClick, submit, disabled, pressed, repeatable } = props;
  const busy = useRef(false);
  async function press(): Promise<void> {
    if (busy.current) return;
    busy.current = !repeatable;
    try {
      await onClick?.();
    } finally {
      busy.current = false;
    }
  }

  const shared = { class: `button ${look ?? ""}`, "aria-label": label, title: label };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href && !disabled) {
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  }
  // Not the `disabled` attribute: a button that disables itself would drop the keyboard's focus.
  return (
    <button
      {...shared}
      type={submit && !disabled ? "submit" : "button"}
      aria-disabled={disabled}
      aria-pressed={pressed}
      data-repeatable={repeatable || pressed !== undefined || undefined}
      onClick={disabled ? undefined : press}
    >
      {content}
    </button>
  );
}

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: "primary" | "quiet" | "danger";
  /** Makes it a link. */
  href?: string;
  onClick?: () => unknown;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
}

export function Button({ children, icon, label, look, href, onClick, submit, disabled, pressed }: Props) {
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
      onClick={disabled ? undefined : () => onClick?.()}
    >
      {content}
    </button>
  );
}

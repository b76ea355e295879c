import "./stage.css";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  subtitle?: string;
  /** Beside the title. */
  actions?: ComponentChildren;
  /** Touching the board's top and bottom edges on an upright screen, such as the players. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  board: ComponentChildren;
  /** The panel: under the board on an upright screen, beside it on a wide one. */
  children: ComponentChildren;
}

/** A title of more letters than this is set smaller, on two lines. */
const LONG_TITLE = 12;

/** The layout of every page that is built around a board. The board takes all the room it can. */
export function Stage({ title, subtitle, actions, above, below, board, children }: Props) {
  return (
    <div class="stage">
      <header class="stage-head">
        <hgroup>
          <h1 class={title.length > LONG_TITLE ? "long" : undefined}>{title}</h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </hgroup>
        <div class="row">{actions}</div>
      </header>
      {above && <div class="stage-above">{above}</div>}
      <div class="stage-board">{board}</div>
      {below && <div class="stage-below">{below}</div>}
      <div class="stage-panel">{children}</div>
    </div>
  );
}

interface MessageProps {
  tone?: "good" | "danger" | "gold";
  headline?: string;
  children?: ComponentChildren;
}

/** What the board has to say just now. It keeps its height, so that the buttons under it stay put. */
export function Message({ tone, headline, children }: MessageProps) {
  return (
    <div class={`message card ${tone ?? ""}`}>
      {headline && <h2>{headline}</h2>}
      {children}
    </div>
  );
}

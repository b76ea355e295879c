import "./app.css";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Sprites } from "../board/art/Sprites.tsx";
import { StoneIcon } from "../board/art/Stones.tsx";
import { awaiting } from "../online/session.ts";
import { storeProblem } from "../store/problem.ts";
import { Icon } from "../ui/Icon.tsx";
import { Notices } from "../ui/notices.tsx";
import { Problem } from "../ui/Problem.tsx";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { HOME, type PageEntry, pages } from "./pages.ts";
import { href, type Route, route } from "./router.ts";

function Navigation({ current }: { current: string }) {
  return (
    <nav class="navigation" aria-label={t.app.navigation}>
      <span class="brand">
        <StoneIcon piece={{ side: "defenders", role: "king" }} />
        {t.app.name}
      </span>
      {Object.entries(pages).map(
        ([name, { title, icon }]) =>
          icon && (
            <a key={name} href={href(name)} aria-current={name === current ? "page" : undefined}>
              <Icon name={icon} />
              {title()}
              {name === "online" && awaiting.value > 0 && (
                <span class="awaiting" role="img" aria-label={t.lobby.awaiting({ count: awaiting.value })}>
                  {awaiting.value}
                </span>
              )}
            </a>
          ),
      )}
    </nav>
  );
}

function Outlet({ entry, at }: { entry: PageEntry; at: Route }) {
  const { value: Loaded, error } = useAsync(entry.load, [entry]);
  const [crash] = useErrorBoundary();
  if (error || crash) return <Problem title={t.app.pageFailed} error={error ? t.worker.notLoaded : crash} />;
  return Loaded ? <Loaded route={at} /> : null;
}

export function App() {
  const at = route.value;
  const name = at.page || HOME;
  const entry = Object.hasOwn(pages, name) ? pages[name] : undefined;
  const main = useRef<HTMLElement>(null);

  const title = entry ? `${entry.title()} · ${t.app.name}` : t.app.name;
  useEffect(() => {
    document.title = title;
  }, [at, title]);

  useEffect(() => {
    // As after a page load, the next Tab and a screen reader start from the top of the new page.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [at]);

  return (
    <>
      <Sprites />
      <Navigation current={entry?.under ?? name} />
      <main ref={main} tabIndex={-1}>
        {storeProblem.value && (
          <p class="banner" role="alert">
            {t.store[storeProblem.value]}
          </p>
        )}
        {entry ? <Outlet key={name} entry={entry} at={at} /> : <Problem title={t.app.notFound} />}
      </main>
      <Notices />
    </>
  );
}

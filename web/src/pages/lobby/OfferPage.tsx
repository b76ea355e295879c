import { useEffect, useRef } from "preact/hooks";
import { href, navigate, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { postOwn, randomKey } from "../../online/api.ts";
import { me, session } from "../../online/session.ts";
import { CLOCKS, LONGEST_PLAYER_NAME, onlineOptions } from "../../online/terms.ts";
import { askLineage, lineageOf } from "../../rules/titles.ts";
import { count, flag, preference } from "../../store/preference.ts";
import { Select, TextField, Toggle } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { SetupPage } from "../new-game/SetupPage.tsx";
import { ClockField, SideAndLength, TieBreakField } from "../online/TermsFields.tsx";

const FIRST_RATING = 1500;
const TEN_MINUTES = 3;
/** How far from his own an opponent's rating may be. Zero for any. */
const SPREADS = [0, 100, 200, 400];

const offerOptions = preference("offer", 1, {
  rated: flag(true),
  clock: count(TEN_MINUTES, 0, CLOCKS.length - 1),
  spread: count(0),
});

async function termsOf(rules: string, to: string) {
  const { rated, clock, spread } = offerOptions.peek();
  const { side, match, tieBreak } = onlineOptions.peek();
  const { exact, preset } = await askLineage(rules);
  const own = me.peek()?.ratings[preset ?? ""]?.rating ?? FIRST_RATING;
  const range = exact &&
    spread > 0 &&
    !to && { min_rating: Math.max(0, own - spread), max_rating: own + spread };
  return {
    rules,
    side,
    match,
    tie_break: tieBreak,
    clock: CLOCKS[clock],
    rated: rated && exact,
    to: to || undefined,
    ...range,
  };
}

export function OfferPage({ route }: { route: Route }) {
  const [to, setTo] = useHistoryState("to", route.query.get("to") ?? "");
  const { rated, clock, spread } = offerOptions.value;
  // The same terms go with the same key, so that trying again after a lost answer makes no second offer.
  const sent = useRef({ terms: "", key: "" });
  const isSignedIn = Boolean(session.value.token);
  useEffect(() => {
    if (!isSignedIn) navigate(href("account", { next: location.hash.slice("#/".length) }), { replace: true });
  }, [isSignedIn]);
  if (!isSignedIn) return null;

  async function offer(rules: string): Promise<void> {
    const terms = await termsOf(rules, to.trim());
    if (sent.current.terms !== JSON.stringify(terms))
      sent.current = { terms: JSON.stringify(terms), key: randomKey() };
    const { id } = await postOwn<{ id: string }>("seeks", { ...terms, key: sent.current.key });
    // A bot may have accepted already, and the page have gone to the game.
    if (!me.peek()?.games[id]) navigate(href("lobby"), { replace: true });
  }

  return (
    <SetupPage
      route={route}
      heading={t.lobby.makeOffer}
      action={to.trim() ? t.lobby.toChallenge : t.lobby.toOffer}
      onStart={offer}
      aside={(rules) =>
        lineageOf(rules)?.exact === false && <p class="muted small">{t.lobby.unratedRules}</p>
      }
    >
      <TextField
        label={t.lobby.opponent}
        placeholder={t.lobby.anyone}
        maxLength={LONGEST_PLAYER_NAME}
        value={to}
        onInput={setTo}
      />
      <SideAndLength />
      {onlineOptions.value.match && <TieBreakField />}
      <ClockField value={clock} onChange={(chosen) => offerOptions.update({ clock: chosen })} />
      <Toggle
        label={t.lobby.rated}
        detail={t.lobby.ratedDetail}
        checked={rated}
        onChange={(on) => offerOptions.update({ rated: on })}
      />
      {!to.trim() && (
        <Select
          label={t.lobby.range}
          options={SPREADS.map((value) => ({ value, label: t.lobby.spread({ points: value }) }))}
          value={spread}
          onChange={(chosen) => offerOptions.update({ spread: chosen })}
        />
      )}
    </SetupPage>
  );
}

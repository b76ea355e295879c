// The app's pages. To add one: a folder in `pages/`, a line here, and its words in `words/`.
import type { ComponentType } from "preact";
import { PlayPage } from "../pages/play/PlayPage.tsx";
import type { IconName } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import type { Route } from "./router.ts";

export type Page = ComponentType<{ route: Route }>;

export interface PageEntry {
  title: () => string;
  /** A page with an icon has a place in the navigation bar. */
  icon?: IconName;
  /** The entry of the navigation bar that a page without an icon belongs to. */
  under?: string;
  load: () => Promise<Page>;
}

export const HOME = "play";

export const pages: Record<string, PageEntry> = {
  play: { title: () => t.pages.play, icon: "board", load: async () => PlayPage },
  learn: {
    title: () => t.pages.learn,
    icon: "book",
    load: async () => (await import("../pages/learn/LearnPage.tsx")).LearnPage,
  },
  online: {
    title: () => t.pages.online,
    icon: "people",
    load: async () => (await import("../pages/online/OnlinePage.tsx")).OnlinePage,
  },
  tournament: {
    title: () => t.pages.tournament,
    under: "online",
    load: async () => (await import("../pages/tournament/TournamentPage.tsx")).TournamentPage,
  },
  club: {
    title: () => t.club.title,
    under: "online",
    load: async () => (await import("../pages/club/ClubPage.tsx")).ClubPage,
  },
  lobby: {
    title: () => t.lobby.title,
    under: "online",
    load: async () => (await import("../pages/lobby/LobbyPage.tsx")).LobbyPage,
  },
  leaders: {
    title: () => t.leaders.title,
    under: "online",
    load: async () => (await import("../pages/players/LeadersPage.tsx")).LeadersPage,
  },
  player: {
    title: () => t.profile.title,
    under: "online",
    load: async () => (await import("../pages/players/ProfilePage.tsx")).ProfilePage,
  },
  account: {
    title: () => t.account.title,
    under: "online",
    load: async () => (await import("../pages/account/AccountPage.tsx")).AccountPage,
  },
  moderation: {
    title: () => t.moderation.title,
    under: "online",
    load: async () => (await import("../pages/moderation/ModerationPage.tsx")).ModerationPage,
  },
  study: {
    title: () => t.study.title,
    icon: "chart",
    load: async () => (await import("../pages/study/StudyPage.tsx")).StudyPage,
  },
  analysis: {
    title: () => t.study.tools.analysis.title,
    under: "study",
    load: async () => (await import("../pages/study/analysis/AnalysisPage.tsx")).AnalysisPage,
  },
  review: {
    title: () => t.study.tools.review.title,
    under: "study",
    load: async () => (await import("../pages/study/review/ReviewPage.tsx")).ReviewPage,
  },
  puzzles: {
    title: () => t.study.tools.puzzles.title,
    under: "study",
    load: async () => (await import("../pages/study/puzzles/PuzzlesPage.tsx")).PuzzlesPage,
  },
  openings: {
    title: () => t.study.tools.openings.title,
    under: "study",
    load: async () => (await import("../pages/study/openings/OpeningsPage.tsx")).OpeningsPage,
  },
  balance: {
    title: () => t.study.tools.balance.title,
    under: "study",
    load: async () => (await import("../pages/study/balance/BalancePage.tsx")).BalancePage,
  },
  report: {
    title: () => t.study.tools.report.title,
    under: "study",
    load: async () => (await import("../pages/study/report/ReportPage.tsx")).ReportPage,
  },
  practice: {
    title: () => t.study.tools.practice.title,
    under: "study",
    load: async () => (await import("../pages/study/practice/PracticePage.tsx")).PracticePage,
  },
  games: {
    title: () => t.pages.games,
    icon: "archive",
    load: async () => (await import("../pages/games/GamesPage.tsx")).GamesPage,
  },
  editor: {
    title: () => t.pages.editor,
    under: "study",
    load: async () => (await import("../pages/editor/EditorPage.tsx")).EditorPage,
  },
  settings: {
    title: () => t.pages.settings,
    icon: "sliders",
    load: async () => (await import("../pages/settings/SettingsPage.tsx")).SettingsPage,
  },
  new: {
    title: () => t.pages.newGame,
    under: "play",
    load: async () => (await import("../pages/new-game/NewGamePage.tsx")).NewGamePage,
  },
  open: {
    title: () => t.pages.play,
    under: "play",
    load: async () => (await import("../pages/play/OpenLinkPage.tsx")).OpenLinkPage,
  },
  sheet: {
    title: () => t.sheet.title,
    under: "learn",
    load: async () => (await import("../pages/sheet/SheetPage.tsx")).SheetPage,
  },
  strategy: {
    title: () => t.strategy.title,
    under: "learn",
    load: async () => (await import("../pages/strategy/StrategyPage.tsx")).StrategyPage,
  },
  history: {
    title: () => t.pages.history,
    under: "learn",
    load: async () => (await import("../pages/learn/HistoryPage.tsx")).HistoryPage,
  },
};

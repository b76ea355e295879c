interface Chapter {
  when: string;
  title: string;
  text: string;
  /** A named game to show beside it. */
  preset?: string;
}

const chapters: Chapter[] = [
  {
    when: "By about 400 AD",
    title: "From Rome to the North",
    text: "The game was being played in Scandinavia by the end of the Roman age. It probably grew out of the Roman ludus latrunculorum, in which a piece is also taken between two enemies. The North made the sides unequal: a king with a small guard, against a larger army.",
  },
  {
    when: "The Viking Age",
    title: "Wherever the ships went",
    text: "Tafl means a board, and hnefatafl is usually read as the king's board. Playing pieces of glass, bone and amber lie in Viking graves, and the sagas mention the game. In Ireland it was called brandubh, and boards of seven squares a side have been found there.",
    preset: "brandubh",
  },
  {
    when: "10th to 12th century",
    title: "The largest board",
    text: "A manuscript lays out the game on nineteen points a side and reads it as an allegory of the gospels, tracing it to the English court of King Æthelstan. In the same centuries chess arrived, and slowly took tafl's place.",
    preset: "alea-evangelii",
  },
  {
    when: "1587",
    title: "Remembered in Wales",
    text: "Robert ap Ifan drew a board of eleven squares a side for tawlbwrdd, and described a king with twelve men against twenty-four.",
    preset: "tawlbwrdd",
  },
  {
    when: "1732",
    title: "The rules, written down at last",
    text: "Travelling in Lapland, the young Carl Linnaeus saw the Sámi play tablut on nine squares a side, and noted its rules in his diary. His notes are the fullest that survive, and nearly every modern version starts from them.",
    preset: "tablut",
  },
  {
    when: "Today",
    title: "Still being argued over",
    text: "The old sources leave gaps, so every set fills them in its own way, and the house rules here are those choices. Tournament players have worked out rules of their own, named after Fetlar in Shetland and after Copenhagen.",
    preset: "copenhagen",
  },
];

export const history = {
  title: "The story of the game",
  intro:
    "Tafl is not one game but a family of uneven games, played across northern Europe for more than a thousand years on boards from 7×7 up to 19×19.",
  chapters,
  play: (title: string) => `Play ${title}`,
};

// `tafl rules`, `tafl perft`, and the flags by which every command chooses its rules.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

TEST(RulesCommand, DescribesAPresetAndSaysWhetherItWasChecked) {
  const std::string page = run_tafl({"rules", "--rules", "copenhagen"}).out;
  for (const char* words : {"World Tafl Federation", "Checked against real games: yes",
                            "Shieldwall: two or more", "*   exit-fort", "  2 short-king"}) {
    EXPECT_THAT(page, HasSubstr(words));
  }
  const std::string changed = run_tafl({"rules", "--rules", "copenhagen", "--with", "2"}).out;
  EXPECT_THAT(changed, HasSubstr("copenhagen with short-king\nChecked against real games: no"));
}

TEST(RulesCommand, ListsStringsThatTheRulesFlagTakesBack) {
  const auto lines = lines_of(run_tafl({"rules", "--list", "--json"}).out);
  ASSERT_EQ(lines.size(), 21);
  const std::string ashton = nlohmann::json::parse(lines.back())["rules"];
  EXPECT_EQ(run_tafl({"rules", "--string", "--rules", ashton}).out, ashton + "\n");
  const ProgramRun plain = run_tafl({"rules", "--opentafl", "--rules", ashton});
  EXPECT_THAT(plain.err, HasSubstr("nearest"));
  EXPECT_THAT(plain.out, testing::Not(HasSubstr(" x")));
}

TEST(RulesCommand, ReadsUtf8WithAMarkAndRefusesUtf16) {
  const TemporaryFolder folder;
  std::string bytes = "\xFF\xFE";
  for (const char letter : std::string("inherits = \"tablut\"\r\n")) bytes += {letter, '\0'};
  EXPECT_THAT(run_tafl({"rules", "--rules", folder.write("Club.TOML", bytes), "--string"}).err,
              HasSubstr("Club.TOML: the text is not UTF-8: save it as UTF-8"));
  folder.write("Club.TOML", "\uFEFFinherits = \"tablut\"\r\n");
  EXPECT_THAT(run_tafl({"rules", "--rules", folder.path("Club.TOML"), "--string"}).out,
              HasSubstr("dim:9 name:Club esc:e"));
}

TEST(RuleFlags, NameTheCauseOfEachFault) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--size", "8"}, "must be odd"},
      {{"--size", "21"}, "from 5 to 19"},
      {{"--layout", "diamnd"}, "did you mean 'diamond'?"},
      {{"--with", "weakking"}, "did you mean 'weak-king'?"},
      {{"--with", "8,repetition-vary"}, "clash"},
      {{"--with", "open-corners"}, "needs edge-escape"},
      {{"--position", "/5/1K3/2K2/5/5/"}, "more than one king"},
      {{"--position", "/5/6/2K2/5/5/"}, "rank 2"},
      {{"--turn", "black"}, "attackers, defenders"},
      {{"--size"}, "--size needs a value"},
      {{"--rules", "--full"}, "--rules needs a value"},
      {{"--full=false"}, "--full takes no value"},
      {{"--size", "7", "--size", "9"}, "--size is given twice"},
      {{"--move-limit", "0"}, "from 1 to"},
      {{"--rules", "missing.toml"}, "missing.toml"}};
  for (auto [flags, words] : cases) {
    flags.insert(flags.begin(), {"perft", "--depth", "1"});
    const ProgramRun run = run_tafl(flags);
    EXPECT_EQ(run.status, 1) << words;
    EXPECT_THAT(run.err, HasSubstr(words));
    EXPECT_EQ(run.out, "");
  }
}

TEST(PerftCommand, PrintsTheCountAlone) {
  EXPECT_EQ(run_tafl({"perft", "--depth", "2", "--full"}).out, "6788\n");
  EXPECT_EQ(run_tafl({"perft", "--depth", "2", "--turn", "defenders"}).out, "6900\n");
  EXPECT_EQ(run_tafl({"perft", "--depth", "3", "--move-limit", "1"}).out, "0\n");
}

TEST(CommandLine, TakesHelpAsAWordAndRefusesUnknownOnes) {
  EXPECT_THAT(run_tafl({"help"}).out, HasSubstr("Each command has its own --help"));
  EXPECT_THAT(run_tafl({"help", "perft"}).out, HasSubstr("Usage: tafl perft"));
  EXPECT_EQ(run_tafl({"pefrt"}).status, 2);
  EXPECT_EQ(run_tafl({"perft", "--dpeth", "1"}).status, 2);
  EXPECT_EQ(run_tafl({"replay", "one", "two"}).status, 2);
}

}  // namespace
}  // namespace tafl::test

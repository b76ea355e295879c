#include "variants/rules_file.hpp"

#include <gmock/gmock.h>

#include <map>

#include "notation/rules_string.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

Result<Variant> resolve_among(const std::map<std::string, std::string>& files,
                              const std::string& path) {
  return resolve_variant(path, [&](const std::string& wanted) -> Result<std::string> {
    if (!files.contains(wanted)) return fail("cannot read " + wanted);
    return files.at(wanted);
  });
}

Result<Variant> read_own(const std::string& text) {
  return resolve_among({{"own.toml", text}}, "own.toml");
}

std::string fault_of(const Result<Variant>& result) {
  return result ? "no fault" : result.error().message;
}

TEST(RulesFile, ReadsEveryKeyOfFormatOne) {
  const Variant variant =
      must(read_own(file_text(source_path("tests/variants/data/format-1.toml"))));
  EXPECT_EQ(variant.title, "Þórr's game");
  EXPECT_EQ(variant.summary, "A sample with every key.");
  EXPECT_EQ(variant.source, "The tests");
  EXPECT_TRUE(variant.checked);
  EXPECT_EQ(variant.order, 7);
  EXPECT_EQ(
      rules_string(variant.rules),
      "dim:7 name:own esc:e surf:n atkf:n tfr:l ka:a ks:m spd:3,-1,3,3,3,3,-1,-1,-1,1,-1,-1, "
      "cor:a1,g7, corre:tcnkmgTCNKMG cenp:cTCNKMG cens: cenh: cenhe:tT cenre:tcnkmgTCNKMG "
      "afor:d1,e1, aforre:K dfor:d5, dforp:TCNKMG dforh:tcnkmgTCNKMG dforre:tcnkmgTCNKMG "
      "sw:w swf:n efe:y linc:y ber:m xocc:4 xocs:n xlim:50 xoff:a xhop:njcnnnjjcnnn xsafe:a1, "
      "xaforsep:y start:/3tt2/3t3/3G3/tmNKTtt/3T3/3c3/3t3/");
}

TEST(RulesFile, CanPlayBerserkAsOpenTaflDoes) {
  const Variant variant = must(read_own(
      "inherits = 'berserk'\n[captures]\nberserk = 'must-capture'\nescape_prolongs_run = false\n"
      "officers = 'away-from-throne'"));
  EXPECT_TRUE(must(parse_rules_string(opentafl_rules_string(variant.rules))) == variant.rules);
}

TEST(RulesFile, InheritsRulesButNoClaims) {
  const Variant variant = must(read_own("inherits = 'copenhagen'"));
  EXPECT_EQ(matching_preset(variant.rules), find_preset("copenhagen"));
  EXPECT_EQ(variant.title, "own");
  EXPECT_EQ(variant.source, "");
  EXPECT_FALSE(variant.checked);
}

TEST(RulesFile, FindsAParentBesideItself) {
  const auto variant = resolve_among(
      {{"club/fast.toml", "inherits = 'base.toml'\nwith = 7"}, {"club/base.toml", "size = 9"}},
      "club/fast.toml");
  EXPECT_EQ(must(variant).rules.size(), 9);
  EXPECT_EQ(must(variant).rules.king.strength, KingStrength::Weak);
  EXPECT_EQ(must(variant).rules.name, "fast");
}

TEST(RulesFile, RefusesACircleOfParentsBriefly) {
  const std::string fault = fault_of(resolve_among(
      {{"a.toml", "inherits = 'b.toml'"}, {"b.toml", "inherits = 'a.toml'"}}, "a.toml"));
  EXPECT_EQ(fault, "a.toml: line 1: b.toml: line 1: a.toml inherits from itself");
  EXPECT_THAT(fault_of(resolve_variant("a.toml",
                                       [](const std::string&) -> Result<std::string> {
                                         return "inherits = './a.toml'";
                                       })),
              HasSubstr("more than 16"));
}

TEST(RulesFile, NamesEachFaultAndItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\n\nlayuot = 'bell'", "own.toml: line 3: unknown key 'layuot'; did you mean 'layout'?"},
      {"[king]\nstrenght = 'weak'",
       "line 2: unknown [king] key 'strenght'; did you mean 'strength'"},
      {"[king]\nstrength = 'week'", "line 2: unknown strength 'week'; did you mean 'weak'?"},
      {"[king]\nhammer = 'no'", "line 2: hammer needs true or false"},
      {"[king]\nsize = 9", "line 2: size must stand above the first [table]"},
      {"king = 'weak'", "line 1: king is a table"},
      {"with = [\n'weak-king',\n'shieldwal']", "line 3: unknown switch 'shieldwal'"},
      {"with = ['repetition-draw', 'repetition-vary']",
       "line 1: repetition-draw and repetition-vary"},
      {"inherits = 'copenhagn'", "line 1: unknown rules 'copenhagn'; did you mean 'copenhagen'?"},
      {"inherits = 'gone.toml'", "line 1: cannot read gone.toml"},
      {"size = 8", "line 1: the board's size must be odd"},
      {"size = 99999999999", "line 1: size needs a whole number from 5 to 19"},
      {"size = 9\nlayout = 'bell'", "line 2: give size or layout, not both"},
      {"[throne]\nsquares = ['m13']", "line 2: 'm13' is no square of the 11x11 board"},
      {"[throne]\nstop = ['kings']", "line 2: unknown group of pieces 'kings'"},
      {"diagram = '''\n.....\n....\n..K..\n.....\n.....'''", "rank 4 of the diagram has 4 squares"},
      {"diagram = '''\n..o..'''", "a diagram is drawn with"},
      {"diagram = '''\n.....\n.K...\n..K..\n.....\n.....'''", "more than one king"},
      {"format = 2\nnew_key = 1", "line 1: this version of tafl reads only format = 1"},
      {"title = 'a'\ntitle = 'b'", "line 2: "},
      {"title = 'unclosed", "line 1: "},
      {"# nothing", "the file states no rules"},
      {std::string(kLargestRulesFile + 1, '#'), "100000 bytes at most"},
  };
  for (const auto& [text, fault] : cases) EXPECT_THAT(fault_of(read_own(text)), HasSubstr(fault));
}

TEST(RulesFile, RefusesDeepNestingWithoutRunningOutOfStack) {
  std::string dotted = "a";
  for (int i = 0; i < 40'000; ++i) dotted += ".a";
  EXPECT_THAT(fault_of(read_own(dotted + " = 1")), HasSubstr("line 1"));
  EXPECT_THAT(fault_of(read_own("with = " + std::string(50'000, '['))), HasSubstr("line 1"));
}

TEST(RulesFile, ReadsWhatAWordProcessorLeaves) {
  const RuleSet clean = must(read_own("inherits = \"sea-battle\"\nsize = 7\n")).rules;
  EXPECT_TRUE(must(read_own("inherits = “Sea–Battle”\r\nsize\u00A0= 7\r\n")).rules == clean);
  EXPECT_TRUE(must(read_own("```toml\rinherits = 'sea-battle'\rsize = 7\r```")).rules == clean);
}

}  // namespace
}  // namespace tafl::test

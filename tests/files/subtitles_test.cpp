#include "files/subtitles.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/scratch.hpp"
#include "jobs/reasons.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Subtitles : public testing::Test {
 protected:
  std::vector<std::string> read(const std::string& text) {
    std::vector<std::string> lines;
    for (const Event& event : read_subtitles("talk.srt", text, player, &notes)) {
      lines.push_back(fmt::format("{:g}-{:g} {}", event.start, event.end, words_for(event, player.stage())));
    }
    return lines;
  }

  Take take = read_take(Scratch().write("take.csv", "time,actor,x,y,z\n0,ann,0,0,0\n0,old_man,1,0,0\n0,zoé,2,0,0\n"));
  TakePlayer player{take};
  std::vector<std::string> notes;
};

TEST_F(Subtitles, SubRipBecomesAConversation) {
  EXPECT_THAT(read("1\r\n00:00:01,000 --> 00:00:03,500\r\nANN: <i>Meet me</i>\r\nat 10:30.\r\n\r\n"
                   "2\r\n00:00:04,000 --> 00:00:05,000\r\n[a door slams]\r\n\r\n"
                   "3\r\n00:00:05,000 --> 00:00:07,000\r\n- ZOÉ (softly): Why?\r\n- Now!\r\n"
                   "4\r\n00:00:08,000 --> 00:00:09,000\r\nAnd hurry.\r\n"),
              ElementsAre("1-3.5 ann say zoé", "5-6 zoé ask ann", "6-7 ann shout zoé", "8-9 ann say zoé"));
  EXPECT_THAT(notes, ElementsAre(HasSubstr("talk.srt:13: no speaker is named here or in 1 more")));
}

TEST_F(Subtitles, WebVttHasVoicesAndRemarks) {
  EXPECT_THAT(
      read("\xEF\xBB\xBFWEBVTT\n\nNOTE ann --> old man\n\nfirst\n00:01.000 --> 00:02.000 align:left\n<v.loud Old "
           "Man>Stop.</v>\n\n"
           "01:00.000 --> 01:02.000\n[Ann] Alone at last.\n\n01:03.000 --> 01:04.000\n<v Narrator>She was not.\n"),
      ElementsAre("1-2 old_man say", "60-62 ann say"));
  EXPECT_THAT(notes, ElementsAre(HasSubstr("no actor \"Narrator\", so")));
}

TEST_F(Subtitles, SuggestTheActorThatAMisspeltSpeakerIsNearestTo) {
  read("1\n00:00:01,000 --> 00:00:02,000\nANN: Yes.\n\n2\n00:00:03,000 --> 00:00:04,000\nANNN: No.\n");
  EXPECT_THAT(notes, ElementsAre(HasSubstr(R"("ANNN" (did you mean "ann"?))")));
}

TEST_F(Subtitles, EveryWayOfNamingTheNextSpeakerIsHeeded) {
  for (const char* cue :
       {"<v.loud Ann>Hi</v> <v Zoé>Yo</v>", "<v Ann>Hi\n<v\tZoé>Yo", "<v Ann>Hi<v Zo&#233;>Yo",
        "<v Ann>Hi</v><v Zo&#xE9;&lrm;>Yo", "ANN: Hi\nZOÉ：Yo", "ANN: Hi\n(Zoé): Yo", "ANN: Hi\n(zoé) Yo",
        "ANN: Hi\n[zoé]\nYo", "ANN: Hi\n【Zoé】Yo", "ANN: H. ZOÉ: Yo", "- ANN: H. - ZOÉ: Yo",
        "ANN: Hi\n[sighs] ZOÉ: Yo", "ANN: Hi\nZOÉ:42", "ANN: Hi\n&gt;&gt; Zoé [off]: Yo"}) {
    EXPECT_THAT(read(std::string("00:01.000 --> 00:03.000\n") + cue), ElementsAre("1-2 ann say zoé", "2-3 zoé say ann"))
        << cue;
    EXPECT_THAT(notes, ElementsAre()) << cue;
  }
}

TEST_F(Subtitles, ASpeakerWhoIsInDoubtGetsANote) {
  for (const char* cue :
       {"ANN: Hi\nthe tall one: Yo", "ANN: Hi\n(Carl) Yo", "<v Ann>Hi</v> Yo", "ANN: Hi\n<v Tom &amp; Jo>Yo"}) {
    notes.clear();
    read(std::string("00:01.000 --> 00:03.000\n") + cue);
    EXPECT_THAT(notes, ElementsAre(testing::AnyOf(HasSubstr("no speaker is named"), HasSubstr("\"Tom & Jo\"")))) << cue;
  }
}

TEST_F(Subtitles, CaseDoesNotMatterInAnyScript) {
  Take cast;
  for (const char* name : {"иван", "Łucja"}) cast.add(name, {});
  const auto events =
      read_subtitles("talk.srt", "00:01.000 --> 00:03.000\nИВАН: Hi\nłucja: Yo", TakePlayer(cast), &notes);
  EXPECT_EQ(events.size(), 2U);
  EXPECT_THAT(notes, ElementsAre());
}

TEST_F(Subtitles, FaultsAreNamed) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"just words", "nothing is said"},
           {"1\n00:00:01,000 --> soon\nANN: Hi", ":2: \"00:00:01,000 --> soon\" is not a cue's times"},
           {"1\n00:00:02,000 --> 00:00:01,000\nANN: Hi", ":2: the cue ends before it starts"},
           {"1\n00:00:01,000 --> 00:00:02,000\nHi", "begin lines with a name, as in \"ann: Hello\""}}) {
    EXPECT_THAT(refusal_of([&, &saved = text] { read(saved); }), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace auteur

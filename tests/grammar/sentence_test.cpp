#include "grammar/sentence.hpp"

#include <gmock/gmock.h>

#include "geometry/random.hpp"
#include "grammar/vocabulary.hpp"

namespace auteur {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Sentence parsed(std::string_view text) {
  Sentence sentence;
  std::string error;
  EXPECT_TRUE(parse_sentence(text, sentence, error)) << text << ": " << error;
  return sentence;
}

std::string error_of(std::string_view text) {
  Stage stage;
  for (const char* name : {"ann", "bob", "Cat", "cat"}) stage.add(name);
  Sentence sentence;
  Casting casting;
  std::string error;
  EXPECT_FALSE(parse_sentence(text, sentence, error) && cast_by_name(sentence, stage, casting, error)) << text;
  return error;
}

TEST(Sentence, AcceptsTheFormsThatGalvanesTablesUse) {
  for (const auto& [text, names] : std::initializer_list<std::pair<const char*, std::size_t>>{
           {"CU on Frank 3/4backright screenleft and Lili center", 2},
           {"POV Frank MCU on Lili screencenter", 2},
           {"MCU on PC 3/4 backright screenleft", 1},
           {"CU on PC 3/4 backright screenleft and P_+ screencenter", 2},
           {"MS on PC right screenleft", 1},
           {"POV PC on P_+ screencenter", 2},
           {"CU on PC 3/4 right screencenter", 1},
           {"MS on PC screenleft, P_0", 2},
           {"CU on P_0 3/4backleft screenright and PC center", 2}}) {
    EXPECT_EQ(parsed(text).names.size(), names) << text;
  }
}

TEST(Sentence, KeepsEachTermWithItsSubject) {
  const Sentence sentence = parsed("low angle MCU on ann 3/4 left back screen right LS on bob crate in back ground");
  EXPECT_EQ(sentence.angle, Angle::low);
  ASSERT_EQ(sentence.mentions.size(), 2);
  EXPECT_EQ(sentence.mentions[0].size, ShotSize::mcu);
  EXPECT_EQ(sentence.mentions[0].profile, 135);
  EXPECT_EQ(sentence.mentions[0].place, ScreenPlace::right);
  EXPECT_EQ(sentence.mentions[1].size, ShotSize::ls);
  EXPECT_EQ(sentence.mentions[1].ground, Ground::back);
  EXPECT_EQ(sentence.mentions[1].profile, std::nullopt);
  EXPECT_EQ(sentence.names.at(2).text, "crate");
  EXPECT_EQ(sentence.names.at(2).mention, 1);
}

TEST(Sentence, IgnoresCaseAndSpacing) {
  for (const char* text : {"cu ON ann 34LEFT SCREENLEFT", " Close-Up on ann\t3/4 left screen left\n"}) {
    const Mention mention = parsed(text).mentions[0];
    EXPECT_EQ(mention.size, ShotSize::cu);
    EXPECT_EQ(mention.profile, 45);
    EXPECT_EQ(mention.place, ScreenPlace::left);
  }
  EXPECT_EQ(parsed("CU on \"left\" \"old man\" left").names.at(1).text, "old man");
}

TEST(Sentence, PointsAtABadWordAndSuggestsTheNearest) {
  EXPECT_THAT(error_of("MCUU on ann"), AllOf(HasSubstr("\"MCUU\" (word 1)"), HasSubstr("mean \"MCU\"")));
  EXPECT_THAT(error_of("CU on ann frnt"), AllOf(HasSubstr("\"frnt\" (word 4)"), HasSubstr("mean \"front\"")));
  EXPECT_THAT(error_of("CU on ann left screnleft"), AllOf(HasSubstr("(word 5)"), HasSubstr("mean \"screenleft\"")));
  EXPECT_THAT(error_of("CU on anne"), HasSubstr("mean \"ann\""));
  EXPECT_THAT(error_of("CU on CAT"), HasSubstr("neither an actor nor a term"));
  EXPECT_THAT(error_of("CU on zebedee"), HasSubstr("choose from ann, bob"));
  EXPECT_THAT(error_of("CU on ann and"), HasSubstr("a name must follow \"and\" (word 4)"));
  EXPECT_THAT(error_of(" "), HasSubstr("empty"));
  EXPECT_THAT(error_of("CU on a b c d e f g h i"), HasSubstr("\"i\" (word 11) is one name too many"));
}

TEST(Sentence, SaysWhichTermsConflict) {
  for (const auto& [text, first, second] : std::initializer_list<std::array<std::string, 3>>{
           {"CU on ann left front", "left", "front"},
           {"high angle CU on ann low angle", "high angle", "low angle"},
           {"high angle POV ann on bob", "high angle", "POV"},
           {"POV ann on ann", "ann", "ann"},
           {"CU on ann center and bob screencenter", "center", "screencenter"},
           {"CU on ann in foreground and bob foreground", "in foreground", "foreground"},
           {"CU on ann in background and LS on bob", "in background", "CU"}}) {
    EXPECT_THAT(error_of(text), AllOf(testing::StartsWith('"' + first), HasSubstr("conflicts with \"" + second)));
  }
}

TEST(Sentence, AnyJumbleOfWordsIsASoundSentenceOrAnError) {
  std::vector<std::string_view> words = spellings();
  for (int i = 0; i < 8; ++i) words.insert(words.end(), {"ann", "bob", "and", "\"", "-"});
  Random random;
  int accepted = 0;
  for (int i = 0; i < 500; ++i) {
    std::string text = i % 2 == 0 ? "CU on " : "";
    for (int n = random.below(5); n > 0; --n) text.append(words[random.below(std::ssize(words))]).append(" ");
    Sentence sentence;
    std::string error;
    const bool sound = parse_sentence(text, sentence, error);
    EXPECT_EQ(sound, error.empty()) << text;
    EXPECT_EQ(sound, !sentence.mentions.empty()) << text;
    accepted += sound ? 1 : 0;
  }
  EXPECT_GT(accepted, 0);
}

}  // namespace
}  // namespace auteur

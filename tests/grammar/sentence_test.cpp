#include "grammar/sentence.hpp"

#include <gmock/gmock.h>

#include <map>

#include "auteur/sentence.hpp"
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
  EXPECT_EQ(sentence.parts[2].mention, 1);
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

TEST(Sentence, SuggestsATermOfSeveralWordsForASlipInAnyOfThem) {
  for (const auto& [text, meant] : std::to_array<std::pair<const char*, std::string>>({
           {"hgih angle MS on ann", "high angle"},
           {"low angel MS on ann", "low angle"},
           {"MS on ann hgih angle", "high angle"},
           {"MS on ann 3/4 lfet", "3/4 left"},
           {"MS on ann and bob in forground", "in foreground"},
           {"medium shoot on ann", "medium shot"},
           {"tow shot on ann and bob", "two shot"},
           {"disolve to MS on ann", "dissolve to"},
           {"MS on ann then doly in to CU on ann", "dolly in to"},
           {"MS on obb", "bob"},
       })) {
    EXPECT_THAT(error_of(text), HasSubstr("mean \"" + meant + "\"")) << text;
  }
}

TEST(Sentence, TakesEveryTermThatItLists) {
  const std::map<std::string, std::string> forms{{"size", "@ on ann"},
                                                 {"two shot", "@ on ann bob"},
                                                 {"three shot", "@ on ann bob cat"},
                                                 {"viewpoint", "@ MS on ann"},
                                                 {"POV", "@ bob on ann"},
                                                 {"OTS", "@ bob on ann"},
                                                 {"profile", "MS on ann @"},
                                                 {"place", "MS on ann @ and bob"},
                                                 {"lens", "MS on ann @"},
                                                 {"focus on", "MS on ann @ ann"},
                                                 {"move", "MS on ann @ ann"},
                                                 {"then hold", "MS on ann @"},
                                                 {"opening", "@ MS on ann"}};
  EXPECT_GT(sentence_terms().size(), size_rules.size());
  for (const Term& term : sentence_terms()) {
    std::string text = forms.at(forms.contains(term.words) ? term.words : term.kind);
    text.replace(text.find('@'), 1, term.words);
    EXPECT_THAT(parsed(text).names, testing::Each(testing::Field(&Name::text, testing::AnyOf("ann", "bob", "cat"))))
        << text;
  }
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

TEST(Sentence, ReadsTheMovesAndTransitionsOfTheProseStoryboardLanguage) {
  const Sentence sentence = parsed(
      "dissolve to dolly with FS ann back then slow crane up left to high angle LS on ann bob, then quick zoom in to "
      "CU "
      "on Bob screen top left hold to MS on ann");
  EXPECT_EQ(sentence.transition, Transition::dissolve);
  EXPECT_EQ(sentence.names.size(), 2);
  ASSERT_EQ(sentence.moves.size(), 4);
  EXPECT_TRUE(sentence.moves[0].opens && sentence.moves[0].follows);
  const CameraMove &crane = sentence.moves[1], &zoom = sentence.moves[2];
  EXPECT_EQ(std::tuple(crane.verb, crane.speed, crane.upward, crane.rightward, crane.to.angle),
            std::tuple(CameraMove::Verb::crane, CameraMove::Speed::slow, 1, -1, Angle::high));
  EXPECT_EQ(std::tuple(zoom.speed, zoom.inward, zoom.to.parts[0].name), std::tuple(CameraMove::Speed::quick, 1, 1));
  EXPECT_EQ(zoom.to.mentions[0].height, ScreenHeight::top);
  EXPECT_EQ(zoom.to.mentions[0].place, ScreenPlace::left);
  EXPECT_EQ(sentence.moves[3].verb, CameraMove::Verb::hold);
  EXPECT_EQ(parsed("fade in to MS ann 34right bob 34left").mentions.size(), 2);
  EXPECT_EQ(parsed("LS on ann then push in to ann").moves.at(0).to.mentions[0].size, ShotSize::mls);
}

TEST(Sentence, ReadsALensAFocusAndTheUsualNames) {
  for (const char* text : {"50mm MS on ann", "MS on ann 50 mm lens", "MS 50MM on ann", "MS on ann, 50mm"})
    EXPECT_NEAR(parsed(text).fov_y.value_or(0), 26.99, 0.01) << text;
  EXPECT_EQ(parsed("MS on ann and bob, focus on bob").focus, 1);
  EXPECT_EQ(parsed("two-shot of ann and bob").mentions.size(), 1);
  EXPECT_EQ(parsed("wide shot on ann").mentions[0].size, ShotSize::ls);
  for (const char* text : {"OTS bob on ann", "OTS on ann over bob", "over-the-shoulder bob MS on ann"}) {
    const Sentence sentence = parsed(text);
    EXPECT_EQ(sentence.names.at(sentence.focus.value()).text, "ann") << text;
    EXPECT_EQ(sentence.mentions[0].ground, Ground::fore) << text;
  }
}

TEST(Sentence, StillTakesTheWordsOfMovesAsNames) {
  const Sentence sentence = parsed("FS on dolly crane pan left and hold master cut");
  EXPECT_EQ(sentence.names.size(), 6);
  EXPECT_TRUE(sentence.moves.empty());
  EXPECT_EQ(parsed("CU on dolly then pan to crane").names.at(1).text, "crane");
}

TEST(Sentence, RefusesWhatIsNotSupportedAsSuch) {
  for (const auto& [text, word] :
       std::initializer_list<std::array<std::string, 2>>{{"CU on bob while bob speaks to ann", "while"},
                                                         {"CU on bob while ann speaks", "while"},
                                                         {"MS on ann then as bob enters dolly out to LS on ann", "as"},
                                                         {"MS on ann then bob enters", "enters"},
                                                         {"MS on ann exits", "exits"},
                                                         {"MS on ann then orbit left", "orbit"},
                                                         {"wipe to MS on ann", "wipe"},
                                                         {"fade out", "fade"},
                                                         {"MS on ann cut to CU on bob", "cut"}}) {
    EXPECT_THAT(error_of(text), AllOf(testing::StartsWith('"' + word), HasSubstr("is not supported"))) << text;
  }
}

TEST(Sentence, RefusesAMoveThatContradictsItself) {
  for (const auto& [text, cause] : std::initializer_list<std::array<std::string, 2>>{
           {"MS on ann then dolly in to LS on ann", "in to a closer size"},
           {"MS on ann then dolly up to LS on ann", "a crane up or down"},
           {"MS on ann then crane to LS on ann", "needs up or down"},
           {"MS on ann then crane up to low angle LS on ann", "up to a high angle"},
           {"MS on ann then zoom in with ann", "a zoom goes to a picture"},
           {"MS on ann then slow hold", "does not move"},
           {"MS on ann then pan to 85mm MS on bob", "only a zoom changes the lens"},
           {"dolly in to CU on ann", "a picture to start from"},
           {"MS on ann dolly in", "not part of a whole move"},
           {"MS on ann then", "a move must follow"},
           {"MS on ann 2mm", "from 8mm to 1200mm"},
           {"MS on ann focus on bob", "not in the picture"},
           {"two shot on ann", "is a shot of 2"},
           {"OTS on ann", "one shoulder"}}) {
    EXPECT_THAT(error_of(text), HasSubstr(cause)) << text;
  }
}

TEST(Sentence, AnyJumbleOfWordsIsASoundSentenceOrAnError) {
  std::vector<std::string_view> words = spellings();
  for (int i = 0; i < 8; ++i) words.insert(words.end(), {"ann", "bob", "and", "\"", "-"});
  for (int i = 0; i < 3; ++i)
    words.insert(words.end(), {"then", "pan", "dolly in", "to", "with", "hold", "OTS", "focus on", "50mm", "single"});
  Random random;
  int accepted = 0;
  for (int i = 0; i < 2000; ++i) {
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

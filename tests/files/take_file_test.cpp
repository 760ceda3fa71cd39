#include <gmock/gmock.h>

#include "files/scratch.hpp"
#include "files/take.hpp"

namespace auteur {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Take take_in_file(std::string_view text) { return read_take(Scratch().write("take.csv", text)); }

TEST(TakeFile, OrdinaryWaysOfSavingMeanTheSame) {
  for (const char* text : {
           "time,actor,x,y,z,yaw\n0,ann,1,2,3,10\n0.1,ann,2,2,3,30\n",
           "\xEF\xBB\xBFtime,actor,x,y,z,yaw\r\n0,ann,1,2,3,10\r\n0.1,ann,2,2,3,30",
           "time,actor,x,y,z,yaw\r0,ann,1,2,3,10\r0.1,ann,2,2,3,30\r",
           "Time (s), Actor, X [m], Y, Z, YAW (°)\n0, ann ,+1,2,3,1e1\n.1, ann,2.,2,3,30\n",
           "yaw,z,y,x,actor,time\n30,3,2,2,ann,0.1\n10,3,2,1,ann,0\n10,3,2,1,ann,0\n",
           "\ntime,actor,x,y,z,yaw,\n\n0,ann,1,2,3,10,\n,,,,,\n0.1,ann,2,2,3,30\n\n",
           "\"time\",actor,note,x,y,z,yaw\n\"0\",\"ann\",\"a, \"\"b\"\"\nc\",1,2,3,10\n0.1,ann,,2,2,3,\"30\"",
       }) {
    SCOPED_TRACE(text);
    const Take take = take_in_file(text);
    EXPECT_THAT(take.actors(), ElementsAre("ann"));
    EXPECT_EQ(take.duration(), 0.1);
    const Body body = take.at(0, 0.05).value().body;
    EXPECT_EQ(body.feet, (Vec3{1.5, 2, 3}));
    EXPECT_EQ(body.yaw, 20);
    EXPECT_EQ(body.height, 1.75);
  }
}

TEST(TakeFile, ActorsAreInAlphabeticalOrderWhateverTheRows) {
  EXPECT_THAT(take_in_file("time,actor,x,y,z\n0,zoé,0,0,0\n0,\"al \"\"b\"\"\",0,0,0\n").actors(),
              ElementsAre("al \"b\"", "zoé"));
}

TEST(TakeFile, ReadsTheOptionalColumns) {
  const Take take = take_in_file(
      "time,actor,x,y,z,height,Head X,Head Y,Head Z,teleport\n"
      "0,ann,0,0,0,3.5,0.1,3,0.2,0\n0.1,ann,1,0,0,2,,,,TRUE\n0.1,ann,0,0,0,2,,,,0\n");
  EXPECT_EQ(take.at(0, 0)->body.head, (Vec3{0.1, 3, 0.2}));
  const Presence after = take.at(0, 0.1).value();
  EXPECT_EQ(after.run, 1);
  EXPECT_EQ(after.body.feet.x, 1);
  EXPECT_EQ(after.body.head, std::nullopt);
  EXPECT_EQ(after.body.height, 2);
  EXPECT_EQ(after.body.radius, 0.5) << "a crouch does not narrow the body";
}

TEST(TakeFile, NotesNamesThatLookMistyped) {
  const std::string clean = "time,actor,x,y,z\n0,ann,0,0,0\n1,ann,0,0,0\n";
  EXPECT_THAT(notes_on(take_in_file(clean)), ElementsAre());
  EXPECT_THAT(notes_on(take_in_file(clean + "2,Ann,0,0,0\n3,Ann,0,0,0")), ElementsAre(HasSubstr("two actors")));
  EXPECT_THAT(notes_on(take_in_file(clean + "0,zo\u00E9,0,0,0\n1,zoe\u0301,0,0,0")),
              testing::Contains(HasSubstr("two actors")));
  EXPECT_THAT(notes_on(take_in_file(clean + "2,ann.,0,0,0")), ElementsAre(HasSubstr("\"ann.\" has one row")));
}

TEST(TakeFile, RefusalsNameTheLineAndTheCause) {
  const std::string header = "time,actor,x,y,z\n";
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"", "empty"},
           {header, "no rows"},
           {"PK\3\4\0\0"s, "workbook"},
           {"time;actor;x;y;z\n0;ann;1,5;2;3\n1;ann;1.5;2;3\n", ":3: x is \"1.5\"; line 2 has \"1,5\""},
           {"time,actor,x,y,z\n0,ann,\"1,250\",2,3\n", ":2: \"1,250\" may have a decimal mark or one for thousands"},
           {"frame,actor,x,y,z\n", ":1: \"frame\" counts frames; give their rate"},
           {"time,actor,x (cm),y,z\n", ":1: only some of x, y and z state their unit"},
           {"time,actor,x,y,z,rot_x,rot_y,rot_z\n", "if it is an angle, name its column yaw"},
           {"{\"time\": 0}\n{\"time\": \n", ":2: this is not one whole JSON object"},
           {header + "700000,ann,1,2,3\n", "over a week"},
           {"time,actor,x,y\n0,ann,1,2\n", ":1: no column z in \"time,actor,x,y\"; if x and y both lie on the ground"},
           {"time,actor,x,y,z,X\n", ":1: two columns are named x"},
           {"time (cm),actor,x,y,z\n", ":1: \"time (cm)\" has a unit that is not known"},
           {"time,actor,x,y,z,head_y\n", ":1: no column head_x"},
           {header + "\n0,ann,NaN,2,3\n", ":3: x is \"NaN\""},
           {header + "0,ann,1,inf,3\n", ":2: y is \"inf\""},
           {header + "0,ann,1,2,1e30\n", ":2: z is \"1e30\""},
           {header + "0:61,ann,1,2,3\n", ":2: time is \"0:61\""},
           {header + "#DIV/0!,ann,1,2,3\n", ":2: time is \"#DIV/0!\""},
           {header + "0,ann,,2,3\n", ":2: x is empty"},
           {header + "0,\"ann\"e,1,2,3\n", ":2: text follows a closing quote"},
           {header + "0,,1,2,3\n", ":2: actor is empty"},

           {header + "0,ann,1,5,2,3\n", ":2: the row has 6 cells"},
           {header + "0,ann,1,2", ":2: the row has 4 cells"},
           {header + "0,\"ann,1,2,3\n", ":2: a quote is never closed"},
           {header + "0,ann,1,2,3\n0,ann,4,5,6\n", ":3: ann has a different row for 0 s on line 2"},
           {header + "-700000,ann,1,2,3\n", "over a week"},
           {"time,actor,x,y,z,note\r\n0,ann,1,2,3,\"a\r\nb\"\r\n1,ann,?,2,3,\r\n", ":4: x is"},
           {"time,actor,x,y,z,height\n0,ann,1,2,3,0\n", ":2: height is \"0\""},
           {"time,actor,x,y,z,teleport\n0,ann,1,2,3,2\n", ":2: teleport is \"2\""}}) {
    EXPECT_THAT(refusal_of([&saved = text] { take_in_file(saved); }), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace auteur

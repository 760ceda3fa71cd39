#include "lab/sandbox.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "files/scratch.hpp"
#include "running_server.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string look = R"({"op":"evaluate","camera":[5,0.9,4,180,0]})";
const std::string state = R"({"op":"step","frames":0})";
const std::array<std::string, 3> set_up{
    R"({"op":"scene","name":"square"})",
    R"({"op":"subjects","subjects":[{"x":5,"z":0,"yaw":0,"height":1.8,"speed":1}],"seed":1})",
    R"({"op":"goals","goals":[{"kind":"visibility","subject":0,"weight":4},{"kind":"angle","bearing":0},)"
    R"({"kind":"size","share":0.4},{"kind":"position","x":0},{"kind":"region","min":[4,0,3],"max":[6,2,5]}]})"};

std::string repeated(const std::string& item, int count) {
  std::string list = item;
  for (int i = 1; i < count; ++i) list += "," + item;
  return "[" + list + "]";
}

class SandboxProtocol : public testing::Test {
 protected:
  SandboxProtocol() {
    for (const std::string& line : set_up) EXPECT_FALSE(ask(line).contains("error")) << line;
  }

  json ask(const std::string& line) {
    const std::string reply = answer(arenas, sandbox, line);
    EXPECT_EQ(reply.find('\n'), std::string::npos);
    return json::parse(reply);
  }

  void expect_refusal(const std::string& line, const char* cause) {
    const Sandbox before = sandbox;
    const json expected{ask(state), ask(look)};
    sandbox = before;
    EXPECT_THAT(ask(line).value("error", "accepted"), HasSubstr(cause)) << line.substr(0, 100);
    EXPECT_EQ((json{ask(state), ask(look)}), expected);
  }

  const std::vector<Arena> arenas = sandbox_arenas();
  Sandbox sandbox;
};

TEST_F(SandboxProtocol, ScoresEachGoalAndTheirWeightedMean) {
  const json facing = ask(look);
  for (const int met : {0, 1, 3, 4}) EXPECT_NEAR(facing["scores"][met], 1, 1e-3) << met;
  const double size = 0.4 / (1.8 / 3.75 / (2 * std::tan(pi / 6)));  // The near side of its box is 3.75 m away.
  EXPECT_NEAR(facing["scores"][2], size, 0.01);
  EXPECT_NEAR(facing["fitness"], (7 + size) / 8, 0.01);
  EXPECT_EQ(ask(R"({"op":"evaluate","camera":[5,0.9,4,0,0]})")["scores"][0], 0);
  EXPECT_EQ(ask(R"({"op":"evaluate","camera":[-5,0.9,0,90,0]})")["scores"][0], 0) << "the monument is in the way";
}

TEST_F(SandboxProtocol, ScoresABatchAsItScoresEachCamera) {
  const json corner = ask(R"({"op":"evaluate","camera":[8.5,0.2,-8.5,-20,5]})"), facing = ask(look);
  const json batch = ask(R"({"op":"evaluate","cameras":[[8.5,0.2,-8.5,-20,5],[5,0.9,4,180,0]]})");
  EXPECT_EQ(batch["fitness"], (json{corner["fitness"], facing["fitness"]}));
  EXPECT_EQ(batch["evaluations"], 4);
}

TEST_F(SandboxProtocol, GivesAProblemTheSubjectsThatTheLabGivesIt) {
  EXPECT_EQ(ask(R"({"op":"problem","name":"house-all-2","seed":7,"run":3})")["goals"], 6);
  const json later = ask(R"({"op":"step","frames":90})");
  Wanderer second = wanderers(arenas[1], 2, 7, 3)[1];
  for (int frame = 0; frame < 90; ++frame) second.advance(arenas[1], 1 / tracking_fps);
  EXPECT_EQ(later["time"], 1.5);
  EXPECT_EQ(later["subjects"][1]["x"], second.body().feet.x);
  EXPECT_EQ(later["subjects"][1]["yaw"], second.body().yaw);
}

TEST_F(SandboxProtocol, KeepsGoalsUnlessASubjectLeaves) {
  EXPECT_EQ(ask(R"({"op":"subjects","subjects":[{},{}]})")["goals"], 5);
  EXPECT_EQ(ask(R"({"op":"subjects","subjects":[{}]})")["goals"], 0);
  expect_refusal(look, "no goals yet");
}

TEST_F(SandboxProtocol, SaysWhatMustComeFirst) {
  sandbox = {};
  for (const std::string& line : {look, state, set_up[1]}) expect_refusal(line, "no scene yet");
  expect_refusal(set_up[2], "no subjects yet");
}

TEST_F(SandboxProtocol, RefusesWhatIsNotARequest) {
  for (const char* line : {"", "{", "GET / HTTP/1.1", "{\"op\":\"\xFF\"}", R"({"op":"step","frames":NaN})"}) {
    expect_refusal(line, "not JSON");
  }
  expect_refusal(state + '\0' + "more", "not JSON");
  expect_refusal(state + std::string(longest_request, ' '), "longer than");
  const std::string deep = std::string(100000, '[') + std::string(100000, ']');
  expect_refusal(deep, "must be an object");
  expect_refusal(R"({"op":"evaluate","cameras":)" + deep + "}", "cameras[0] must be a list of 5");
  expect_refusal("{}", "op is missing");
  expect_refusal(R"({"op":7})", "one of scene, problem");
  expect_refusal(R"({"op":"step","frame":2})", "takes no \"frame\"");
  expect_refusal(R"({"op":"step",")" + std::string(63, 'a') + "\xC3\xA9\":2}", "takes no");
}

TEST_F(SandboxProtocol, RefusesWildValuesAndChangesNothing) {
  for (const std::string frames : {"-1", "1.5", "3601", "\"1\"", "null", "1e30"}) {
    expect_refusal(R"({"op":"step","frames":)" + frames + "}", "frames must be a whole number from 0 to 3600");
  }
  expect_refusal(R"({"op":"step","frames":1e999})", "too large");
  expect_refusal(R"({"op":"scene","name":"level.glb"})", "one of forest, house, square");
  expect_refusal(R"({"op":"problem","name":"all"})", "one problem");
  expect_refusal(R"({"op":"subjects","subjects":[{},{"x":0,"z":0}]})", "subjects[1] stands in an obstacle");
  expect_refusal(R"({"op":"subjects","subjects":[{"x":5}]})", "subjects[0].z is missing");
  expect_refusal(R"({"op":"goals","goals":[{"kind":"visibility","subject":1}]})", "goals[0].subject");
  expect_refusal(R"({"op":"goals","goals":[{"kind":"visibility"},{"kind":"size","share":0}]})", "goals[1] is refused");
  expect_refusal(R"({"op":"goals","goals":[{"kind":"visibility","weight":1e300}]})", "goals[0].weight");
  expect_refusal(R"({"op":"evaluate","cameras":[[5,1,4,0,0],[5,9,4,0,0]]})", "cameras[1][1] must be a number from 0.2");
}

TEST_F(SandboxProtocol, CapsEveryList) {
  expect_refusal(R"({"op":"subjects","subjects":)" + repeated("{}", 9) + "}", "1 to 8");
  expect_refusal(R"({"op":"goals","goals":)" + repeated(R"({"kind":"visibility"})", 33) + "}", "1 to 32");
  expect_refusal(R"({"op":"evaluate","cameras":)" + repeated("[5,1,4,0,0]", 1025) + "}", "1 to 1024");
  EXPECT_EQ(ask(R"({"op":"evaluate","cameras":)" + repeated("[5,1,4,0,0]", 1024) + "}")["fitness"].size(), 1024);
}

TEST_F(SandboxProtocol, StillScoresFromZeroToOneAfterAnyDamagedLine) {
  constexpr std::string_view letters = "0123456789e-.,:[]{}\"\\\xC3";
  Random random(1);
  const Sandbox sound = sandbox;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string line = trial % 3 == 0 ? look : set_up[trial % 3];
    line.replace(random.below(static_cast<int>(line.size())), random.below(2), 1 + random.below(3),
                 letters[random.below(letters.size())]);
    ask(line);
    ASSERT_THAT(ask(look).value("fitness", -1.0), testing::AllOf(testing::Ge(0), testing::Le(1))) << line;
    sandbox = sound;
  }
}

TEST_F(SandboxProtocol, ServesTheExampleClient) {
  const RunningServer running(longest_request, [&] { return begin_sandbox(arenas); });
  const Scratch folder;
  const std::string command = "python3 '" AUTEUR_SOURCE_DIR "/examples/sandbox_client.py' " +
                              std::to_string(running.server.port()) + " >'" + (folder / "out").string() + "'";
  ASSERT_EQ(std::system(command.c_str()), 0);  // NOLINT(bugprone-command-processor): as a user runs it.
  EXPECT_THAT(folder.read("out"), testing::MatchesRegex("(best 0\\.[1-9][0-9]+, on to [0-9]+\\.0 s\n){10}"));
}

}  // namespace
}  // namespace auteur

#include <gmock/gmock.h>

#include "files/animated_sample.hpp"
#include "files/moving_set.hpp"
#include "files/performance.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr float root_half = 0.70710678F;

class Animated : public testing::Test, public AnimatedSample {
 protected:
  Scene read() { return read_scene(save(), options); }

  Take performed() {
    const Scene scene = read();
    Take take;
    add_performances(scene.motion, take);
    return take;
  }
  Body body_at(double time) { return performed().at(0, time).value().body; }

  int crate(const char* name, int parent = -1) {
    return node({{"name", name}, {"mesh", box({-0.5, 0, -0.5}, {0.5, 1, 0.5})}}, parent);
  }

  /// The height of the first surface under a point.
  static double top_at(const MovingSet& set, double x) {
    return 50 - set.world().raycast({x, 50, 0.1}, {0, -1, 0}, 99, solid).value().distance;
  }

  SceneOptions options;
};

TEST_F(Animated, HiddenNodesAreNoPartOfTheLevelButTheirCamerasFilm) {
  root["extensionsRequired"] = {"KHR_node_visibility"};
  crate("seen");
  const int hidden = node({{"extensions", {{"KHR_node_visibility", {{"visible", false}}}}}});
  crate("unseen", hidden);
  const int lens = append("cameras", {{"type", "perspective"}, {"perspective", {{"yfov", 0.8}, {"znear", 0.1}}}});
  node({{"camera", lens}}, hidden);
  const Scene scene = read();
  ASSERT_EQ(scene.parts.size(), 1U);
  EXPECT_EQ(scene.parts[0].name, "seen");
  EXPECT_EQ(scene.motion->cameras.size(), 1U);
}

TEST_F(Animated, AnActorIsAbsentUntilAPointerShowsIt) {
  root["extensionsRequired"] = {"KHR_node_visibility", "KHR_animation_pointer"};
  root["nodes"][crate("ghost")]["extensions"]["KHR_node_visibility"]["visible"] = false;
  animate("drift", 0, "translation", {0, 2}, {0, 0, 0, 2, 0, 0});
  animate("appear", 0, "weights", {0, 1}, {0, 1}, "STEP");
  const Json pointer{{"pointer", "/nodes/0/extensions/KHR_node_visibility/visible"}};
  root["animations"][1]["channels"][0]["target"] = {{"path", "pointer"},
                                                    {"extensions", {{"KHR_animation_pointer", pointer}}}};
  const Take take = performed();
  EXPECT_FALSE(take.at(0, 0.5));
  EXPECT_NEAR(take.at(0, 1.5).value().body.feet.x, 1.5, 1e-6);
}

TEST_F(Animated, PlaysAllThreeInterpolations) {
  for (const char* name : {"step", "linear", "cubic"}) crate(name);
  animate("a", 0, "translation", {0, 0.1F, 2}, {0, 0, 0, 4, 0, 0, 8, 0, 0}, "STEP");
  animate("b", 1, "rotation", {0, 2}, {0, 0, 0, 1, 0, -root_half, 0, -root_half});
  animate("c", 2, "translation", {0, 2}, {9, 9, 9, 0, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 0, 9, 9, 9}, "CUBICSPLINE");
  const Take take = performed();
  ASSERT_THAT(take.actors(), ElementsAre("step", "linear", "cubic"));
  EXPECT_NEAR(take.at(0, 0.095).value().body.feet.x, 0, 1e-6);
  EXPECT_NEAR(take.at(0, 0.1).value().body.feet.x, 4, 1e-6);
  EXPECT_NEAR(take.at(1, 0.5).value().body.yaw, 22.5, 1e-3);
  // Hermite's weights at a quarter: 9/64 of the tangent out, 10/64 of the end, and -3/64 of its tangent in.
  EXPECT_NEAR(take.at(2, 0.5).value().body.feet.x, (9 * 2 * 1 + 10 * 4 - 3 * 2 * 3) / 64.0, 1e-6);
}

TEST_F(Animated, ASkinIsAnActorWithFeetFacingSizeAndHead) {
  floor();
  const int hips = person("ann");
  root["nodes"][hips - 1]["rotation"] = {0, root_half, 0, root_half};
  animate("walk", hips, "translation", {0, 2}, {0, 1, 0, 0, 1, 4});
  options.scale = 2;
  EXPECT_THAT(performed().actors(), ElementsAre("ann"));
  const Body body = body_at(1);
  EXPECT_LT(distance(to_glm(body.feet), dvec3(4, 0, 0)), 1e-5);
  EXPECT_LT(distance(to_glm(body.head.value()), dvec3(4, 3.6, 0)), 1e-5);
  EXPECT_NEAR(body.yaw, 90, 1e-3);
  EXPECT_NEAR(body.height, 3.6, 1e-5);
  const Scene scene = read();
  EXPECT_EQ(triangle_count(scene), 24U);
  EXPECT_NEAR(top_at(MovingSet(scene), 0), 0, 1e-4);
}

TEST_F(Animated, OfAnimationsThatOverlapTheFirstOrTheChosenPlays) {
  const int hips = person("ann");
  animate("east", hips, "translation", {0, 1}, {0, 1, 0, 1, 1, 0});
  animate("west", hips, "translation", {0, 3}, {0, 1, 0, -3, 1, 0});
  EXPECT_THAT(read().notes, ElementsAre(HasSubstr("west")));
  EXPECT_EQ(read().duration, 3);
  EXPECT_EQ(performed().duration(), 1);
  options.animations = {"west"};
  EXPECT_NEAR(body_at(2).feet.x, -2, 1e-6);
  options.animations = {"north"};
  EXPECT_THAT(refusal_of([&] { read(); }), HasSubstr("choose from east, west"));
}

TEST_F(Animated, AnimationsOfDifferentNodesPlayTogether) {
  const int cart = crate("cart"), door = crate("door");
  animate("roll", cart, "translation", {0, 1}, {0, 0, 0, 1, 0, 0});
  animate("grow", cart, "scale", {0, 1}, {1, 1, 1, 2, 2, 2});
  animate("open", door, "translation", {0, 1}, {0, 0, 0, 0, 1, 0});
  EXPECT_THAT(read().motion->playback.played, ElementsAre(0, 2));
  options.animations = {"grow"};
  EXPECT_THAT(read().motion->playback.played, ElementsAre(1, 2));
}

TEST_F(Animated, RigidNodesAreObstaclesUnlessNamedOrThereIsNoSkin) {
  floor();
  animate("slide", crate("crate"), "translation", {0, 2}, {5, 0, 0, 9, 0, 0});
  animate("baked", crate("statue"), "scale", {0, 2}, {1, 1, 1, 1, 1, 1});
  EXPECT_THAT(performed().actors(), ElementsAre("crate"));
  EXPECT_NEAR(body_at(1).yaw, 90, 1e-6);
  person("ann");
  EXPECT_THAT(performed().actors(), ElementsAre("ann"));
  const Scene scene = read();
  const MovingSet start(scene);
  MovingSet later = start;
  later.move_to(2);
  EXPECT_NEAR(top_at(start, 5) - top_at(start, 9), 1, 1e-4);
  EXPECT_NEAR(top_at(later, 9) - top_at(later, 5), 1, 1e-4);
  EXPECT_TRUE(later.strikes({7, 0.5, 0}, {7, 0.5, 0}));
  EXPECT_FALSE(later.strikes({7, 1.5, 0}, {7, 1.5, 0}));
  options.actors = {"crate"};
  EXPECT_THAT(performed().actors(), ElementsAre("crate", "ann"));
  options.actors = {"cart"};
  EXPECT_THAT(refusal_of([&] { read(); }), HasSubstr("such as crate"));
}

TEST_F(Animated, ObstaclesGrowAndMorph) {
  floor();
  person("ann");
  animate("grow", crate("tower"), "scale", {0, 2}, {0, 0, 0, 2, 6, 2});
  const int tent = crate("tent");
  root["nodes"][tent]["translation"] = {5, 0, 0};
  std::vector<float> lifts(24);
  for (const int corner : {2, 3, 6, 7}) lifts[3 * corner + 1] = 2;
  const int target = floats(lifts, "VEC3");
  root["meshes"].back()["primitives"][0]["targets"][0]["POSITION"] = target;
  animate("pitch", tent, "weights", {0, 2}, {0, 1});
  const Scene scene = read();
  MovingSet set(scene);
  for (const double time : {0.0, 1.0, 2.0, 0.0}) {
    set.move_to(time);
    EXPECT_NEAR(top_at(set, 0), 3 * time, 1e-4);
    EXPECT_NEAR(top_at(set, 5), 1 + time, 1e-4);
  }
}

TEST_F(Animated, ACartIsTheActorAndNotItsWheel) {
  animate("roll", crate("wheel", crate("cart")), "rotation", {0, 1}, {0, 0, 0, 1, 1, 0, 0, 0});
  EXPECT_THAT(performed().actors(), ElementsAre("cart"));
}

TEST_F(Animated, JointsWithNoMeshAreAnActorThatFacesSquareToItsLegs) {
  const int hips = node({{"name", "Hips"}});
  node({{"name", "Head"}, {"translation", {0, 0.6, 0}}}, hips);
  node({{"name", "LeftFoot"}, {"translation", {0, -1, 0.1}}}, hips);
  node({{"name", "foot.R"}, {"translation", {0, -1, -0.1}}}, hips);
  animate("walk", hips, "translation", {0, 2}, {0, 1, 0, -2, 1, 0});
  const Body body = body_at(1);
  EXPECT_LT(distance(to_glm(body.feet), dvec3(-1, 0, 0)), 1e-6);
  EXPECT_NEAR(body.yaw, -90, 1e-3);
  EXPECT_NEAR(body.height, 1.6, 1e-6);
}

TEST_F(Animated, ASeatedActorWhoStandsGrowsButIsNoWider) {
  const int hips = person("ann");
  animate("rise", hips + 1, "translation", {0, 2, 3, 5}, {0, 0, 0, 0, 0, 0, 0, 0.5, 0, 0, 0.5, 0});
  const Body seated = body_at(1), standing = body_at(4);
  EXPECT_EQ(seated.kind, BodyKind::person);
  EXPECT_NEAR(seated.height, 1.3, 1e-5);
  EXPECT_NEAR(standing.height, 1.8, 1e-5);
  EXPECT_NEAR(seated.radius, standing.radius, 1e-9);
}

TEST_F(Animated, AHeadThatTurnsLeavesTheBodyFacingAhead) {
  animate("glance", person("ann") + 1, "rotation", {0, 1}, {0, root_half, 0, root_half, 0, 0, 0, 1});
  EXPECT_NEAR(body_at(0).head_yaw.value(), 90, 1e-3);
  EXPECT_NEAR(body_at(0).yaw, 0, 1e-3);
  EXPECT_NEAR(body_at(1).head_yaw.value(), 0, 1e-3);
}

TEST_F(Animated, OneWhoseHeadIsInFrontOfItsHipsIsAnAnimal) {
  const int hips = node({{"name", "Hips"}});
  node({{"name", "Head"}, {"translation", {0, 0.1, 0.9}}}, hips);
  node({{"name", "LeftFoot"}, {"translation", {0.1, -0.5, 0}}}, hips);
  node({{"name", "RightFoot"}, {"translation", {-0.1, -0.5, 0}}}, hips);
  animate("trot", hips, "translation", {0, 2}, {0, 0.5, 0, 0, 0.5, 4});
  const Body body = body_at(1);
  EXPECT_EQ(body.kind, BodyKind::animal);
  EXPECT_LT(distance(size_of(body), dvec3(0.2, 0.6, 0.9)), 1e-5);
  EXPECT_LT(distance(to_glm(body.feet), dvec3(0, 0, 2.45)), 1e-5);
}

TEST_F(Animated, ABoxOnATurningWheelIsAVehicleAndWithoutOneAProp) {
  const int cart = node({{"name", "thing"}, {"mesh", box({-1, 0.3, -2}, {1, 1.5, 2})}});
  const int wheel = node({{"mesh", box({-1, -0.3, -0.3}, {1, 0.3, 0.3})}, {"translation", {0, 0.3, 1}}}, cart);
  animate("roll", wheel, "rotation", {0, 1}, {0, 0, 0, 1, 1, 0, 0, 0});
  EXPECT_EQ(body_at(0).kind, BodyKind::vehicle);
  EXPECT_LT(distance(size_of(body_at(0)), dvec3(2, 1.5, 4)), 1e-5);
  root["nodes"][wheel]["translation"] = {0, 1.8, 0};
  EXPECT_EQ(body_at(0).kind, BodyKind::prop);
}

TEST_F(Animated, ALongThingThatFliesNoseFirstIsAVehicleWithItsPitch) {
  const int plane = node({{"name", "thing"}, {"mesh", box({-4, 0, -3}, {4, 1, 3})}});
  std::vector<float> times, places, turns;
  for (int key = 0; key <= 120; ++key) {
    const auto angle = static_cast<float>(2 * pi * key / 120);
    times.push_back(static_cast<float>(key) / 30);
    places.insert(places.end(), {0, 30 - 30 * std::cos(angle), -30 * std::sin(angle)});
    turns.insert(turns.end(), {std::sin(angle / 2), 0, 0, std::cos(angle / 2)});
  }
  animate("loop", plane, "translation", times, places);
  animate("loop", plane, "rotation", times, turns);
  root["animations"][0]["samplers"].push_back(root["animations"][1]["samplers"][0]);
  root["animations"][0]["channels"].push_back({{"sampler", 1}, {"target", {{"node", plane}, {"path", "rotation"}}}});
  root["animations"].erase(1);
  const Take take = performed();
  EXPECT_EQ(take.kind(0), BodyKind::vehicle);
  for (const double time : {0.0, 0.505, 1.0, 2.0, 3.5}) {
    const Body body = take.at(0, time).value().body;
    const double angle = pi * time / 2;
    EXPECT_LT(distance(axes_of(body)[2], dvec3(0, std::sin(angle), -std::cos(angle))), 1e-3) << time;
    EXPECT_LT(distance(axes_of(body)[1], dvec3(0, std::cos(angle), std::sin(angle))), 1e-3) << time;
    EXPECT_LT(distance(size_of(body), dvec3(8, 1, 6)), 1e-3) << time;
  }
}

TEST_F(Animated, TheFileOrTheUserMayStateAKind) {
  animate("slide", crate("crate"), "translation", {0, 2}, {0, 0, 0, 4, 0, 0});
  EXPECT_EQ(body_at(1).kind, BodyKind::prop);
  root["nodes"][0]["extras"]["auteur_kind"] = "Ball";
  EXPECT_EQ(body_at(1).kind, BodyKind::ball);
  options.actors = {"crate=vehicle"};
  EXPECT_EQ(body_at(1).kind, BodyKind::vehicle);
  options.actors = {"crate=car"};
  EXPECT_THAT(refusal_of([&] { read(); }), HasSubstr("crate=car gives a kind that is not known"));
  options.actors = {};
  root["nodes"][0]["extras"]["auteur_kind"] = 3;
  EXPECT_THAT(refusal_of([&] { read(); }), HasSubstr("auteur_kind of crate"));
}

TEST_F(Animated, ANodeThatAnEventNamesIsAnAnchorOnTheStage) {
  const int hips = person("ann");
  animate("thrust", node({{"name", "sword"}}, hips), "translation", {0, 2}, {0, 0, 0, 0, 0, 2});
  const Take take = performed();
  TakePlayer player(take);
  player.tell({{.action = "attack", .subject = player.id(0), .start = 0.5, .end = 2, .anchor = "sword"}}, 0);
  for (const double time : {0.5, 1.5}) {
    play_to(player, time);
    EXPECT_LT(distance(to_glm(player.stage().anchor(player.id(0), "sword").value()), dvec3(0, 1, time)), 1e-6);
  }
  EXPECT_FALSE(take.anchor(0, "shield", 1));
}

TEST_F(Animated, NamesWhatIsWrongWithASamplerOrASkin) {
  animate("walk", person("ann"), "translation", {0, 2}, {0, 1, 0, 0, 1, 4});
  const int backward = floats({2, 1}, "SCALAR"), lone = floats({0, 0, 0}, "VEC3"), endless = floats({0, 1e9}, "SCALAR");
  const int matrix = floats(std::vector<float>(16), "MAT4");
  const Json sound = root;
  const std::vector<std::tuple<const char*, Json, const char*>> faults{
      {"/animations/0/samplers/0/input", backward, "out of order"},
      {"/animations/0/samplers/0/input", endless, "shorten"},
      {"/animations/0/samplers/0/output", lone, "a value for each"},
      {"/animations/0/samplers/0/output", 99, "accessor 99"},
      {"/animations/0/samplers/0/interpolation", "SMOOTH", "interpolation"},
      {"/animations/0/channels/0/sampler", 4, "sampler"},
      {"/animations/0/channels/0/target/node", 99, "node 99"},
      {"/skins/0/joints/1", 99, "node 99"},
      {"/skins/0/joints", Json::array({1}), "names a joint"},
      {"/skins/0/inverseBindMatrices", matrix, "matrices"}};
  for (const auto& [pointer, value, cause] : faults) {
    root = sound;
    root[Json::json_pointer(pointer)] = value;
    EXPECT_THAT(refusal_of([&] { performed(); }), HasSubstr(cause)) << pointer;
  }
}

}  // namespace
}  // namespace auteur

#include "preview/renderer.hpp"

#include <gmock/gmock.h>

#include "demo/villa.hpp"
#include "geometry/projection.hpp"
#include "lab/shapes.hpp"
#include "preview/drawn_actors.hpp"
#include "preview/exposure.hpp"

namespace auteur {
namespace {

constexpr ImageSize size{160, 90};
constexpr vec3 red{0.8F, 0.02F, 0.02F};
constexpr std::span<const DrawnActor> nobody;

/// Looks level along +Z.
Frame looking_from(const Vec3& eye, double fov_y = 60) { return {.pose = {eye, rotation_at(0, 0)}, .fov_y = fov_y}; }

Pixel pixel_at(const Image& image, const Frame& frame, const dvec3& point) {
  const dvec2 pixels(image.size.width, image.size.height);
  const dvec3 screen = Projection(frame.pose, {frame.fov_y, pixels.x / pixels.y}).project(point);
  return image.at(static_cast<int>((1 + screen.x) / 2 * pixels.x), static_cast<int>((1 - screen.y) / 2 * pixels.y));
}

int brightness(Pixel pixel) { return (pixel.r + pixel.g + pixel.b) / 3; }
bool is_red(Pixel pixel) { return pixel.r > 2 * pixel.g; }

double mean_difference(const Image& a, const Image& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) sum += std::abs(brightness(a.pixels[i]) - brightness(b.pixels[i]));
  return sum / static_cast<double>(a.pixels.size());
}

Scene grey_boxes(const std::vector<Box>& boxes, float grey = 0.4F) {
  Scene scene = scene_of(boxes);
  for (Part& part : scene.parts) part.colour = {grey, grey, grey};
  return scene;
}

constexpr Box floor_slab{{-50, -1, -50}, {50, 0, 50}};

TEST(Renderer, DrawsAPartWhereTheProjectionPutsIt) {
  Scene scene = grey_boxes({{{1, 1, 5}, {2, 2, 5.1}}});
  scene.parts[0].colour = {red.r, red.g, red.b};
  const Frame frame = looking_from({});
  const Image image = Renderer(scene).draw(frame, nobody, size);
  for (const dvec3& inside : {dvec3(1.1, 1.1, 5), dvec3(1.9, 1.9, 5)})
    EXPECT_TRUE(is_red(pixel_at(image, frame, inside)));
  for (const dvec3& outside : {dvec3(0.85, 1.5, 5), dvec3(1.5, 2.15, 5), dvec3(-1.5, 1.5, 5), dvec3(1.5, -1.5, 5)}) {
    EXPECT_FALSE(is_red(pixel_at(image, frame, outside)));
  }
}

TEST(Renderer, GivesTheSamePictureOnAnyThreadsAndAfterAnyOtherPicture) {
  const Scene scene = demo_scene();
  const Take take = demo_take();
  const Frame frame = looking_from({0, 2, -16});
  for (const Finish finish : {Finish::video, Finish::still}) {
    const Image alone = Renderer(scene, 1).draw(frame, take, size, finish);
    const Renderer shared(scene, 5);
    EXPECT_NE(shared.draw(looking_from({1, 3, -14}), take, size, finish), alone);
    EXPECT_EQ(shared.draw(frame, take, size, finish), alone);
  }
}

TEST(Renderer, AVideoFrameIsCloseToTheStill) {
  const Renderer renderer(demo_scene());
  const Frame frame = looking_from({0, 2, 4});
  EXPECT_LT(mean_difference(renderer.draw(frame, nobody, {320, 180}, Finish::video),
                            renderer.draw(frame, nobody, {320, 180})),
            2);
}

TEST(Renderer, ShowsTheShapeOfAClosedRoomThatIsNearlyBlack) {
  const Frame frame = looking_from({0, 1.6, -2});
  const Image image = Renderer(grey_boxes({{{-4, 0, -4}, {4, 3.5, 4}}}, 0.01F)).draw(frame, nobody, size);
  const auto seen = [&](const dvec3& point) { return brightness(pixel_at(image, frame, point)); };
  const int far_wall = seen({0, 1.7, 4});
  EXPECT_GT(far_wall, 70);
  EXPECT_GT(std::abs(seen({0, 0, 2}) - far_wall), 12) << "floor";
  EXPECT_GT(std::abs(seen({4, 1.7, 2}) - far_wall), 12) << "side wall";
  EXPECT_LT(seen({3.85, 1.7, 4}), far_wall - 12) << "corner";
}

TEST(Renderer, ARoofCastsAShadowAndASkyBoxDoesNot) {
  const Frame frame = looking_from({0, 1, -3});
  const auto floor_under = [&](const Box& cover) {
    return brightness(pixel_at(Renderer(grey_boxes({floor_slab, cover})).draw(frame, nobody, size), frame, {0, 0, 0}));
  };
  const int in_the_open = floor_under({{40, 0, 40}, {41, 1, 41}});
  EXPECT_LT(floor_under({{-9, 4, -9}, {9, 4.2, 9}}), in_the_open - 25);
  EXPECT_EQ(floor_under({{-40, -5, -40}, {40, 30, 40}}), in_the_open);
}

TEST(Renderer, KeepsItsPrecisionFarFromTheOrigin) {
  const auto picture = [](double x) {
    const DrawnActor drawn{{.feet = {x, 0, 4}}, red};
    return Renderer(grey_boxes({{{x - 9, -1, -9}, {x + 9, 0, 9}}})).draw(looking_from({x, 1.5, 0}), {&drawn, 1}, size);
  };
  EXPECT_LT(mean_difference(picture(0), picture(1e7)), 0.1);
}

TEST(Renderer, DrawsAnEmptySceneAtAnySize) {
  const Renderer renderer({});
  for (const ImageSize odd : {ImageSize{1, 1}, ImageSize{51, 3}}) {
    const Image image = renderer.draw(looking_from({}), nobody, odd, Finish::video);
    EXPECT_EQ(image.size, odd);
    EXPECT_GT(brightness(image.pixels.back()), 100);
  }
}

TEST(Exposure, LiftsDarkColoursInOrderAndLeavesBrightOnes) {
  Scene dark = grey_boxes({floor_slab, floor_slab}, 0.01F);
  dark.parts[1].colour = {0.08F, 0.04F, 0.02F};
  const std::vector<vec3> lifted = exposed_colours(dark);
  EXPECT_GT(lifted[0].g, 0.1F);
  EXPECT_GT(lifted[1].g, lifted[0].g);
  EXPECT_GT(lifted[1].r, lifted[1].g);
  EXPECT_NEAR(exposed_colours(grey_boxes({floor_slab}, 0.6F))[0].g, 0.6F, 0.01F);
}

TEST(DrawnActor, ShowsAFaceFromTheFrontAndHairFromBehind) {
  const Frame frame = looking_from({0, 1.6, 0}, 15);
  const auto cheek = [&](double yaw) {
    const DrawnActor drawn{{.feet = {0, 0, 2}, .yaw = yaw}, red};
    return brightness(pixel_at(Renderer({}).draw(frame, {&drawn, 1}, size), frame, {0.04, 1.57, 2}));
  };
  EXPECT_GT(cheek(180), 2 * cheek(0));
}

TEST(DrawnActor, HasItsBodysHeightAndHead) {
  const auto top_at = [](const Body& body, float x) {
    const auto touch = StandIn({body, red}, {}).raycast({x, 10, 0}, -up, 20);
    return touch ? 10 - touch->distance : 0;
  };
  EXPECT_NEAR(top_at({.height = 1.75}, 0), 1.75, 0.02);
  EXPECT_NEAR(top_at({.height = 0.5}, 0), 0.5, 0.01);
  EXPECT_NEAR(top_at({.yaw = 90, .head = Vec3{0.4, 1, 0}}, 0.4F), 1.14, 0.02);
}

TEST(DrawnActor, IsHiddenByAWallAndSurvivesBeingFarOff) {
  const Frame frame = looking_from({0, 1.2, 0});
  const auto shows = [&](double wall_z, double stand_in_z) {
    const DrawnActor drawn{{.feet = {0, 0, stand_in_z}}, red};
    const Renderer renderer(grey_boxes({{{-5, -5, wall_z}, {5, 5, wall_z + 1}}}));
    return std::ranges::any_of(renderer.draw(frame, {&drawn, 1}, {640, 360}, Finish::video).pixels, is_red);
  };
  EXPECT_FALSE(shows(2, 4));
  EXPECT_TRUE(shows(50, 40));
}

TEST(Cast, AnActorNamedAfterAColourWearsItAndNobodyElseDoes) {
  const std::vector<vec3> colours = actor_colours(std::vector<std::string>{"ann", "Blue_2", "fred", "red"});
  EXPECT_GT(colours[1].b, 3 * colours[1].g);
  EXPECT_GT(colours[3].r, 3 * colours[3].g);
  for (const vec3& colour : colours) EXPECT_EQ(std::ranges::count(colours, colour), 1);
}

TEST(Cast, LeavesOutTheAbsentAndDoesNotRunAcrossATeleport) {
  Take take;
  take.add("ann", {{0, {}}, {0.1, {}}, {0.2, {.feet = {50, 0, 0}}, true}, {0.3, {.feet = {50, 0, 0}}}});
  take.add("late", {{5, {}}, {5.1, {}}});
  const std::vector<DrawnActor> drawn_actors = drawn_actors_at(take, 0.1);
  ASSERT_EQ(drawn_actors.size(), 1U);
  EXPECT_EQ(drawn_actors[0].velocity, vec3(0));
}

TEST(StandIn, EachKindFillsItsOwnBoxAsItIsTurned) {
  for (const BodyKind kind : {BodyKind::animal, BodyKind::vehicle, BodyKind::prop}) {
    const StandIn stand_in({{.yaw = 90, .height = 1.5, .radius = 0.9, .kind = kind, .length = 6}, red}, {});
    const auto top_at = [&](float x, float z) { return stand_in.raycast({x, 10, z}, -up, 20); };
    EXPECT_TRUE(top_at(2.9F, 0) && top_at(-2.9F, 0));
    EXPECT_FALSE(top_at(3.1F, 0) || top_at(0, 1));
    EXPECT_THAT(10 - top_at(0, 0).value().distance, testing::AllOf(testing::Gt(1), testing::Lt(1.501)));
  }
  const StandIn ball({{.height = 0.2, .radius = 0.1, .kind = BodyKind::ball}, red}, {});
  EXPECT_NEAR(ball.raycast({0.06, 1, 0}, -up, 2).value().distance, 1 - 0.18, 1e-4);
}

TEST(StandIn, AVehicleHasWingsOnlyIfItIsWideAndFlat) {
  const auto has_wings = [](double width, double height, double length) {
    return is_winged({.height = height, .radius = width / 2, .kind = BodyKind::vehicle, .length = length});
  };
  EXPECT_TRUE(has_wings(11, 2.7, 8.3) && has_wings(10, 5, 15) && has_wings(1.2, 0.25, 0.9));
  EXPECT_FALSE(has_wings(1.8, 1.4, 4.2) || has_wings(2.5, 3, 18) || has_wings(1.3, 0.6, 1.8));
}

TEST(StandIn, AHeadHasItsSizeAndItsFaceTurns) {
  const auto front_of = [](const Body& body, float x) {
    const auto touch = StandIn({body, red}, {}).raycast({x, head_of(body).y, 5}, {0, 0, -1}, 10);
    return touch ? touch->colour : vec3(-1);
  };
  EXPECT_EQ(front_of({}, 0.2F), vec3(-1));
  EXPECT_NE(front_of({.head_size = 0.7}, 0.2F), vec3(-1));
  EXPECT_GT(front_of({}, 0).x, 5 * front_of({.head_yaw = 180}, 0).x) << "skin is paler than hair";
}

TEST(DrawnActors, ATeamSharesAColourAndABallIsWhite) {
  Take take;
  take.add("ann", {{}}, "home");
  take.add("ball", {{0, {.kind = BodyKind::ball}}});
  take.add("bob", {{}}, "Red Star");
  take.add("cy", {{}}, "home");
  const std::vector<vec3> colours = actor_colours(take);
  EXPECT_EQ(colours[0], colours[3]);
  EXPECT_GT(colours[0].z, colours[0].x) << "red is taken";
  EXPECT_GT(colours[2].x, 5 * colours[2].y);
  EXPECT_GT(std::min({colours[1].x, colours[1].y, colours[1].z}), 0.8);
}

}  // namespace
}  // namespace auteur

#include "lab/cases.hpp"

#include <stdexcept>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

// A strafe in front of a row of 15 cm poles, which pass between the subject and the camera.
Case poles() {
  Case scene{"poles", {ground}, straight({}, {3, 0, 0}), 10};
  for (int pole = 0; pole < 20; ++pole) {
    const double x = 3 + 1.5 * pole;
    scene.boxes.push_back({{x, 0, -2.15}, {x + 0.15, 5, -2}});
  }
  return scene;
}

Case corner() {
  const auto pirouette = [](double time) { return Body{.yaw = 225 + 36 * time}; };
  return {"corner", {ground, {{-10, 0, -0.7}, {10, 4, -0.4}}, {{-0.7, 0, -10}, {-0.4, 4, 10}}}, pirouette, 10};
}

// Two walls with 2 cm between them, just where the camera would like to be.
Case seam() {
  const std::vector<Box> boxes{ground, {{-25, 0, -5}, {-0.01, 10, -2.5}}, {{0.01, 0, -5}, {25, 10, -2.5}}};
  return {"seam", boxes, straight({.feet = {-4, 0, 0}}, {1, 0, 0}), 8};
}

Case tunnel() {
  const std::vector<Box> hill{ground, {{-10, 0, 6}, {-1, 6, 26}}, {{1, 0, 6}, {10, 6, 26}}, {{-1, 2.1, 6}, {1, 6, 26}}};
  return {"tunnel", hill, straight({}, {0, 0, 4}), 9};
}

Case doorway() {
  const Box lintel{{-0.5, 2.1, 8}, {0.5, 4, 8.2}};
  const Box ceiling{{-25, 4, -25}, {25, 4.2, 25}};
  const std::vector<Box> rooms{ground, {{-25, 0, 8}, {-0.5, 4, 8.2}}, {{0.5, 0, 8}, {25, 4, 8.2}}, lintel, ceiling};
  return {"doorway", rooms, through({{0, 0, 0}, {0, 0, 9.2}, {11, 0, 9.2}}, 3.5), 6};
}

Case teleport() {
  const auto jump = [](double time) { return Body{.feet = {0, 0, 2 * time + (time < 2 ? 0 : 100)}}; };
  return {"teleport", {ground, {{-60, 0, 45}, {60, 30, 46}}}, jump, 4};
}

Case absence() {
  const auto blink = [walk = straight({}, {0, 0, 2})](double time) {
    return time > 2 && time < 3 ? std::nullopt : walk(time);
  };
  return {"absence", {ground}, blink, 6};
}

Case yaw_wrap() {
  return {"yaw-wrap", {ground}, [](double time) { return Body{.yaw = std::fmod(time, 2) < 1 ? -179.0 : 179.0}; }, 6};
}

// 5 mm at 20 Hz.
Case tremor() {
  const auto shiver = [](double time) { return Body{.feet = {0.005 * std::cos(2 * pi * 20 * time), 0, 0}}; };
  return {"tremor", {ground}, shiver, 6, 240};
}

Case standing_by_a_wall() {
  return {"standing", {ground, {{-10, 0, -3.2}, {10, 4, -3}}, {{1.2, 0, -2}, {1.5, 4, -1.7}}}, standing({}), 8};
}

}  // namespace

std::vector<Case> all_cases() {
  Case far = shifted(poles(), {1e6, 0, 0});
  far.name = "poles-far";
  const Case about_turn{"about-turn", {ground}, through({{0, 0, 0}, {0, 0, 10}, {0, 0, -10}}, 5), 6};
  const Case bend{"fps", {ground}, through({{0, 0, 0}, {0, 0, 20}, {20, 0, 20}}, 6), 8};
  return {poles(),   corner(),   seam(),   tunnel(), doorway(), about_turn,          teleport(),
          absence(), yaw_wrap(), tremor(), far,      bend,      standing_by_a_wall()};
}

Case case_named(std::string_view name) {
  for (const Case& scene : all_cases()) {
    if (scene.name == name) return scene;
  }
  throw std::invalid_argument("there is no case named " + std::string(name));
}

Case shifted(Case scene, const Vec3& by) {
  const auto moved = [by](const Vec3& point) { return to_plain(to_glm(point) + to_glm(by)); };
  for (Box& box : scene.boxes) box = {moved(box.min), moved(box.max)};
  scene.route = [route = std::move(scene.route), moved](double time) {
    std::optional<Body> body = route(time);
    if (body) body->feet = moved(body->feet);
    if (body && body->head) body->head = moved(*body->head);
    return body;
  };
  return scene;
}

}  // namespace auteur

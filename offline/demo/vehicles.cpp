#include "demo/vehicles.hpp"

#include "auteur/follow.hpp"
#include "files/bodies.hpp"
#include "geometry/random.hpp"
#include "jobs/options.hpp"
#include "jobs/run.hpp"
#include "lab/props.hpp"
#include "lab/routes.hpp"
#include "preview/contact_sheet.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

constexpr std::uint32_t meadow_colour = 0x86AC58, crop_colour = 0xB4B45C, road_colour = 0x66686E,
                        rock_colour = 0x8C8474, wood_colour = 0x4C8850;
constexpr double drive_seconds = 6, flight_seconds = 8;

/// The middle of the road, `z` metres along it.
dvec3 road_at(double z) { return {11 * std::sin(z / 17), 0, z}; }
double road_yaw_at(double z) { return yaw_of(road_at(z + 0.01) - road_at(z)); }

/// Paints the strip between two distances to the left of the road's middle.
void add_strip(Part& part, const dvec2& from_to, const dvec2& sides, double height) {
  const auto first = static_cast<std::uint32_t>(part.vertices.size());
  for (const double z : {from_to.x, from_to.y}) {
    const dvec3 left(direction_at(static_cast<float>(road_yaw_at(z) + pi / 2)));
    for (const double side : {sides.x, sides.y})
      part.vertices.push_back(to_plain(road_at(z) + left * side + dvec3(0, height, 0)));
  }
  part.indices.insert(part.indices.end(), {first, first + 2, first + 1, first + 1, first + 2, first + 3});
}

}  // namespace

Outing demo_drive() {
  constexpr double speed = 17, bridge = 80;  // m/s and m, along z.
  Outing drive;
  Scene& scene = drive.scene;
  add_box(villa::painted(scene, meadow_colour), {{-600, -1, -600}, {600, -0.06, 600}});
  Random random(1, 0);
  for (int metre = -24; metre < 220; metre += 2) {
    const double z = metre;
    add_strip(villa::painted(scene, road_colour), {z, z + 2}, {-4, 4}, -0.02);
    if (metre % 6 != 0) continue;
    add_strip(villa::painted(scene, villa::marble), {z, z + 2}, {-0.1, 0.1}, 0);
    const double aside = (metre % 12 == 0 ? 1 : -1) * random.between(8, 17);
    if (std::abs(z - bridge) > 7)
      villa::add_tree(scene, to_plain(road_at(z) + dvec3(aside, -0.06, 0)), random.between(5, 8), villa::leaf);
  }
  const double middle = road_at(bridge).x;
  add_wall(villa::painted(scene, villa::terracotta), {{middle - 20, -0.06, bridge - 2}, {middle + 20, 7, bridge + 2}},
           std::array{Doorway{middle, 11, 5}});
  const auto route = [](double time) {
    const double z = speed * time, yaw = road_yaw_at(z);
    const dvec3 right(direction_at(static_cast<float>(yaw - pi / 2)));
    return Body{.feet = to_plain(road_at(z) + 1.8 * right),
                .yaw = to_degrees(yaw),
                .height = 1.4,
                .radius = 0.9,
                .kind = BodyKind::vehicle,
                .length = 4.2};
  };
  drive.take.add("red car", sampled(route, drive_seconds));
  return drive;
}

Outing demo_flight() {
  constexpr double speed = 45, rate = 60;                         // m/s, and samples a second.
  constexpr double weave_time = 3.2, loop_time = 4.4, bank = 40;  // s, s and degrees.
  Outing flight;
  add_box(villa::painted(flight.scene, meadow_colour), {{-4000, -2, -4000}, {4000, -0.5, 4000}});
  villa::add_paving(flight.scene, {{-300, -1, -200}, {300, 0, 500}}, 50, meadow_colour, crop_colour);
  Random random(2, 0);
  for (int hill = 0; hill < 16; ++hill) {
    const double radius = random.between(28, 48), aside = (hill % 2 == 0 ? 1 : -1) * (radius + random.between(20, 70));
    add_cone(villa::painted(flight.scene, hill % 3 == 0 ? rock_colour : wood_colour),
             {{aside, 0, 36.0 * hill - 160}, radius, radius * random.between(0.8F, 1.4F), 7});
  }
  Body plane{.feet = {0, 18, 0}, .height = 2.4, .radius = 5, .kind = BodyKind::vehicle, .length = 8};
  std::vector<Sample> samples;
  for (int sample = 0; sample <= flight_seconds * rate; ++sample) {
    const double time = sample / rate, weave = std::min(time / weave_time, 1.0);
    const double loop = std::clamp((time - weave_time) / loop_time, 0.0, 1.0);
    plane.yaw = 14 * squared(std::sin(pi * weave));
    plane.roll = weave < 1 ? -bank * std::sin(2 * pi * weave) : 0;
    plane.pitch = std::remainder(360 * glm::smoothstep(0.0, 1.0, loop), 360);
    samples.push_back({time, plane});
    plane.feet = to_plain(to_glm(plane.feet) + axes_of(plane)[2] * (speed / rate));
  }
  flight.take.add("red plane", samples);
  return flight;
}

void film_outing(const Outing& outing, const char* style, const std::filesystem::path& video,
                 const std::filesystem::path& sheet) {
  constexpr double fps = 24;
  constexpr ImageSize size{480, 270};
  TakePlayer player(outing.take);
  FollowDirector director(player.id(0), load_style(style));
  const Track track = run_director(make_world(outing.scene), player, director, {.fps = fps}).track;
  const Renderer renderer(outing.scene);
  write_video(video, renderer, outing.take, track, fps, size);
  write_png(sheet, contact_sheet(renderer, outing.take, track, size));
}

}  // namespace auteur

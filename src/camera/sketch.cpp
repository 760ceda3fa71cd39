#include "camera/sketch.hpp"

namespace auteur {
namespace {

class BridgedSketch final : public Sketch {
 public:
  BridgedSketch(Sketch& sketch, const Bridge& bridge) : sketch_(sketch), bridge_(bridge) {}
  void line(const Vec3& from, const Vec3& to, Ink ink) override {
    sketch_.line(bridge_.host(from), bridge_.host(to), ink);
  }

 private:
  Sketch& sketch_;
  const Bridge& bridge_;
};

void draw_frame(const Projection& picture, Sketch& sketch) {
  constexpr double frame_depth = 0.5;  // m
  const std::array<dvec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  const auto corner = [&](std::size_t i) { return to_plain(picture.point_at(corners[i], frame_depth)); };
  for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
    sketch.line(to_plain(picture.point_at(corners[i], 0)), corner(i), Sketch::Ink::frame);
    sketch.line(corner(i), corner(i + 1), Sketch::Ink::frame);
  }
}

}  // namespace

void draw_path(const Ahead<vec3>& places, const dvec3& origin, Sketch::Ink ink, Sketch& sketch) {
  for (int step = 0; step < forecast_steps; ++step)
    sketch.line(to_plain(origin + dvec3(places[step])), to_plain(origin + dvec3(places[step + 1])), ink);
}

void draw(const CameraState& state, const CameraMover& mover, const Bridge& bridge, Sketch& sketch) {
  using Ink = Sketch::Ink;
  if (!state.rolling) return;
  BridgedSketch inner(sketch, bridge);
  for (int i = 0; i < state.cast.count; ++i) {
    const ActorForecast& forecast = state.cast.forecasts[i];
    if (!forecast.present) continue;
    Ahead<vec3> chests;
    for (int step = 0; step <= forecast_steps; ++step) chests[step] = forecast.chest(step);
    draw_path(chests, state.forecast_origin, Ink::forecast, inner);
    inner.line(state.view.pose.position, to_plain(state.cast.steady_feet(i) + dvec3(forecast.head)),
               state.sighting.unoccluded[i] < 1 ? Ink::blocked_sight : Ink::sight);
  }
  mover.sketch(state, inner);
  draw_frame(Projection(state.view.pose, state.view.lens), inner);
}

}  // namespace auteur

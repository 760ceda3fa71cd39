// The camera, and the calls in which it may reach a World or a Director that is written in Python.
#include <cmath>

#include "errand.hpp"
#include "expose.hpp"

namespace auteur::python {
namespace {

/// Once any callback has raised, Python is asked no more, and the camera is told that it cannot move.
class ScriptedWorld final : public World {
 public:
  explicit ScriptedWorld(py::object world) : world_(std::move(world)) {}

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    return ask(true, "blocked", "the result of World.blocked", from, to, mask);
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    const std::optional wall = Hit{0, {-direction.x, -direction.y, -direction.z}};
    return ask(wall, "raycast", "the result of World.raycast", from, direction, length, mask);
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return ask(true, "overlaps", "the result of World.overlaps", centre, radius, mask);
  }

 private:
  static void vet(bool /*answer*/) {}
  static void vet(const std::optional<Hit>& hit) {
    if (hit && !(hit->distance >= 0 && std::isfinite(hit->distance + hit->normal.x + hit->normal.y + hit->normal.z)))
      raise("BadValueError", "the result of World.raycast: a hit must be finite, and its distance 0 or more");
  }

  template <class Answer, class... Arguments>
  Answer ask(Answer answer, const char* method, std::string_view where, Arguments... arguments) const {
    Errand& errand = Errand::present();
    if (errand.failed()) return answer;
    errand.attempt([&] {
      Answer given{};
      read(call(py::getattr(world_, method), std::array{to_python(arguments)...}), given, where);
      vet(given);
      answer = given;
    });
    return answer;
  }

  py::object world_;
};

/// Gives a variable a value while it lives.
template <class T>
class Setting {
 public:
  Setting(T& variable, T value) : variable_(variable), former_(std::exchange(variable, value)) {}
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;
  ~Setting() { variable_ = former_; }

 private:
  T& variable_;
  T former_;
};

class ScriptedDirector final : public Director {
 public:
  /// The reference is weak, since Python could not collect a cycle that ran through here.
  explicit ScriptedDirector(py::object proxy) : proxy_(std::move(proxy)) {}

  const Shot& direct(const Stage& /*stage*/, Camera& /*camera*/, Step step) override {
    // Its Seat holds what this raises.
    const Errand& errand = Errand::present();
    const Setting lent(errand.camera_handle->writing, false);
    shot_ = {};
    read(call(py::getattr(proxy_, "direct"), std::array{errand.stage, errand.camera, to_python(step)}), shot_,
         "the result of Director.direct");
    return shot_;
  }

  Status set_aspect(double aspect) override {
    call(py::getattr(proxy_, "set_aspect"), std::array{to_python(aspect)});
    return {};
  }

 private:
  py::object proxy_;
  Shot shot_;
};

/// The camera's handle and the stage's, each with its Python object, and the two clocks' steps.
using Moment = std::tuple<Shared<Camera>, py::object, Shared<Stage>, py::object, double, double>;

/// `work` is given the camera, the stage and the step, which nothing else can change meanwhile.
template <class Work>
void at(const Moment& moment, const Work& work) {
  const auto& [camera, camera_object, stage, stage_object, game, real] = moment;
  if (camera->user != std::thread::id() && camera->user != std::this_thread::get_id())
    raise("BusyError", "another thread is updating this camera; give each thread a camera of its own");
  Errand errand;
  errand.stage = stage_object;
  errand.camera = camera_object;
  errand.camera_handle = camera.get();
  errand.keep(stage);
  const Claim claim(camera, Claim::To::write);
  const Setting user(camera->user, std::this_thread::get_id());
  errand.finish(work(camera->value, stage->value, Step(game, real)));
}

// It keeps the GIL: to get that back from a busy thread takes a hundred times as long as an update.
View update(const Moment& moment, const py::object& world, const py::object& plan) {
  const auto seat = std::dynamic_pointer_cast<Seat>(handle_in(plan));
  Shot shot;
  if (!seat) read(plan, shot);
  const auto mesh = std::dynamic_pointer_cast<Boxed<MeshWorld>>(handle_in(world));
  const ScriptedWorld scripted(world);
  const World& level = mesh ? static_cast<const World&>(mesh->value) : scripted;
  if (std::get<0>(moment)->user == std::this_thread::get_id())
    raise("BusyError", "a callback cannot update the camera that called it");
  View view;
  at(moment, [&](Camera& camera, const Stage& stage, Step step) {
    if (mesh) Errand::present().keep(mesh);
    const Status status = seat ? camera.update(level, stage, *seat, step) : camera.update(level, stage, shot, step);
    view = camera.view();
    return status;
  });
  return view;
}

Shot direct(const std::shared_ptr<Seat>& seat, const Moment& moment) {
  Shot shot;
  at(moment, [&](Camera& camera, const Stage& stage, Step step) {
    shot = seat->direct(stage, camera, step);
    return Status{};
  });
  return shot;
}

void set_aspect(const std::shared_ptr<Seat>& seat, double aspect) {
  const Errand errand;
  errand.finish(seat->set_aspect(aspect));
}

using Stroke = std::tuple<Vec3, Vec3, Sketch::Ink>;

std::vector<Stroke> strokes_of(const Camera& camera) {
  struct Pad final : Sketch {
    void line(const Vec3& from, const Vec3& to, Ink ink) override { strokes.emplace_back(from, to, ink); }
    std::vector<Stroke> strokes;
  } pad;
  camera.sketch(pad);
  return std::move(pad.strokes);
}

Bytes drain_recording(Camera& camera) { return {std::string(camera.drain_recording())}; }

}  // namespace

void expose_cameras(Exports& expose) {
  expose("camera", box<Camera, const std::uint64_t&>);
  expose("camera_set_budget", &Camera::set_budget);
  expose("camera_set_comfort", &Camera::set_comfort);
  expose("camera_comfort", &Camera::comfort);
  expose("camera_set_input", &Camera::set_input);
  expose("camera_input", &Camera::input);
  expose("camera_shake", &Camera::shake);
  expose("camera_update", update);
  expose("camera_view", &Camera::view);
  expose("camera_sketch", strokes_of);
  expose("camera_audition", &Camera::audition);
  expose("camera_audition_result", &Camera::audition_result);
  expose("camera_start_recording", &Camera::start_recording);
  expose("camera_stop_recording", &Camera::stop_recording);
  expose("camera_drain_recording", drain_recording);

  expose("director", box<ScriptedDirector, const py::object&>);
  expose("director_direct", direct);
  expose("director_set_aspect", set_aspect);
}

}  // namespace auteur::python

// A Shoot under the live director, and small styles that keep a test apart from the tuning of the standard one.
#pragma once
#include "grammar/line.hpp"
#include "support/shoot.hpp"
#include "support/styles.hpp"

namespace auteur {

/// A style of only these shots, each a name and its keys. All have a neuron that answers alike to every event.
inline Style style_with(const std::vector<std::pair<std::string, std::string>>& shots) {
  std::string text = "[live]\nstandard_shots = false\nneurons.always.yes = [{}]\n";
  for (const auto& [name, keys] : shots) {
    text.append("shots.")
        .append(name)
        .append(" = {neuron = 'always'")
        .append(keys.empty() ? "" : ", ")
        .append(keys)
        .append("}\n");
  }
  return style_of(text);
}

/// Two shots that can always follow one another.
inline Style front_and_back() {
  return style_with({{"front", "size = 'FS', bearing = 40, shuns = 'front'"},
                     {"back", "size = 'LS', bearing = 130, shuns = 'back'"}});
}

inline Route standing_at(double x, double z, double yaw = 0) { return standing({.feet = {x, 0, z}, .yaw = yaw}); }

/// One shot of a film that is made at 60 frames a second.
struct Clip {
  std::size_t first = 0, last = 0;  ///< Frames.
  Reason why;

  [[nodiscard]] double start() const { return static_cast<double>(first) * frame_time; }
  [[nodiscard]] double length() const { return static_cast<double>(last + 1 - first) * frame_time; }
};

class LiveShoot : public Shoot {
 public:
  /// Unless it has a route, the hero stands at the origin and faces +Z.
  explicit LiveShoot(const Style& style = {}, std::uint64_t seed = 0, const Route& route = standing({}))
      : Shoot(route, {ground}, seed), live_(style, seed) {
    director = &live_;
  }

  EventId tell(const Event& event) {
    EventId id;
    EXPECT_TRUE(stage.announce(event, &id));
    return id;
  }

  /// Two actors do `action` to each other by turns, each announced as it starts, with no lull between them.
  void take_turns(const std::string& action, ActorId first, ActorId second, int turns, double seconds_each) {
    for (; turns > 0; --turns, std::swap(first, second)) {
      tell({action, first, {second}, stage.time(), stage.time() + seconds_each + frame_time});
      run(seconds_each);
    }
  }

  [[nodiscard]] std::vector<Clip> clips() const {
    std::vector<Clip> found;
    for (std::size_t frame = 0; frame < views.size(); ++frame) {
      if (found.empty() || views[frame].cut != Cut::none) found.push_back({frame, frame, views[frame].why});
      found.back().last = frame;
    }
    return found;
  }

  [[nodiscard]] dvec3 eye_at(std::size_t frame) const { return to_glm(views.at(frame).pose.position); }
  [[nodiscard]] Projection picture_at(std::size_t frame) const { return {views.at(frame).pose, views.at(frame).lens}; }
  /// Of an actor where it is now.
  [[nodiscard]] double size_at(std::size_t frame, ActorId actor) const {
    return size_in(picture_at(frame), body(actor));
  }
  /// Whether the camera was on the left of one actor, who looks at another, where they are now.
  [[nodiscard]] bool was_left_of(std::size_t frame, ActorId from, ActorId to) const {
    const dvec3 feet = to_glm(body(from).feet);
    return cross(to_glm(body(to).feet) - feet, eye_at(frame) - feet).y > 0;
  }

 private:
  LiveDirector live_;
};

}  // namespace auteur

// Small productions for the replay's tests.
#pragma once
#include <gmock/gmock.h>

#include "edit/denoise.hpp"
#include "edit/sentence_rushes.hpp"
#include "files/error.hpp"
#include "jobs/film/replay_run.hpp"
#include "lab/cases.hpp"
#include "lab/shapes.hpp"

namespace auteur {

inline constexpr ActorId ann{0, 1}, bob{1, 1}, cy{2, 1}, dee{3, 1};

/// Of ann, bob, cy and dee, as far as there are routes.
inline Take take_with(const std::vector<Route>& routes, double seconds) {
  constexpr std::array names{"ann", "bob", "cy", "dee"};
  Take take;
  for (std::size_t i = 0; i < routes.size(); ++i) take.add(names.at(i), sampled(routes[i], seconds, 10));
  return take;
}

inline Route at(double x, double z, double yaw) { return standing({.feet = {x, 0, z}, .yaw = yaw}); }

/// Ann faces bob, and cy and dee look on.
inline Take gathering(int people, double seconds) {
  std::vector routes{at(0, 0, 90), at(1.5, 0, -90), at(0.7, -1.6, 0), at(-1, -2, 30)};
  routes.resize(people);
  return take_with(routes, seconds);
}

inline ReplayStyle replay_style(Genre genre, std::string_view text = "") {
  Style style;
  ReplayStyle replay;
  std::string error;
  if (!read_style(text, "test.toml", style, error) || !read_replay_style(style, genre, replay, error))
    throw InputError(error);
  return replay;
}

/// A Production on open ground, and all that it refers to.
struct Studio : Level {
  Studio(Take recorded, const std::vector<Event>& events, ReplayStyle taste) : take(std::move(recorded)) {
    production.replay = std::move(taste);
    production.plot.emplace(
        take, events, std::vector<std::string>(),
        Significance{production.replay.target_significance, production.replay.bystander_significance});
    production.steady_take = denoised(take);
  }

  [[nodiscard]] FrameSpan whole() const {
    return frames_between(take.start(), take.duration(), production.request.frame_rate);
  }
  [[nodiscard]] const World& at(double /*time*/) const override { return world; }
  [[nodiscard]] Rush film(const Reel& reel, const CallSheet& sheet) const {
    std::vector<Rush> rushes;
    for (const Task task = film_calls(reel, sheet, rushes); !task(*this);) {
    }
    return rushes.at(0);
  }

  MeshWorld world = make_world(scene_of(std::array{ground}));
  Take take;
  Production production{take, {.frame_rate = 20}, {}};
};

}  // namespace auteur

#include "jobs/film/directors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "auteur/follow.hpp"
#include "auteur/live.hpp"
#include "files/error.hpp"
#include "files/gltf/playback.hpp"
#include "files/input.hpp"
#include "jobs/film/recorded_rig.hpp"
#include "jobs/film/replay_run.hpp"
#include "jobs/held_shot.hpp"
#include "jobs/location.hpp"

namespace auteur {
namespace {

ActorId subject_of(const FilmOptions& options, const TakePlayer& player) {
  if (options.subject.empty()) {
    if (options.take.empty() && player.take().actors().size() == 1) return player.id(0);
    throw InputError("there is no subject to follow; give --subject with one of " +
                     gltf::some_of(player.take().actors()));
  }
  return actor_named(options.subject, options, player);
}

std::unique_ptr<Director> make_assist(const FilmOptions& options, const Scene& scene, const TakePlayer& player,
                                      const Style& style) {
  if (options.rig.empty()) throw InputError("there is no camera to assist; give its track, as in --rig camera.csv");
  Track rig = load_rig(options.rig, scene, player.take(), style.lens, options.settings.fps);
  for (Frame& frame : rig) frame.time += player.lead();
  return std::make_unique<RecordedRig>(std::move(rig), subject_of(options, player), style);
}

std::unique_ptr<Director> make_follow(const FilmOptions& options, const TakePlayer& player, const Style& style) {
  auto director = std::make_unique<FollowDirector>(subject_of(options, player), style);
  for (const std::string& name : options.companions) {
    if (name == options.subject || std::ranges::count(options.companions, name) > 1) {
      throw InputError(name + " is named twice; give --with only further actors, once each");
    }
    if (const Status status = director->add_companion(actor_named(name, options, player)); !status) {
      throw InputError("--with cannot take " + name + "; " + status.message);
    }
  }
  return director;
}

std::unique_ptr<Director> make_live(const FilmOptions& options, Style style) {
  style.live.may_change_time = false;  // A take plays at its own speed.
  return std::make_unique<LiveDirector>(style, options.settings.seed);
}

using Names = std::vector<std::string_view>;

struct FlagUse {
  [[nodiscard]] bool suits(std::string_view director) const {
    return !given || std::ranges::count(users, director) > 0;
  }

  bool given = false;
  std::string_view flag;
  Names users;
};

void check_flags(const FilmOptions& options, std::string_view director) {
  const std::vector<FlagUse> uses{
      {!options.director.empty() && director == "shot", "--director", {}},
      {!options.subject.empty(), "--subject", {"follow", "assist", "hints", "adaptive", "replay"}},
      {!options.companions.empty(), "--with", {"follow", "hints", "adaptive"}},
      {!options.events.empty() && !options.captions, "--events", {"replay", "live"}},
      {!options.rig.empty(), "--rig", {"assist"}},
      {!options.hints.empty(), "--hints", {"hints", "follow", "assist"}},
      {!options.model.empty(), "--model", {"adaptive"}},
      {!options.areas.empty(), "--areas", {"adaptive"}},
      {!options.kinds.empty(), "--kinds", {"adaptive"}},
      {options.strength.has_value(), "--strength", {"adaptive"}},
      {options.delay > 0, "--delay", {"live"}},
      {options.pace.has_value(), "--pace", {"replay"}},
      {options.highlights.has_value(), "--highlights", {"replay"}},
      {options.slow_motion.has_value(), "--slow-motion", {"replay"}},
      {options.second_angle, "--second-angle", {"replay"}},
      {!options.edit.empty(), "--edit", {"replay"}},
      {!options.notes.empty(), "--note", {"replay"}},
      {!options.recut.empty(), "--recut", {"replay"}},
      {!options.alternatives.empty(), "--alternatives", {"replay"}},
      {std::ranges::count(options.outputs, ".edit", extension_of) > 0, "an .edit", {"replay"}},
      {!options.timeline.empty(), "--timeline", {"replay"}}};
  const auto misfit = [&](std::string_view name) {
    return std::ranges::find_if(uses, [&](const FlagUse& use) { return !use.suits(name); });
  };
  const auto unused = misfit(director);
  if (unused == uses.end()) return;
  if (director == "shot") throw InputError(fmt::format("--shot says whom to film and how; leave out {}", unused->flag));

  // A director that would refuse another of the flags is no way out by itself.
  Names fitting = unused->users;
  std::erase_if(fitting, [&](std::string_view name) { return misfit(name) != uses.end(); });
  const std::string way_out =
      fitting.empty() ? fmt::format("{} and leave out {}", unused->users.front(), misfit(unused->users.front())->flag)
                      : fmt::format("{}", fmt::join(fitting, " or "));
  throw InputError(
      fmt::format("{}the {} director has no use for {}; leave it out, or give --director {}",
                  options.director.empty() ? fmt::format("without --director these flags mean {}, but ", director) : "",
                  director, unused->flag, way_out));
}

}  // namespace

std::string_view director_named(const FilmOptions& options) {
  std::string_view name = !options.subject.empty() || !options.companions.empty() ? "follow" : "replay";
  if (!options.edit.empty()) name = "replay";
  if (!options.rig.empty()) name = "assist";
  if (!options.model.empty()) name = "adaptive";
  if (!options.director.empty()) {
    const auto found = std::ranges::find(director_names, options.director);
    if (found == director_names.end())
      throw InputError(fmt::format("no director is named \"{}\"; use --director {}", options.director,
                                   fmt::join(director_names, ", ")));
    name = *found;
  }
  if (!options.shot.empty()) name = "shot";
  check_flags(options, name);
  if (name == "hints" && options.hints.empty())
    throw InputError("there is nothing to hint at; give a file of hints, as in --hints hints.csv");
  return name;
}

ActorId actor_named(const std::string& name, const FilmOptions& options, const TakePlayer& player) {
  if (const auto actor = player.take().find(name)) return player.id(*actor);
  throw InputError(cast_file(options),
                   "no actor is named \"" + name + "\"; choose from " + gltf::some_of(player.take().actors()));
}

std::unique_ptr<Director> make_director(const FilmOptions& options, const Scene& scene, const TakePlayer& player,
                                        const Style& style) {
  const std::string_view name = director_named(options);
  if (name == "shot") {
    const double fps = options.settings.fps;
    const FrameSpan kept = chosen_frames(options, player.take());
    const FrameSpan all = frames_between(player.take().start(), player.take().duration(), fps);
    return std::make_unique<HeldShot>(options.shot, player.stage(), style,
                                      static_cast<double>(kept.first - all.first) / fps,
                                      static_cast<double>(kept.end - 1 - kept.first) / fps);
  }
  if (name == "assist") return make_assist(options, scene, player, style);
  return name == "live" ? make_live(options, style) : make_follow(options, player, style);
}

}  // namespace auteur

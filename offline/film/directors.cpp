#include "film/directors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "auteur/follow.hpp"
#include "auteur/live.hpp"
#include "files/error.hpp"
#include "film/held_shot.hpp"

namespace auteur {
namespace {

constexpr std::ptrdiff_t most_names_listed = 20;

std::string list_actors(const Take& take) {
  const std::vector<std::string>& names = take.actors();
  const std::ptrdiff_t listed = std::min(std::ssize(names), most_names_listed);
  std::string list = fmt::to_string(fmt::join(names.begin(), names.begin() + listed, ", "));
  if (listed < std::ssize(names))
    list += fmt::format(" and {} more, which `auteur inspect` lists", names.size() - listed);
  return list;
}

ActorId cast(const std::string& name, const FilmOptions& options, const TakePlayer& player) {
  if (const auto actor = player.take().find(name)) return player.id(*actor);
  throw InputError(options.take, "no actor is named \"" + name + "\"; choose from " + list_actors(player.take()));
}

std::unique_ptr<Director> hire_follow(const FilmOptions& options, const TakePlayer& player, const Style& style) {
  if (options.subject.empty()) {
    throw InputError("there is no subject to follow; give --subject with one of " + list_actors(player.take()));
  }
  auto director = std::make_unique<FollowDirector>(cast(options.subject, options, player), style);
  for (const std::string& name : options.companions) {
    if (name == options.subject || std::ranges::count(options.companions, name) > 1) {
      throw InputError(name + " is named twice; give --with only further actors, once each");
    }
    if (const Status status = director->add_companion(cast(name, options, player)); !status) {
      throw InputError("--with cannot take " + name + "; " + status.reason);
    }
  }
  return director;
}

std::unique_ptr<Director> hire_live(const FilmOptions& options, Style style) {
  if (!options.subject.empty() || !options.companions.empty()) {
    throw InputError("the live director chooses whom to film; leave out --subject and --with");
  }
  style.live.may_change_time = false;  // A take plays at its own speed.
  return std::make_unique<LiveDirector>(style, options.settings.seed);
}

}  // namespace

std::unique_ptr<Director> hire_director(const FilmOptions& options, const TakePlayer& player, const Style& style) {
  if (options.director != "live" && (!options.events.empty() || options.delay > 0)) {
    throw InputError("--events and --delay are for the live director; add --director live");
  }
  if (!options.shot.empty()) {
    if (!options.director.empty() || !options.subject.empty() || !options.companions.empty())
      throw InputError("--shot says whom to film and how; leave out --director, --subject and --with");
    return std::make_unique<HeldShot>(read_cue(options.shot, player.stage()), style);
  }
  if (options.director.empty() || options.director == "follow") return hire_follow(options, player, style);
  if (options.director == "live") return hire_live(options, style);
  throw InputError("no director is named \"" + options.director + "\"; use --director follow or live");
}

}  // namespace auteur

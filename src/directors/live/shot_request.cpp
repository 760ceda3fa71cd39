#include "directors/live/shot_request.hpp"

#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr double patience = 2;  // s

const Recipe* recipe_named(const ShotLibrary& library, std::string_view name) {
  const auto found = std::ranges::find(library.recipes, name, &Recipe::name);
  return found == library.recipes.end() ? nullptr : &*found;
}

std::string unknown_shot(const ShotLibrary& library, std::string_view name) {
  std::vector<std::string_view> names;
  std::string listed;
  for (const Recipe& recipe : library.recipes) {
    names.emplace_back(recipe.name);
    listed.append(listed.empty() ? "" : ", ").append(recipe.name);
  }
  const std::optional<std::string_view> meant = nearest_word(name, names);
  return "the style has no shot named \"" + std::string(name) + "\"; " +
         (meant ? "did you mean \"" + std::string(*meant) + "\"?" : "choose from " + listed);
}

}  // namespace

Status ShotRequest::ask(const ShotLibrary& library, bool may_change_time, std::string_view name, const Roster& roster,
                        std::span<const ActorId> actors, double seconds, std::string& error) {
  const auto refuse = [&](const Status& status) { return error = status.message, status; };
  const Recipe* recipe = recipe_named(library, name);
  if (recipe == nullptr) return error = unknown_shot(library, name), bad_value("the style has no shot of that name");
  if (!within(seconds, 0, longest_step)) return refuse(bad_value("a shot's seconds must be finite, and 0 or more"));
  if (actors.size() > Shot::max_subjects) return refuse(bad_value("a shot holds at most 8 actors"));
  if (static_cast<double>(actors.size()) < recipe->min_actors)
    return refuse(bad_value("that shot needs more actors; give its subject, and then its targets"));
  if (recipe->time_scale != 1 && !may_change_time)
    return refuse(bad_value("that shot changes the game's speed; set live.may_change_time in the style"));
  Company company;
  for (const ActorId actor : actors) {
    if (roster.find(actor) == nullptr) return refuse(stale_id("an actor was removed, or is not of this stage"));
    if (std::ranges::count(company, actor) > 0) return refuse(bad_value("give each of a shot's actors once"));
    company.push(actor);
  }
  state_ = AskedShot::waiting;
  name_ = Label(name);
  actors_ = company;
  seconds_ =
      seconds > 0 ? seconds : std::max(recipe->least_length(), recipe->time_scale == 1 ? least_shot_length(0) : 0);
  waited_ = 0;
  return {};
}

std::optional<ShotChooser::Request> ShotRequest::audition(const ShotLibrary& library, const Roster& roster,
                                                          const Beat& beat) const {
  if (state_ != AskedShot::waiting) return std::nullopt;
  const Recipe* recipe = recipe_named(library, name_.text());
  if (recipe == nullptr || actors_.size() < recipe->min_actors || on_stage(roster, actors_[0]) == nullptr)
    return std::nullopt;
  const bool is_of_beat = !beat.actors.empty() && beat.actors[0] == actors_[0];
  ShotChooser::Request request{is_of_beat ? beat : Beat{}, {}, Prompt::pin, !beat.actors.empty()};
  request.beat.actors = actors_;
  request.contenders.push({recipe, 1});
  return request;
}

void ShotRequest::wait(double dt) {
  waited_ += dt;
  if (state_ == AskedShot::waiting && waited_ > patience) state_ = AskedShot::failed;
}

void ShotRequest::note_cut(bool is_to_it) {
  held_for_ = is_to_it ? seconds_ : 0;
  if (is_to_it) {
    state_ = AskedShot::on_air;
  } else if (state_ == AskedShot::on_air) {
    state_ = AskedShot::over;
  }
}

}  // namespace auteur

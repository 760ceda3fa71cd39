#include "jobs/film/area_log_director.hpp"

#include <fmt/format.h>

#include "directors/adaptive/habit_model.hpp"
#include "files/error.hpp"
#include "files/input.hpp"
#include "files/text.hpp"

namespace auteur {
namespace {

static_assert(HabitModel::avatar == avatar_kind && HabitModel::usual_reach == far_distance);

PlayerModel load_model(const FilmOptions& options) {
  if (options.model.empty())
    throw InputError("there is nothing to adapt by; give a model from `auteur learn`, as in --model model.toml");
  if (options.areas.empty())
    throw InputError("there are no areas to adapt to; give the game's log of them, as in --areas areas.csv");
  PlayerModel model;
  std::string error;
  if (!read_model(decode_text(read_file(options.model), options.model, {}).text, options.model.string(), model, error))
    throw InputError(error);
  return model;
}

void check_log(const AreaLog& log, const HabitModel& model, const std::filesystem::path& path) {
  bool is_known = false;
  for (const AreaHabits& area : model.areas) {
    if (std::ranges::count(log.stays, area.name, &AreaStay::area) == 0) continue;
    is_known = true;
    for (const NetworkInput& input : area.predictor.inputs) {
      const std::string& name = model.statistics[input.statistic];
      if (std::ranges::count(log.statistics, name) == 0)
        throw InputError(path, "the model needs the statistic " + name + "; add a column of that name");
    }
  }
  if (!is_known) throw InputError(path, "the model knows none of these areas; give one that was learnt from this game");
}

}  // namespace

AreaLogDirector::AreaLogDirector(std::unique_ptr<Director> base, const FilmOptions& options, const TakePlayer& player)
    : base_(std::move(base)), model_(load_model(options)), director_(*base_, model_) {
  if (!director_.set_strength(options.strength.value_or(1)))
    throw InputError(fmt::format("--strength is {}; give from 0 to 1", *options.strength));
  Table areas(options.areas, conventions_of(player.take()));
  log_ = read_areas(areas);
  for (AreaStay& stay : log_.stays) stay.start += player.lead(), stay.end += player.lead();
  check_log(log_, *model_.learned, options.areas);
  if (options.kinds.empty()) return;
  Table kinds(options.kinds, conventions_of(player.take()));
  for (const auto& [name, object] : read_kinds(kinds)) {
    const auto actor = player.take().find(name);
    if (actor && name != options.subject) director_.set_kind(player.stage(), player.id(*actor), object.kind);
  }
}

const Shot& AreaLogDirector::direct(const Stage& stage, Camera& camera, Step step) {
  const double now = stage.time() + Take::time_tolerance;
  while (inside_ ? log_.stays[next_ - 1].end <= now : next_ < log_.stays.size() && log_.stays[next_].start <= now) {
    if (inside_) {
      const AreaStay& stay = log_.stays[next_ - 1];
      for (std::size_t i = 0; i < stay.play.size(); ++i) director_.count(log_.statistics[i], stay.play[i]);
      director_.enter(stage, "");
    } else {
      const std::string& area = log_.stays[next_++].area;
      director_.enter(stage, area);
      ++seen_[area][std::string(director_.behaviour())];
    }
    inside_ = !inside_;
  }
  return director_.direct(stage, camera, step);
}

std::string AreaLogDirector::summary() const {
  std::string text;
  for (const auto& [area, behaviours] : seen_) {
    std::vector<std::string> parts;
    for (const auto& [name, count] : behaviours)
      parts.push_back(fmt::format("{} {}", count, name.empty() ? "neutral" : name));
    text += fmt::format("Stays in {}: {}.\n", area, fmt::join(parts, ", "));
  }
  return text;
}

}  // namespace auteur
